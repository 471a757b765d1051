// What knowledge of transport opens to a civ, and what it saves.
#pragma once

#include <clash/plugin.hpp>

namespace clash_family {

/// A means of transport that a civ has from some level on, or sooner if research unlocks it.
class TransportSkill {
public:
  TransportSkill(const clash::Setup& setup, const char* unlock, double level)
      : level_{level}, word_{setup.word(clash::unlock::what, unlock)}, tech_{setup}, unlocks_{setup} {}

  bool known_to(clash::Civ civ) const {
    return civ && (tech_[civ][clash::Tech::transport] >= level_ || unlocks_.find(civ, word_));
  }

private:
  double level_;
  clash::Word word_;
  clash::Reads<clash::civ::tech> tech_;
  clash::Finds<clash::unlock::civ, clash::unlock::what> unlocks_;
};

/// 2^(level / doubling), held far below overflow.
inline double gain_from(double level, double doubling) {
  return clash::exp(std::numbers::ln2 * std::min(level / doubling, 30.0));
}

} // namespace clash_family
