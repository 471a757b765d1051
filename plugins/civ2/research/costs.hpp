// What each civ's next advance costs.
#pragma once

#include "knowledge.hpp"

namespace civ2 {

CLASH_ENUM(Difficulty, chieftain, warlord, prince, king, emperor, deity);
CLASH_ENUM(KeyCiv, itself, median, leader);

inline constexpr Field<Civ, int> cost_field{
    "advance_cost", "What its next advance costs", {.unit = "beakers", .range = not_negative}};

struct Costs {
  Setup setup;
  const Knowledge& knowledge;
  Difficulty difficulty =
      setup.param("difficulty", Difficulty::prince, "At prince, human and computer players pay nearly alike");
  PerCiv human{setup, "human", 0, {0, 1}, "1 for a civ that pays a human player's costs"};
  KeyCiv key_civ = setup.param("key_civ", KeyCiv::median, "Civs ahead of this one pay more, and those behind it less");
  std::optional<int> paradigm =
      setup.optional<int>("paradigm", {1, 1000}, "Scales all costs, in tenths, in place of the file's tech paradigm");
  Reads<civ::alive> alive{setup};
  Owns<cost_field> cost{setup};

  /// What is the same for every civ this turn.
  Researcher terms(const Turn& turn) const {
    return {.key_number = 1 + key_count(),
            .difficulty = static_cast<int>(difficulty),
            .turn = turn.number(),
            .paradigm = paradigm.value_or(knowledge.rules.tech_paradigm),
            .enabled_advances = static_cast<int>(std::ranges::count_if(knowledge.rules.advances, &Advance::enabled)),
            .map_squares = turn.grid().size()};
  }

  int quote(Civ civ, Researcher who) const {
    who.number = 1 + knowledge.gained[civ];
    who.human = human[civ] >= 0.5;
    if (key_civ == KeyCiv::itself) who.key_number = who.number;
    return cost[civ] = advance_cost(who);
  }

  int key_count() const {
    std::vector<int> counts;
    for (const Civ civ : knowledge.civs)
      if (alive[civ]) counts.push_back(knowledge.gained[civ]);
    if (counts.empty()) return 0;
    const auto key = key_civ == KeyCiv::leader ? counts.end() - 1 : counts.begin() + std::ssize(counts) / 2;
    std::ranges::nth_element(counts, key);
    return *key;
  }
};

} // namespace civ2
