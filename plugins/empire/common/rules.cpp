#include "rules.hpp"

namespace empire {

Roll::Roll(const Setup& setup, const std::string& name, int usual_base, int usual_spread, const std::string& what)
    : base{setup.param((name + "Base").c_str(), usual_base, {0, 127}, ("Least " + what).c_str())},
      spread{setup.param((name + "Rand").c_str(), usual_spread, {1, 128},
                         ("Number of equally likely values of " + what).c_str())} {}

} // namespace empire
