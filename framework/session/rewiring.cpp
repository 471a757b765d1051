// use, set and reset.
#include "session/players.hpp"
#include "session/run.hpp"

namespace clashlab {
namespace {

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
  const Node& root = session.scenario().tree;
  if (root["models"][reset.slot(root)][reset.param(root)]) return;
  for (const ScriptEntry& entry : session.scenario().script)
    for (const Line& line : entry.commands)
      if (const auto set = setting_in(line);
          set && (set->key.find(reset.key) != std::string::npos || set->value[reset.param(root)]))
        return;
  throw bad_input("{} is never set", reset.key);
}

} // namespace

void Session::check_swaps() {
  std::vector<std::pair<Line, Setting>> changes;
  for (const ScriptEntry& entry : scenario().script) {
    if (entry.at.value_or(entry.only.last) <= turn() && turn() > 0) continue;
    for (const Line& line : entry.commands)
      if (const std::optional<Setting> setting = setting_in(line); setting && setting->key != "seed")
        changes.emplace_back(line, *setting);
  }
  std::stable_partition(changes.begin(), changes.end(),
                        [&](const auto& change) { return change.second.param(scenario().tree).empty(); });
  std::vector<Node> stacks{models()};
  for (const auto& change : changes)
    at_place(change.first.place, [&] {
      if (!change.second.param(scenario().tree).empty()) return try_parameter(game(), stacks, change.second);
      const auto [stack, slot] = models_after(stacks.back(), change.second);
      try_out(game(), stack, slot);
      stacks.push_back(stack);
    });
}

std::string commands::run(CommandContext context, const Set& set) {
  const Setting& setting = set.setting;
  Session& session = context.session;
  if (setting.key == "seed") {
    const std::uint64_t seed = setting.value.as_seed();
    if (!context.checking()) session.game().reseed(seed);
  } else if (!context.checking()) {
    if (const std::size_t at = setting.key.find('@'); at != std::string::npos)
      find_row(session.world().table("civ"), setting.key.substr(at + 1));
    const auto [models, slot] = models_after(session.models(), setting);
    session.rewire(models, slot);
    if (slot.starts_with(player_prefix)) check_seats(session.game());
  }
  return "";
}

std::string commands::run(CommandContext context, const Reload&) {
  context.verb = "use";
  throw context.missing("the model"); // a script must say which, as its files are read once
}

std::string commands::run(CommandContext context, const Reset& reset) {
  const Setting setting{reset.key, {}};
  if (context.checking()) return refuse_never_set(context.session, setting), "";
  Node models = context.session.models();
  Node root = Node::map();
  root.set("models", models);
  const std::string name = setting.slot(root);
  const std::string param = setting.param(root);
  Node* slot = models.find(name);
  if (slot == nullptr || param.empty() || slot->find(param) == nullptr)
    throw bad_input("{} has not been set", setting.key);
  slot->erase(param);
  context.session.rewire(models, name);
  return "";
}

} // namespace clashlab
