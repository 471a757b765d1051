// Any model runs beside any model of any other standard slot.
#include <map>
#include <set>

#include <clash/data_model.hpp>

#include "program.hpp"

namespace stack_test {
namespace {

struct Slot {
  std::string name;
  Names models;
};

/// A model for each slot.
using Stack = Names;
/// Two of SLOT=MODEL, the earlier slot first.
using Pair = std::pair<std::string, std::string>;

std::vector<Slot> standard_slots() {
  const std::vector<Model> models = bundled_models();
  std::vector<Slot> slots;
  for (const clash::Contract& contract : clash::contracts()) {
    Slot& slot = slots.emplace_back(Slot{contract.slot, {}});
    for (const Model& model : models)
      if (model.slot == slot.name) slot.models.push_back(slot.name + "=" + model.id);
    REQUIRE_FALSE(slot.models.empty());
    // Without land or people every other pair of the stack would pass idly.
    if (slot.name != "map" && slot.name != "start") slot.models.push_back(slot.name + "=none");
  }
  return slots;
}

std::set<Pair> all_pairs(const std::vector<Slot>& slots) {
  std::set<Pair> pairs;
  for (std::size_t first = 0; first < slots.size(); ++first)
    for (std::size_t second = first + 1; second < slots.size(); ++second)
      for (const std::string& one : slots[first].models)
        for (const std::string& other : slots[second].models) pairs.emplace(one, other);
  return pairs;
}

void strike_off(const Stack& stack, std::set<Pair>& open) {
  for (const std::string& one : stack)
    for (const std::string& other : stack) open.erase({one, other});
}

/// Greedy: each stack starts from a pair that is still open, and fills every other slot to close the most.
std::vector<Stack> covering_array(const std::vector<Slot>& slots) {
  std::vector<Stack> stacks;
  for (std::set<Pair> open = all_pairs(slots); !open.empty(); strike_off(stacks.back(), open)) {
    Stack& stack = stacks.emplace_back(Stack{open.begin()->first, open.begin()->second});
    const auto closes = [&](const std::string& model) {
      return std::ranges::count_if(stack, [&](const std::string& other) {
        return open.contains({model, other}) || open.contains({other, model});
      });
    };
    for (const Slot& slot : slots)
      if (std::ranges::find_first_of(slot.models, stack) == slot.models.end())
        stack.push_back(std::ranges::max(slot.models, {}, closes));
  }
  return stacks;
}

/// What some models cannot do without.
const std::map<std::string, Names> necessities{
    {"map=file.map", {"map.path=" + (source / "tests/playthroughs/stages/gulf.txt").string()}},
    {"start=clash.start", {"start.civs=5", "start.spacing=5"}},
    {"start=file.start",
     {"start.civs=[West, East]",
      "start.provinces={W: {civ: West, rect: [0, 0, 15, 15]}, E: {civ: East, rect: [16, 0, 31, 15]}}"}}};

Names settings_for(const Stack& stack, int seed) {
  Names settings{sentence("seed=", seed), "world.width=32", "world.height=16"};
  for (const std::string& choice : stack) {
    settings.push_back(choice);
    if (const auto needed = necessities.find(choice); needed != necessities.end())
      settings.insert(settings.end(), needed->second.begin(), needed->second.end());
  }
  return settings;
}

std::string command_for(const Names& settings) {
  std::string command = "clashlab run clash --turns 200";
  for (const std::string& setting : settings) command += " --set '" + setting + "'";
  return command;
}

struct Rule {
  const char* breaches; ///< counts the rows that break it
  const char* sabotage; ///< breaks it, in the control
};

/// After every step the host checks that each value is in range and each reference has its row, and
/// throws if not. These are the rules of reference that it cannot know.
constexpr std::array rules{
    Rule{"count(province, function(p) return p.seat.province ~= p end)", "edit province 1 seat (province(2).seat)"},
    Rule{"count(province, function(p) return not p.civ.alive end)", "edit civ 1 alive false"},
    Rule{"count(square, function(s) return s.province and s.terrain == 'ocean' end)", "edit square * terrain ocean"},
    Rule{"count(unit, function(u) return u.task_force and u.reserve end)",
         "edit unit * reserve (top(reserve, reserve.id))"},
    Rule{"count(unit, function(u) return u.task_force and u.task_force.civ ~= u.civ end)", "edit unit * civ 1"},
    Rule{"count(relation, function(r) return r.war ~= relation(r.other, r.civ).war end)",
         "add relation civ=Rome other=Carthage war=true"}};

Names broken_rules(const Fixture& game) {
  Names broken;
  for (const Rule& rule : rules)
    if (game.number(rule.breaches) > 0) broken.emplace_back(rule.breaches);
  return broken;
}

TEST_CASE("control: each rule of reference is seen to break") {
  Fixture sound{"mediterranean", {"ruler=none"}};
  sound.play(2);
  sound.run(
      "add task_force civ=Carthage square=40,24\nadd unit civ=Carthage task_force=(top(task_force, task_force.id))");
  CHECK(broken_rules(sound).empty());
  for (const Rule& rule : rules) {
    INFO(rule.sabotage);
    Fixture game = sound.resumed();
    game.run(rule.sabotage);
    CHECK(std::ranges::count(broken_rules(game), rule.breaches) == 1);
  }
}

void play_200_turns(const Names& settings) {
  Fixture game{"clash", settings};
  CHECK(game.number("sum(civ.pop)") > 0);
  while (game.turn() < 200) {
    game.play(25);
    CHECK(broken_rules(game) == Names{});
  }
  CHECK(game.resumed().hash() == game.hash());
}

TEST_CASE("every pair of models from different slots plays 200 turns") {
  const std::vector<Slot> slots = standard_slots();
  std::set<Pair> unplayed = all_pairs(slots);
  CHECK(unplayed.contains({"economy=classic.solow", "military=none"}));
  int seed = 0;
  for (const Stack& stack : covering_array(slots)) {
    const Names settings = settings_for(stack, ++seed);
    INFO(command_for(settings));
    REQUIRE(stack.size() == slots.size());
    CHECK_NOTHROW((play_200_turns(settings), strike_off(stack, unplayed)));
  }
  CHECK(unplayed.size() == 0);
}

} // namespace
} // namespace stack_test
