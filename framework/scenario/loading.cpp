#include "scenario/loading.hpp"

#include <algorithm>

#include "base/sorting.hpp"

namespace clashlab {
namespace {

void merge_into(Node& base, const Node& more) {
  for (const Node& item : more.items) {
    Node* known = base.find(item.key);
    if (known != nullptr && known->is_map() && item.is_map()) {
      known->place = item.place;
      merge_into(*known, item);
    } else {
      base.set(item.key, item);
    }
  }
}

Names keys_of(const Node& map) {
  Names keys;
  for (const Node& item : map.items) keys.push_back(item.key);
  return keys;
}

void forget_quotes(Node& node) {
  node.quoted = false;
  for (Node& item : node.items) forget_quotes(item);
}

/// Quotes matter only inside a model's lists and maps. All else has a declared type, so "5" is the same as 5.
void forget_idle_quotes(Node& root) {
  for (Node& part : root.items) {
    if (contains({"name", "seed", "turns", "world", "script", "metrics", "record", "expect", "aliases", "score"},
                 part.key)) {
      forget_quotes(part);
      continue;
    }
    for (Node& slot : part.items)
      for (Node& param : slot.items) param.quoted = false;
  }
}

bool is_players_slot(const Node& slot) { return slot.key.starts_with(player_prefix); }
void put_players_first(Node& models) { put_first(models.items, is_players_slot); }

void place_slot(Node& models, const std::string& name) {
  Node slot = models[name];
  if (!slot["after"] && !slot["before"]) return;
  if (slot["after"] && slot["before"]) throw bad_input(slot["before"].place, "give after or before, not both");
  const Node anchor = slot["after"] ? slot["after"] : slot["before"];
  slot.erase(anchor.key);
  slot.note = anchor.key + ": " + anchor.text;
  models.erase(name);
  const Node* beside = models.find(anchor.as_text());
  if (beside == nullptr)
    throw bad_input(anchor.place, "there is no other slot '{}'{}", anchor.text,
                    suggestion(anchor.text, keys_of(models)));
  models.items.insert(models.items.begin() + (beside - models.items.data()) + (anchor.key == "after" ? 1 : 0),
                      std::move(slot));
  put_players_first(models);
}

void merge_model(Node& models, const Node& entry) {
  Node given = entry;
  if (!entry.is_map()) {
    if (!entry.is_scalar())
      throw bad_input(entry.place, "the slot {} needs a model's id, none, or a map with `use`", entry.key);
    given = Node::map(entry.place);
    given.set("use", entry);
  }
  Node* known = models.find(entry.key);
  if (known == nullptr && !given["use"]) {
    const auto near_use = std::find_if(given.items.begin(), given.items.end(),
                                       [](const Node& item) { return is_near(item.key, {"use"}); });
    if (near_use != given.items.end())
      throw bad_input(near_use->place, "unknown key '{}'; did you mean 'use'?", near_use->key);
    throw bad_input(entry.place, "'{}' is a new slot, so it needs `use`{}", entry.key,
                    suggestion(entry.key, keys_of(models)));
  }
  if (known == nullptr || (given["use"] && given["use"].text != (*known)["use"].text)) {
    if (known != nullptr) given.note = known->note;
    models.set(entry.key, given);
  } else {
    merge_into(*known, given);
  }
}

/// One that only sets levers needs no model, and a plain `none` takes the levers away too.
void merge_player(Node& models, Node entry) {
  if (entry.is_map()) {
    for (const Node& lever : std::vector{entry["levers"].as_map()})
      entry.set(std::string{fixed_lever_prefix} + lever.key, lever);
    entry.erase("levers");
    for (const char* key : {"after", "before"})
      if (entry[key]) throw bad_input(entry[key].place, "players step before the first slot, so one has no `{}`", key);
    if (!entry["use"] && models.find(entry.key) == nullptr) entry.set("use", Node::scalar("none", entry.place));
  }
  if (entry.text == "none" || (entry.items.size() == 1 && entry["use"].text == "none"))
    if (Node* known = models.find(entry.key)) known->items.clear();
  merge_model(models, entry);
  put_players_first(models);
}

Node with_levers_apart(Node player) {
  Node levers = Node::map(player.place);
  for (const Node& item : std::vector{player.items}) {
    if (!item.key.starts_with(fixed_lever_prefix)) continue;
    levers.set(item.key.substr(fixed_lever_prefix.size()), item);
    player.erase(item.key);
  }
  if (!levers.items.empty()) player.set("levers", levers);
  return player;
}

void merge_players(Node& root, const Node& players) {
  Node& models = root.find("models") != nullptr ? *root.find("models") : root.set("models", Node::map(players.place));
  for (Node entry : players.as_map()) {
    entry.key.insert(0, player_prefix);
    merge_player(models, entry);
  }
}

/// A new slot whose name is a slip away from an old one would leave the old model playing unnoticed.
void refuse_misspelt_slot(const Names& known, const Node& entry) {
  if (contains(known, entry.key) || entry["after"] || entry["before"]) return;
  for (const std::string& name : known)
    if (!entry.key.starts_with(name) && entry.key.size() > 3 &&
        clash::detail::typing_distance(entry.key, name) <= (name.size() > 7 ? 2U : 1U))
      throw bad_input(entry.place,
                      "there is no slot '{}'; did you mean '{}'? (to add a slot of that name, give it `after`)",
                      entry.key, name);
}

void extend(Node& base, const Node& written) {
  for (const Node& part : written.items) {
    if (part.key == "extends" || part.key == "players") continue;
    if (part.key == "silence" && part.as_list().empty()) continue;
    Node* known = base.find(part.key);
    if (part.key == "models") {
      Node& models = known != nullptr ? *known : base.set("models", Node::map(part.place));
      const Names inherited = keys_of(models);
      for (const Node& entry : part.as_map()) {
        if (is_players_slot(entry))
          throw bad_input(entry.place, "write a player under `players:`, by the name of its civ");
        refuse_misspelt_slot(inherited, entry);
        merge_model(models, entry);
      }
      for (const Node& entry : part.items) place_slot(models, entry.key);
    } else if (known != nullptr && contains({"script", "expect", "silence"}, part.key)) {
      for (const Node& entry : part.as_list()) known->add(entry);
    } else if (known != nullptr && known->is_map()) {
      part.as_map();
      merge_into(*known, part);
    } else {
      base.set(part.key, part);
    }
  }
  if (written["players"]) merge_players(base, written["players"]);
}

Node resolve(const Node& written, Names& chain) {
  if (!written.is_map())
    throw bad_input(written.place, "a scenario is a map of keys such as extends, turns and models{}",
                    written ? "" : "; this one is empty");
  written.allow(scenario_keys);
  Node base = Node::map(written.place);
  if (const Node* parent = written.find("extends")) {
    const fs::path path = find_config(parent->as_text(), parent->place);
    const bool cycle = contains(chain, fs::weakly_canonical(path).string());
    chain.push_back(fs::weakly_canonical(path));
    if (cycle) throw bad_input(parent->place, "extends goes round in a cycle: {}", joined(chain, " -> "));
    base = resolve(at_place(parent->place, [&] { return read_yaml_file(path); }), chain);
    base.erase("name");
    base.place = written.place;
  }
  extend(base, written);
  forget_idle_quotes(base);
  return base;
}

void set_path(Node& map, const Names& path, const Node& value) {
  Node* at = &map;
  for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
    Node* inner = at->find(path[depth]);
    if (inner != nullptr && *inner && !inner->is_map())
      throw bad_input(value.place, "{} has no keys inside it to set", path[depth]);
    at = inner != nullptr ? inner : &at->set(path[depth], Node::map(value.place));
  }
  at->set(path.back(), value);
}

/// A civ's name may hold dots.
Names path_of(std::string_view key) {
  if (key.starts_with("models.")) key.remove_prefix(7);
  const std::size_t at = std::min(key.find('@'), key.size());
  Names path = split(key.substr(0, at), '.');
  if (path.empty()) path.emplace_back();
  path.back() += key.substr(at);
  return path;
}

/// A player's slot has a dot in its name, and its civ may have more.
Names path_of(std::string_view key, const Node& root) {
  Names path = path_of(key);
  if (path.size() < 2 || path[0] != "players" || path[1] == "use") return path;
  key.remove_prefix(key.find("players"));
  for (const Node& slot : root["models"].items) {
    if (!is_players_slot(slot)) continue;
    if (key == slot.key) return {slot.key};
    if (key.starts_with(slot.key + ".")) return {slot.key, std::string{key.substr(slot.key.size() + 1)}};
  }
  if (root["models"].find("players") != nullptr) return path;
  path[1].insert(0, player_prefix);
  return {path.begin() + 1, path.end()};
}

std::string param_in(const Names& path) {
  return path.size() == 1 || path[1] == "use" ? "" : joined({path.begin() + 1, path.end()}, ".");
}

/// 1.0 takes `score=./mine.lua` and `players=./mine.lua` for new slots, and so must we.
bool is_scenario_key(const std::string& key, const Node& value, const Node& root) {
  if (key == "silence") return value.is_list();
  if (key != "score" && key != "players") return contains(scenario_keys, key);
  if (root["models"].find(key) != nullptr) return false;
  if (key == "players") return value.is_map() && !value["use"];
  const Names parts = split(value.text, '.');
  const bool is_model_id = parts.size() == 2 && parts[0] != "civ" && is_identifier(parts[0]) && is_identifier(parts[1]);
  const bool is_file = Catalog::is_script(value.text) || value.text.ends_with(".so") || value.text.starts_with('/') ||
                       value.text.starts_with("./") || value.text.starts_with("../");
  return value.is_scalar() && !is_model_id && !is_file;
}

} // namespace

