#include "serve/revision.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "host/library.hpp"
#include "session/portable.hpp"

namespace clashlab::serve {
namespace {

bool is_same_model(const Edition::Part& before, const Edition::Part& after) {
  return before.entry["use"].text == after.entry["use"].text && before.fingerprint == after.fingerprint;
}

/// The parameters that have another value, or name a file that holds something else.
Names changed_keys(const Node& before, const Files& old_files, const Node& after, const Files& new_files) {
  Names keys;
  for (const Node* side : {&before, &after})
    for (const Node& item : side->items) {
      const std::string* was = old_files.held(before[item.key]);
      const std::string* is = new_files.held(after[item.key]);
      const bool is_same = before[item.key].same(after[item.key]) && (was == nullptr || is == nullptr || *was == *is);
      if (!is_same && !contains(keys, item.key)) keys.push_back(item.key);
    }
  return keys;
}

Names slots_also_in(const Edition& edition, const Edition& other) {
  Names slots;
  for (const Edition::Part& part : edition.parts)
    if (other.find(part.entry.key) != nullptr) slots.push_back(part.entry.key);
  return slots;
}

/// The files that its defaults name lie in a folder beside it.
fs::path copy_library(const SharedObject& library, const Files& files, const fs::path& folder) {
  const fs::path home = library.path.parent_path() / library.path.stem();
  for (const auto& [key, bytes] : files.kept) {
    if (!key.second.starts_with((home / "").string())) continue;
    const fs::path copy = folder / fs::path{key.second}.lexically_relative(home.parent_path());
    fs::create_directories(copy.parent_path());
    write_file(copy, *bytes);
  }
  fs::create_directories(folder);
  write_file(folder / library.path.filename(), library.contents);
  return "." / folder / library.path.filename();
}

} // namespace

Edition::Edition(Session& session) : setting{Node::map()}, files{session.game().files()} {
  for (const char* key : {"seed", "world", "script"}) setting.set(key, session.scenario().tree[key]);
  for (const auto& slot : session.game().slots()) {
    const Node& entry = session.models()[slot->config.name];
    Part& part = parts.emplace_back(Part{entry, entry, slot->model ? slot->model->fingerprint : 0, {}});
    for (const Param& param : slot->params.all()) part.values.set(param.name, param.value);
    if (slot->model && !slot->model->library.empty())
      part.library = session.game().catalog().library(slot->config.use, slot->config.place)->code;
  }
}

const Edition::Part* Edition::find(const std::string& slot) const {
  const auto found = std::ranges::find_if(parts, [&](const Part& part) { return part.entry.key == slot; });
  return found != parts.end() ? &*found : nullptr;
}

std::shared_ptr<const Revision> Revision::between(const Edition& before, const Edition& after) {
  const Names kept = slots_also_in(before, after);
  if (!before.setting.same(after.setting) || kept.size() < before.parts.size() || kept != slots_also_in(after, before))
    return nullptr;
  const auto revision = std::make_shared<Revision>();
  revision->sides_ = {Side{{}, before.files}, Side{{}, after.files}};
  for (const Edition::Part& part : after.parts) {
    const Edition::Part* old = before.find(part.entry.key);
    const bool is_swap = old == nullptr || !is_same_model(*old, part);
    const Names keys = is_swap ? Names{} : changed_keys(old->values, before.files, part.values, after.files);
    if (!is_swap && keys.empty()) continue;
    const bool is_second = !std::exchange(revision->key_, part.entry.key).empty();
    if (is_second || !(is_swap ? revision->vary_model(old, part) : revision->vary_parameters(*old, part, keys)))
      return nullptr;
  }
  return revision->key_.empty() ? nullptr : revision;
}

bool Revision::vary_model(const Edition::Part* before, const Edition::Part& after) {
  sides_[0].value = before != nullptr ? before->entry : Node::scalar("none");
  sides_[1].value = after.entry;
  if (before == nullptr || !before->library || !after.library || before->library->path != after.library->path)
    return true;
  sides_[0].rebuilt = before->library;
  sides_[1].rebuilt = after.library;
  return !before->library->contents.empty() && !after.library->contents.empty();
}

/// A list or a map would be merged with the scenario's, and nothing cannot be written.
bool Revision::vary_parameters(const Edition::Part& before, const Edition::Part& after, const Names& keys) {
  for (const int side : {0, 1}) {
    Node values = Node::map();
    for (const std::string& key : keys)
      if (!values.set(key, (side == 0 ? before : after).values[key]).is_scalar()) return false;
    sides_[side].value = keys.size() == 1 ? values.items[0] : values;
  }
  if (keys.size() == 1) key_ += "." + keys[0];
  return true;
}

std::string Revision::write_side(const Side& side, const fs::path& folder) {
  Node value = with_files_copied(side.value, side.files, folder);
  if (side.rebuilt) value.set("use", copy_library(*side.rebuilt, side.files, folder).string());
  if (value.items.size() == 1 && value["use"]) value = Node{value["use"]};
  const bool is_plain = value.is_scalar() && value.text.find_first_of(",[]{}\"'") == std::string::npos &&
                        value.text.find("..") == std::string::npos && !trimmed(value.text).empty();
  return is_plain ? value.text : value.is_scalar() ? Json{value.text}.compact() : to_flow_yaml(value);
}

std::string Revision::write_variation(const fs::path& folder) const {
  return fmt::format("{}={},{}", key_, write_side(sides_[0], folder / "before"),
                     write_side(sides_[1], folder / "after"));
}

} // namespace clashlab::serve
