// use, set and reset.
#include "base/sorting.hpp"
#include "session/levers.hpp"
#include "session/players.hpp"
#include "session/run.hpp"

namespace clashlab {
namespace {

Node root_of(const Node& models) {
  Node root = Node::map(models.place);
  root.set("models", models ? models : Node::map());
  return root;
}

/// The models with one setting applied, and the slot that it is about.
std::pair<Node, std::string> models_after(const Node& models, const Setting& setting) {
  Node root = root_of(models);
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

/// As Session::rewire, but a newcomer needs a free civ, and a lever that the scenario fixes no longer is unset.
void rewire_with_seats(Session& session, const Node& models, const std::string& name) {
  Game& game = session.game();
  const Slot* old = game.find(name);
  const std::vector<Node> fixed = old != nullptr ? old->config.levers : std::vector<Node>{};
  const std::vector<SlotConfig> all = slots_in(models);
  const auto now = std::ranges::find(all, name, &SlotConfig::name);
  // One that is seated may always leave, even if its civ has lost its name.
  if (now->is_player() && (old == nullptr || !old->model)) check_seat(game.world(), *now, all);
  const bool player_leaves = now->is_player() && now->use == "none" && old != nullptr && old->config.use != "none";
  session.rewire(models, name);
  if (const Lever* autopilot = player_leaves ? autopilot_of(game) : nullptr)
    if (const int civ = civ_called(game.world(), now->civ); civ != CLASH_NO_ROW)
      game.edit([&] { set_lever(*autopilot, civ, CLASH_UNSET); });
  for (const Node& given : fixed) {
    const int civ = civ_called(game.world(), now->civ);
    if (civ == CLASH_NO_ROW || std::ranges::count(now->levers, given.key, &Node::key) > 0) continue;
    game.edit([&] { set_lever(find_lever(levers_of(game), given.key), civ, CLASH_UNSET); });
  }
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
  sort_by(changes, [](const auto& change) { return change.second.rank(); });
  std::vector<Node> stacks{models()};
  for (const auto& change : changes)
    at_place(change.first.place, [&] {
      if (!change.second.param(root_of(stacks.back())).empty()) return try_parameter(game(), stacks, change.second);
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
    rewire_with_seats(session, models, slot);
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
  const Node root = root_of(models);
  const std::string name = setting.slot(root);
  const std::string param = setting.param(root);
  Node* slot = models.find(name);
  if (slot == nullptr || param.empty() || slot->find(param) == nullptr)
    throw bad_input("{} has not been set", setting.key);
  slot->erase(param);
  rewire_with_seats(context.session, models, name);
  return "";
}

} // namespace clashlab