std::map<std::string, fs::path> bundled(const Names& folders) {
  std::map<std::string, fs::path> found;
  std::error_code absent;
  for (const std::string& folder : folders)
    for (const fs::path& file : fs::directory_iterator{installation() / "share/clashlab/configs" / folder, absent})
      if (file.extension() == ".yaml") found.emplace(file.stem(), file);
  return found;
}

fs::path find_config(const std::string& name, const Place& place, const Names& folders) {
  fs::path beside =
      place.line > 0 ? (fs::path{place.source->name}.parent_path() / name).lexically_normal() : fs::path{name};
  std::error_code absent;
  const auto ours = bundled(folders);
  if (fs::exists(beside, absent) && !fs::is_directory(beside, absent) &&
      !(ours.contains(name) && beside.extension().empty()))
    return beside;
  if (ours.contains(name)) return ours.at(name);
  if (fs::is_directory(beside, absent)) throw bad_input(place, "{} is a folder, not a YAML file", beside.string());
  if (fs::exists(beside.string() + ".yaml", absent)) return beside.string() + ".yaml";
  if (name.find_first_of("./") != std::string::npos)
    throw bad_input(place, "cannot read {}: there is no such file", beside.string());
  Names known;
  for (const auto& [each, path] : ours) known.push_back(each);
  throw bad_input(place, "'{}' is neither a file nor a bundled name{}", name, suggestion(name, known));
}

