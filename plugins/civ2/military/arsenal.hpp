// The unit types of the rules, and which of them a civ would build.
#pragma once

#include <clash/plugin.hpp>

#include "common/combat.hpp"
#include "common/ruleset.hpp"

namespace civ2 {

struct Arsenal {
  Setup setup;
  Value rules_file = rules_parameter(setup);
  bool signed_byte = setup.param("signed_byte", true, "Whether movement and hit points wrap at 127, as in the game");
  double top_level = top_level_parameter(setup);
  Reads<tree_in_play> tree_kept{setup};
  Finds<known_advance::civ, known_advance::code> advances{setup};
  Finds<unlock::civ, unlock::what> unlocks{setup};
  Reads<civ::tech> tech{setup};

  Rules rules = {};
  RowWords codes = {};
  RowWords type_words = {};
  RowWords unlock_words = {};
  std::vector<double> level_of = {}; ///< where each advance comes under a research model without a tree

  void load() {
    rules = load_rules(rules_file);
    if (std::ssize(rules.units) > rules.unit_slots) rules.units.resize(rules.unit_slots);
    codes = advance_words(setup, known_advance::code, rules);
    for (UnitType& type : rules.units) {
      if (!signed_byte) type.stored = stored_ratings(type.typed, rules.steps.square, false);
      const bool repeats = std::ranges::find(rules.units, type.name, &UnitType::name)->row != type.row;
      if (repeats || type.name.empty()) type.name += sentence("(", type.row, ")");
      type_words.add(setup.word(unit::type, type.name));
      unlock_words.add(setup.word(unlock::what, type.name));
    }
    const std::vector<int> tree = reachable_advances(rules);
    level_of.assign(rules.advances.size(), unbounded);
    for (int place = 0; place < std::ssize(tree); ++place)
      level_of[tree[place]] = top_level * (place + 1) / std::ssize(tree);
  }

  /// Null for a word that is no type of these rules.
  const UnitType* type_of(Word word) const {
    const int row = type_words.row_of(word);
    return row < 0 ? nullptr : &rules.units[row];
  }

  bool knows(Civ civ, int advance) const {
    if (advance < 0 || advance >= std::ssize(rules.advances)) return false;
    if (tree_kept[the_world] > 0) return static_cast<bool>(advances.find(civ, codes[advance]));
    return tech[civ][Tech::military] >= level_of[advance];
  }

  bool is_obsolete(Civ civ, const UnitType& type) const { return knows(civ, type.obsoleted_by); }

  bool may_build(Civ civ, const UnitType& type) const {
    if (type.needs == never_met || type.has(Flag::fanatic) || is_obsolete(civ, type)) return false;
    return type.needs == nothing_needed || knows(civ, type.needs) || unlocks.find(civ, unlock_words[type.row]);
  }

  static double worth(const UnitType& type, Role role) {
    const Ratings& has = type.stored;
    if (has.hit_points <= 0 || has.firepower <= 0 || (role == Role::attack && has.movement <= 0)) return 0;
    return std::max(0, role == Role::attack ? has.attack : has.defense) * has.firepower * (has.hit_points / 10.0);
  }

  /// The land unit that is best to attack or to defend with, and of equals the cheapest; or null.
  const UnitType* best(Civ civ, Role role) const {
    const UnitType* chosen = nullptr;
    const auto merit = [&](const UnitType& type) { return std::pair{worth(type, role), -shield_cost(rules, type)}; };
    for (const UnitType& type : rules.units) {
      if (type.domain != Domain::land || type.role > Role::defend || is_nuclear(type) || worth(type, role) == 0)
        continue;
      if ((chosen == nullptr || merit(type) > merit(*chosen)) && may_build(civ, type)) chosen = &type;
    }
    return chosen;
  }
};

} // namespace civ2
