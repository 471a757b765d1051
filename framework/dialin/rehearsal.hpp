// Tries a country's orders before the turn, so that the models themselves say what is wrong with them.
// They play a copy of the game from which all that the country does not know is gone, so they can betray nothing.
#pragma once

#include "dialin/view.hpp"

namespace clashlab::dialin {

class Rehearsal {
public:
  /// What is likely to go wrong with the last `count` of the country's waiting orders; a line for each thing.
  std::string warnings(const View& view, int count);
  /// A line, if the country as it stands would make no BTUs in a turn.
  std::string lack_of_btus(const View& view);

private:
  struct Outcome {
    std::vector<LoggedEvent> refusals;
    bool makes_btus = true;
    bool is_sheltered = false; ///< its 0,0 is still a sanctuary

    bool starves() const { return !makes_btus && !is_sheltered; }
  };

  /// With the first so many of its orders. If a model fails, that is logged, and nothing is foreseen.
  Outcome play(const View& view, std::size_t orders);
  void set_stage(const View& view, std::size_t orders);
  void step();

  std::unique_ptr<Session> copy_; ///< kept, as refilling it is cheaper than constructing its models
};

} // namespace clashlab::dialin
