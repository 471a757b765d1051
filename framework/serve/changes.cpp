// Changing a branch, from now or from its start.
#include "serve/branch.hpp"
#include "serve/opening.hpp"

namespace clashlab::serve {
namespace {

/// As --set would take it, in the folder of the workbench.
std::string path_from_here(const Node& path) {
  const fs::path near = Files::locate(path.text, path.place).lexically_relative(fs::current_path());
  return "./" + near.string();
}

/// What a setting would replace, or "" if an experiment could not name it.
std::string value_of(Session& session, const Setting& setting) {
  const Node& root = session.scenario().tree;
  const Slot* slot = session.game().find(setting.slot(root));
  if (slot == nullptr) return "";
  const std::string name = setting.param(root);
  Node value = session.models()[slot->config.name]["use"];
  bool is_path = Catalog::is_path(value.text);
  if (!name.empty()) {
    const Param* param = slot->params.find(name);
    if (param == nullptr) return "";
    value = param->value;
    is_path = param->names_file();
  }
  if (!value.is_scalar() || (is_path && value.place.from_save())) return "";
  return is_path ? path_from_here(value) : value.text;
}

Change change_by(Session& session, const Setting& setting) {
  const Node& value = setting.value.is_map() && setting.value.items.size() == 1 ? setting.value["use"] : setting.value;
  if (!value.is_scalar()) return {setting.text()};
  return {fmt::format("{} = {}", setting.key, value.text), setting.key, value_of(session, setting), value.text};
}

std::string ghost_label(const Change& change) {
  return change.before.empty() ? "before " + change.label : fmt::format("{} = {}", change.key, change.before);
}

/// A swap also does away with the old model's parameters.
bool overrides(const std::string& key, const std::string& older) {
  return older == key || older.starts_with(key + ".");
}

bool is_reload(const Command& command) {
  const auto* set = command.as<commands::Set>();
  return set != nullptr && set->setting.key.starts_with("models.") && command.source.place.edition() < 0;
}

bool uses_file(const Slot& slot, const fs::path& path) {
  const auto names = [&](const Param& param) {
    return param.names_file() && Files::locate(param.value.text, param.value.place) == path;
  };
  return (slot.model && fs::absolute("." / slot.model->library).lexically_normal() == path) ||
         Files::locate(slot.config.use, slot.config.place) == path || std::ranges::any_of(slot.params.all(), names);
}

} // namespace

std::string Branch::command(const Command& command) {
  finish_replay();
  const auto* set = command.as<commands::Set>();
  Change change = set != nullptr ? change_by(session(), set->setting) : Change{command.text()};
  change.command = command.text();
  change.moment = sitting_.timeline.checkpoint();
  heard_.clear();
  std::string said = sitting_.answer(command);
  remember({change.label, now_});
  now_.change = std::move(change);
  setup = new_serial();
  trouble.clear();
  record();
  return said;
}

void Branch::set_from_start(const Setting& setting) {
  Recipe recipe = now_.recipe;
  std::erase_if(recipe.settings, [&](const Setting& older) { return overrides(setting.key, older.key); });
  recipe.settings.push_back(setting);
  Change change = change_by(session(), setting);
  if (setting.key == "seed") change = {"seed " + setting.value.text, setting.key};
  restart(std::move(recipe), std::move(change));
}

void Branch::restart(Recipe recipe, Change change, bool is_revision) {
  std::unique_ptr<Session> fresh = begin_again(workshop_, recipe, session());
  const auto edition = std::make_shared<const Edition>(*fresh);
  if (is_revision && now_.first_edition) change.revision = Revision::between(*now_.first_edition, *edition);
  // While one dial is being turned, the ghost and the undo stay those of before it was touched.
  const bool same_dial = !change.key.empty() && now_.change && now_.change->key == change.key &&
                         now_.change->command.empty() && (replaying_ || undoable() == now_.change->label);
  if (!replaying_) {
    const std::vector<JournalEntry> edits = session().journal().items();
    const int to_turn = session().stopped() ? std::max(turn(), fresh->scenario().turns) : turn();
    replaying_ = Replaying{to_turn, {edits.begin(), edits.end()}, {"", now_}, same_dial};
    if (!same_dial) now_.ghost = as_ghost(ghost_label(change));
  } else {
    const std::vector<JournalEntry> redone = session().journal().items();
    replaying_->edits.insert(replaying_->edits.begin(), redone.begin(), redone.end());
  }
  std::erase_if(replaying_->edits, [&](const JournalEntry& edit) {
    const auto* set = edit.command.as<commands::Set>();
    return is_reload(edit.command) || (set != nullptr && overrides(change.key, set->setting.key));
  });
  replaying_->before.label = change.label;
  if (same_dial) change.before = now_.change->before;
  sitting_.timeline.start_over(std::move(fresh));
  now_ = {std::move(recipe), {}, std::move(now_.ghost), std::move(change), edition};
  setup = new_serial();
  trouble.clear();
  heard_ = session().log();
  record();
}

void Branch::replay(const std::function<bool()>& enough) {
  std::deque<JournalEntry>& edits = replaying_->edits;
  const int first = turn();
  const int next = edits.empty() ? replaying_->to_turn : edits.front().turn;
  play_turns(next, Play::AtStop::end, [&] { return session().turn() > first && enough(); });
  for (; !edits.empty() && edits.front().turn == turn(); edits.pop_front()) redo(edits.front());
  if (turn() >= replaying_->to_turn || session().stopped()) end_replay();
}

/// It is read again, so that it names files as they are now.
void Branch::redo(const JournalEntry& edit) {
  try {
    sitting_.answer(session().parse({edit.command.text(), edit.command.source.place.in_edition(0)}));
    setup = new_serial();
    record();
  } catch (const Error& error) {
    workshop_.say(fmt::format("`{}` of turn {} is left out, as it does not fit the new history: {}",
                              edit.command.text(), edit.turn, error.seen_from(edit.command.source.place)));
  }
}

void Branch::end_replay() {
  const Replaying ended = *std::exchange(replaying_, {});
  if (!ended.edits.empty())
    workshop_.say(fmt::format("The new history ends at turn {}, so the edits after that are left out", turn()));
  if (ended.replaces_undo) {
    undos_.back().label = ended.before.label;
  } else {
    remember(ended.before);
  }
}

void Branch::finish_replay() {
  while (replaying_) advance([] { return false; });
}

void Branch::reload(const std::vector<fs::path>& changed, bool from_start) {
  std::set<std::string> slots;
  Names names;
  bool is_revision = true; // which cannot tell whose a file is that another file names
  for (const fs::path& path : changed) {
    names.push_back(path.filename());
    bool is_of_a_model = false;
    for (const auto& slot : session().game().slots())
      if (uses_file(*slot, path)) {
        slots.insert(slot->config.name);
        is_of_a_model = true;
      }
    from_start = from_start || !is_of_a_model;
    is_revision = is_revision && (is_of_a_model || !session().game().files().kept.contains({0, path}));
  }
  Change change{"the change to " + joined(names)};
  if (from_start || replaying_) return restart(now_.recipe, change, is_revision);
  const Version before = now_;
  const Edition former{session()};
  heard_.clear();
  try {
    for (const std::string& slot : slots) sitting_.answer(Command{commands::Reload{slot}, Place::named("")});
  } catch (const Error&) {
    become(before);
    throw;
  }
  remember({change.label, before});
  change.revision = Revision::between(former, Edition{session()});
  now_.change = change;
  setup = new_serial();
  trouble.clear();
  record();
}

} // namespace clashlab::serve