Node load_scenario(const std::string& name, const Place& place) {
  const fs::path path = find_config(name, place);
  Names chain{fs::weakly_canonical(path)};
  Node root = resolve(read_yaml_file(path), chain);
  if (!root["name"])
    root.items.insert(root.items.begin(), Node::map().set("name", Node::scalar(path.stem(), root.place)));
  return root;
}

Node resolve_scenario(const Node& written) {
  Names chain;
  return resolve(written, chain);
}

void merge_slot(Node& models, const Node& entry) {
  if (is_players_slot(entry)) return merge_player(models, entry);
  refuse_misspelt_slot(keys_of(models), entry);
  merge_model(models, entry);
  place_slot(models, entry.key);
}

Setting Setting::parse(const std::string& text, const Place& place) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals == 0)
    throw bad_input(place, "write KEY=VALUE, as research=basic.research or world.width=120");
  return of(std::string{trimmed(text.substr(0, equals))}, text.substr(equals + 1), place);
}

Setting Setting::of(std::string key, const std::string& value, const Place& place) {
  const bool is_yaml = trimmed(value).find_first_of("[{\"'") == 0;
  Setting setting{std::move(key),
                  is_yaml ? parse_yaml(value, place) : Node::scalar(std::string{trimmed(value)}, place)};
  setting.value.quoted = false;
  return setting;
}

