// use, set and reset.
#include "session/commands.hpp"

namespace clashlab {
namespace {

Setting use_setting(Words& words, const Place& place) {
  Setting setting{words.next("the slot").text, Node::map(place)};
  setting.value.set("use", words.next("the model").text);
  while (!words.done()) {
    const Word word = words.next("");
    if (word.key.empty()) throw bad_input("write '{}' as PARAM=VALUE", word.text);
    setting.value.set(word.key, Setting::of(word.key, word.text, place).value);
  }
  return setting;
}

Setting set_setting(Words& words, const Place& place) {
  const Word first = words.next("the parameter");
  if (!first.key.empty()) return Setting::of(first.key, first.text + (words.done() ? "" : " " + words.rest("")), place);
  const std::string value = words.rest("the value");
  return Setting::of(first.text, value.substr(0, value.find_first_of("[{\"'") == 0 ? value.size() : value.find(" # ")),
                     place);
}

/// The models with one setting applied, and the slot that it is about.
std::pair<Node, std::string> models_after(const Node& models, const Setting& setting) {
  Node root = Node::map(setting.value.place);
  root.set("models", models ? models : Node::map());
  std::string slot = setting.slot(root);
  if (slot.empty()) throw bad_input("{} cannot change in mid-game; set takes SLOT.PARAM or seed", setting.key);
  apply_setting(root, setting);
  return {root["models"], std::move(slot)};
}

/// Constructs a slot's model beside the game, and throws it away.
void try_out(Game& game, const Node& models, const std::string& name) {
  for (const SlotConfig& config : slots_in(models)) {
    if (config.name != name) continue;
    Slot slot{game, config};
    slot.construct();
  }
}

/// When entries fire is not known beforehand, so a parameter passes if any model that its slot may hold takes it.
void try_parameter(Game& game, const std::vector<Node>& stacks, const Setting& setting) {
  for (auto stack = stacks.rbegin();;) {
    try {
      const auto [models, slot] = models_after(*stack, setting);
      return try_out(game, models, slot);
    } catch (const Error&) {
      if (++stack == stacks.rend()) throw;
    }
  }
}

/// Neither the slots nor any command of the script give this parameter a value.
void refuse_never_set(const Session& session, const Setting& reset) {
  const std::string slot = reset.key.substr(0, reset.key.find('.'));
  if (session.scenario().tree["models"][slot][reset.param()]) return;
  for (const ScriptEntry& entry : session.scenario().script)
    for (const Line& line : entry.commands)
      if (const auto set = setting_in(line);
          set && (set->key.find(reset.key) != std::string::npos || set->value[reset.param()]))
        return;
  throw bad_input("{} is never set", reset.key);
}

} // namespace

std::optional<Setting> setting_in(const Line& line) {
  if (!line.text.starts_with("use") && !line.text.starts_with("set")) return std::nullopt;
  Words words{line.text};
  const std::string name = words.next("").text;
  if (name != "use" && name != "set") return std::nullopt;
  return name == "use" ? use_setting(words, line.place) : set_setting(words, line.place);
}

std::string set_command(const Setting& setting) {
  return fmt::format("set {} {}", as_word(setting.key), setting.text().substr(setting.key.size() + 1));
}

void Session::check_swaps() {
  Session& session = *this;
  std::vector<std::pair<Line, Setting>> changes;
  for (const ScriptEntry& entry : session.scenario().script) {
    if (entry.at.value_or(entry.only.last) <= session.turn() && session.turn() > 0) continue;
    for (const Line& line : entry.commands)
      if (line.text.starts_with("use") || line.text.starts_with("set")) {
        run_command(session, line, Mode::check);
        if (const auto setting = setting_in(line); setting && setting->key != "seed")
          changes.emplace_back(line, *setting);
      }
  }
  std::stable_partition(changes.begin(), changes.end(),
                        [](const auto& change) { return change.second.param().empty(); });
  std::vector<Node> stacks{session.models()};
  for (const auto& change : changes)
    at_place(change.first.place, [&] {
      if (!change.second.param().empty()) return try_parameter(session.game(), stacks, change.second);
      const auto [models, slot] = models_after(stacks.back(), change.second);
      try_out(session.game(), models, slot);
      stacks.push_back(models);
    });
}

std::string commands::set(Order& order) {
  const Setting setting = *setting_in(order.line);
  Session& session = order.session;
  if (setting.key == "seed") {
    const std::uint64_t seed = setting.value.as_seed();
    if (!order.checking()) session.game().reseed(seed);
  } else if (!order.checking()) {
    if (const std::size_t at = setting.key.find('@'); at != std::string::npos)
      find_row(session.world().table("civ"), setting.key.substr(at + 1));
    const auto [models, slot] = models_after(session.models(), setting);
    session.rewire(models, slot);
  }
  return "";
}

std::string commands::reset(Order& order) {
  const Setting setting{order.words.next("the parameter").text, {}};
  order.words.finish();
  if (order.checking()) return refuse_never_set(order.session, setting), "";
  Node models = order.session.models();
  const std::string name = setting.key.substr(0, setting.key.find('.'));
  Node* slot = models.find(name);
  if (slot == nullptr || setting.param().empty() || slot->find(setting.param()) == nullptr)
    throw bad_input("{} has not been set", setting.key);
  slot->erase(setting.param());
  order.session.rewire(models, name);
  return "";
}

} // namespace clashlab
