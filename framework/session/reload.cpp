// Taking up changed files in a running game. They are read as a new edition, so the history keeps the old.
#include "session/session.hpp"

namespace clashlab {
namespace {

/// Makes the paths in a value lead to the same files from another place. False if it names no file that may be read
/// anew.
bool redirect_paths(Node& value, const Files& files, const Place& from) {
  bool names_file = false;
  for (Node& item : value.items) names_file = redirect_paths(item, files, from) || names_file;
  const bool is_library = value.key == "use" && value.is_scalar() && Catalog::is_path(value.text);
  if (value.place.from_save() || (files.held(value) == nullptr && !is_library)) return names_file;
  const fs::path file = Files::locate(value.text, value.place);
  if (file != Files::locate(value.text, from)) value.text = "." / file.lexically_relative(Files::locate("", from));
  return true;
}

/// The slot as it stands, to be given again.
Setting restated(const Node& models, const std::string& name, const Files& files, const Place& from) {
  Names known;
  for (const Node& slot : models.items) known.push_back(slot.key);
  if (!contains(known, name)) throw bad_input(from, "there is no slot '{}'{}", name, suggestion(name, known));
  Node slot = models[name];
  if (const Node& use = slot["use"]; use.place.from_save() && Catalog::is_path(use.text))
    throw bad_input(from, "a save cannot choose a file to read; name it, as: use {} {}", name, as_word(use.text));
  const std::string model = slot["use"].text;
  redirect_paths(slot, files, from);
  // Under the same name the slot keeps the rest, files that came in a save among it.
  if (slot["use"].text == model && model != "none")
    std::erase_if(slot.items, [](const Node& item) { return item.key != "use" && item.place.from_save(); });
  return {"models." + name, slot};
}

/// Adds the data files that the slot keeps, so that they are read anew too.
void add_kept_files(Setting& swap, const Node& slot, const Files& files, const Place& from) {
  if (!swap.value.is_map() || swap.value["use"].text != slot["use"].text) return;
  for (Node item : slot.items)
    if (swap.value.find(item.key) == nullptr && redirect_paths(item, files, from)) swap.value.set(item.key, item);
}

} // namespace

Command Session::with_fresh_files(const Command& command) {
  const auto* reload = command.as<commands::Reload>();
  const auto* set = command.as<commands::Set>();
  const Place& place = command.source.place;
  if ((reload == nullptr && set == nullptr) || place.from_save()) return command;
  if (files_.changed_on_disk(progress_.edition) || options_.catalog->changed_on_disk(progress_.edition))
    progress_.edition = options_.catalog->new_edition();
  if (set != nullptr && progress_.edition == 0) return command;
  Setting setting = reload != nullptr ? restated(models(), reload->slot, files_, place) : set->setting;
  if (set != nullptr && setting.param(scenario().tree).empty())
    add_kept_files(setting, models()[setting.key], files_, place);
  return {commands::Set{setting}, place.in_edition(progress_.edition)};
}

} // namespace clashlab