std::string Setting::text() const {
  const bool reads_back = value.is_scalar() && value.text.find_first_of("[{\"'") != 0 &&
                          trimmed(value.text) == value.text && value.text.find_first_of("\r\n") == std::string::npos &&
                          value.text.find(" # ") == std::string::npos;
  return key + "=" + (reads_back ? value.text : to_flow_yaml(value));
}

std::string Setting::slot(const Node& root) const {
  const Names path = path_of(key, root);
  const bool world_shape = contains({"world.width", "world.height", "world.wrap"}, key);
  const bool slot_of_that_name = path.size() > 1 && root["models"].find(path[0]) != nullptr && !world_shape;
  return key.starts_with("models.") || slot_of_that_name || !is_scenario_key(path[0], value, root) ? path[0] : "";
}

std::string Setting::param(const Node& root) const { return param_in(path_of(key, root)); }

/// Between the two comes `players.X`, which is a model or a parameter as the scenario has it.
int Setting::rank() const {
  if (param_in(path_of(key)).empty()) return 0;
  return param(Node{}).empty() ? 1 : 2;
}

void apply_setting(Node& root, const Setting& setting) {
  const Place& place = setting.value.place;
  const Names path = path_of(setting.key, root);
  const std::string slot = setting.slot(root);
  if (path[0] == "extends" || (setting.key == "models"))
    throw bad_input(place, "{} cannot be set here; name a slot, or another scenario", setting.key);
  if (slot.empty() && setting.key == "players") return merge_players(root, setting.value);
  if (slot.empty()) return set_path(root, path, setting.value);

  Node& models = root.find("models") != nullptr ? *root.find("models") : root.set("models", Node::map(place));
  const bool names_model = setting.param(root).empty() &&
                           (setting.value.is_map() || setting.value.text.find('.') != std::string::npos) &&
                           !parse_number(setting.value.text);
  if (models.find(slot) == nullptr && !names_model && !slot.starts_with(player_prefix)) {
    Names known = keys_of(models);
    known.insert(known.end(), {"seed", "turns", "world", "metrics"});
    throw bad_input(place, "there is no slot or key '{}'{}", slot, suggestion(slot, known));
  }
  if (models.find(slot) == nullptr && !setting.param(root).empty() && path[1] != "levers")
    throw bad_input(place, "there is no {0} yet; seat one, as {0}=./mine.lua (for a name with a dot, give the id)",
                    slot);
  Node entry = Node::map(place);
  // A parameter's own name may hold dots.
  set_path(entry, path.size() == 1 ? path : Names{slot, joined({path.begin() + 1, path.end()}, ".")}, setting.value);
  merge_slot(models, entry.items[0]);
}

std::vector<Setting> models_first(std::vector<Setting> settings) {
  sort_by(settings, &Setting::rank);
  return settings;
}

Node with_players_apart(Node root) {
  Node players = Node::map(root.place);
  for (const Node& slot : std::vector{root["models"].items}) {
    if (!is_players_slot(slot)) continue;
    players.set(slot.key.substr(player_prefix.size()), with_levers_apart(slot));
    root.find("models")->erase(slot.key);
  }
  if (!players.items.empty()) root.set("players", players);
  return root;
}

Node with_settings(Node root, const std::vector<Setting>& settings) {
  for (const Setting& setting : models_first(settings)) apply_setting(root, setting);
  forget_idle_quotes(root);
  return root;
}

} // namespace clashlab
