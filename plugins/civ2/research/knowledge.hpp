// Who knows which advance, and what that comes to on the standard scale of tech levels.
#pragma once

#include <clash/plugin.hpp>

#include "common/ruleset.hpp"

namespace civ2 {

inline constexpr Field<Civ, int> gained_field{
    "advances_gained", "Advances that it has gained in play, which make the next dearer", {.range = {0, 1e6}}};
inline constexpr Field<Civ, int> futures_field{
    "future_technologies", "How often it has discovered Future Technology", {.range = {0, 1e6}}};

inline constexpr Per<Tech, Category> category_of{{Category::economic, Category::applied, Category::applied,
                                                  Category::economic, Category::applied, Category::military,
                                                  Category::academic, Category::social, Category::academic}};

struct Knowledge {
  Setup setup;
  double top_level = top_level_parameter(setup);
  Rows<Civ> civs{setup};
  Keeps<known_advance::civ, known_advance::code> advances{setup};
  Reads<known_advance::civ> knower{setup};
  Reads<known_advance::code> code{setup};
  Owns<known_advance::name> name{setup};
  Owns<gained_field> gained{setup};
  Owns<futures_field> futures{setup};
  Owns<civ::tech> tech{setup};
  Owns<civ::tech_level> tech_level{setup};

  Rules rules = {};
  RowWords codes = {};
  std::vector<int> tree = {}; ///< the advances that can be reached, each after its prerequisites
  std::array<Known, count_of<Category>> branches = {};
  Known whole_tree = {};
  Scratch<Civ, Known> known{0};

  void adopt(Rules loaded) {
    rules = std::move(loaded);
    codes = advance_words(setup, known_advance::code, rules);
    tree = reachable_advances(rules);
    std::erase(tree, future_technology);
    for (const int row : tree) {
      branches[static_cast<int>(rules.advances[row].category)].set(row);
      whole_tree.set(row);
    }
  }

  /// Reads the table, which a script may have edited.
  void recall() {
    known = Scratch<Civ, Known>{civs.size()};
    for (const KnownAdvance advance : advances)
      if (const int row = codes.row_of(code[advance]); row >= 0) known[knower[advance]].set(row);
  }

  void give(Civ civ, int row) {
    known[civ].set(row);
    name.set(advances.ensure(civ, codes[row]), rules.advances[row].name);
  }

  void gain(Civ civ, int row) {
    const auto count = [](int& tally) { tally = std::min(tally + 1, static_cast<int>(gained_field.max)); };
    count(gained[civ]);
    if (row == future_technology)
      count(futures[civ]);
    else
      give(civ, row);
  }

  void inherit(Civ civ, Civ parent) {
    for (int row = 0; row < std::ssize(rules.advances); ++row)
      if (known[parent][row]) give(civ, row);
    gained[civ] = gained[parent];
    futures[civ] = futures[parent];
  }

  /// Gives the advances that the levels of an authored start, or of an earlier model, stand for.
  /// As in the game, those that a civ starts with make the next no dearer.
  void match_levels(Civ civ, bool in_play) {
    const double wanted = std::round(std::min(1.0, tech[civ].sum() / count_of<Tech> / top_level) * std::ssize(tree));
    if (levels_of(civ) == tech[civ]) return;
    for (const int row : tree) {
      if (known[civ][row] || static_cast<double>((known[civ] & whole_tree).count()) >= wanted) continue;
      if (in_play)
        gain(civ, row);
      else
        give(civ, row);
    }
  }

  /// Half of a field's level comes from its own category of advances, and half from all.
  Per<Tech> levels_of(Civ civ) const {
    const auto share = [&](const Known& part, double otherwise) {
      return ratio((known[civ] & part).count(), part.count(), otherwise);
    };
    const double overall = share(whole_tree, 0);
    const double beyond = ratio(futures[civ], std::ssize(tree));
    Per<Tech> levels{};
    for (const Tech field : every<Tech>)
      levels[field] =
          top_level * ((overall + share(branches[static_cast<int>(category_of[field])], overall)) / 2 + beyond);
    return levels;
  }

  void publish(Civ civ) const {
    tech[civ] = levels_of(civ);
    tech_level[civ] = tech[civ].sum() / count_of<Tech>;
  }
};

} // namespace civ2
