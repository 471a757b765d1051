// Sets each value of an experiment up once, so that bad input shows before the first run.
#pragma once

#include <set>

#include "lab/running/game_maker.hpp"
#include "lab/running/workers.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::lab {

/// What an arm's game turned out to be. One whose models fail leaves it empty, and is for the runs to record.
struct ArmFacts {
  bool known = false;
  Node models;
  std::map<std::string, std::string> parameters; ///< the value of each SLOT.PARAM, given or not
  Names whole_keys;                              ///< those of the varied keys that take whole numbers
  Names metrics;
  Names yes_or_no;
  Names contents; ///< fingerprints of the models
  wiring::LooseEnds loose_ends;
};

/// It all happens in workers. The files that the games read are then kept in `maker`.
std::vector<ArmFacts> preflight(GameMaker& maker, const std::vector<Arm>& arms, const Plan& plan, const Limits& limits);

/// An arm may lack a model on purpose, so these are the loose ends that a model has in every arm that it plays in,
/// and what any arm leaves frozen.
wiring::LooseEnds loose_ends_of(const std::vector<ArmFacts>& facts);

/// What else differs between two arms that have these values of one key. A slot that gets another model
/// loses what the scenario gave it.
Names side_effects(const std::array<Setting, 2>& values, const std::array<const ArmFacts*, 2>& facts);

} // namespace clashlab::lab
