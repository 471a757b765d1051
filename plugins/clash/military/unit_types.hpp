// Reads the unit types.
#pragma once

#include <clash/plugin.hpp>

namespace clash_military {
using namespace clash;

inline constexpr int widest_recon = 20;

struct UnitType {
  Word word{};
  Word unlock{};
  Domain domain = Domain::land;
  Per<Domain> combat{1, 0, 0};
  double moves = 6;
  int recon = 1;
  double cost = 1;    ///< bundles of equipment for a thousand men
  double level = 0;   ///< of military technology
  double share = 0;   ///< weight in the mix of an army
  double carries = 0; ///< troops for each man of the crew
  Special needs = Special::none;
  bool skirmishes = false;
  bool besieges = false;
  int replaces = -1;
};

class UnitTypes {
public:
  explicit UnitTypes(const Setup& setup) : rebels_{setup.word(unit::type, "rebels")} {
    const Value file = setup.data("units", "units.yaml", "The unit types");
    if (!file.is_map() || file.items().empty()) file.fail("'units' must be a map from names to unit types");
    std::vector<std::string_view> earlier;
    for (const Value& entry : file.items()) {
      all_.push_back(read(setup, entry));
      if (entry["replaces"]) all_.back().replaces = place_among(earlier, entry["replaces"]);
      earlier.push_back(entry.key());
    }
  }

  int size() const { return static_cast<int>(all_.size()); }
  const UnitType& operator[](int place) const { return all_[place]; }
  Word rebels() const { return rebels_; }

  /// -1 for a type that a designer or another model made up.
  int place_of(Word word) const {
    const auto found = std::ranges::find(all_, word, &UnitType::word);
    return found == all_.end() ? -1 : static_cast<int>(found - all_.begin());
  }

  const UnitType& of(Word word, Domain domain) const {
    const int place = place_of(word);
    return place >= 0 ? all_[place] : strangers_[domain];
  }

private:
  static UnitType read(const Setup& setup, const Value& entry) {
    entry.allow({"domain", "combat", "moves", "recon", "cost", "level", "share", "carries", "needs", "skirmishes",
                 "besieges", "replaces"});
    UnitType type{.word = setup.word(unit::type, entry.key()), .unlock = setup.word(unlock::what, entry.key())};
    if (entry["domain"]) type.domain = entry["domain"].as<Domain>();
    if (!entry["combat"].is_map()) entry.fail(sentence("'", entry.key(), "' needs a 'combat' such as {land: 1}"));
    type.combat = {};
    for (const Value& value : entry["combat"].items()) type.combat[value.key_as<Domain>()] = value.number({0, 1000});
    type.moves = entry["moves"].number({0.1, 100});
    type.recon = entry["recon"].whole_or(1, {0, widest_recon});
    type.cost = entry["cost"].number({0.001, 1e6});
    type.level = entry["level"].number_or(0, not_negative);
    type.share = entry["share"].number_or(1, {0, 1000});
    type.carries = entry["carries"].number_or(0, {0, 1000});
    if (type.carries > 0 && type.domain != Domain::sea) entry["carries"].fail("only a sea unit 'carries' troops");
    if (entry["needs"]) type.needs = entry["needs"].as<Special>();
    type.skirmishes = entry["skirmishes"] && entry["skirmishes"].flag();
    type.besieges = entry["besieges"] && entry["besieges"].flag();
    return type;
  }

  int place_among(const std::vector<std::string_view>& earlier, const Value& name) const {
    const auto found = std::ranges::find(earlier, name.text());
    if (found == earlier.end())
      name.fail(
          sentence("'replaces' must name a type above it, not '", name.text(), "'", suggestion(name.text(), earlier)));
    const int place = static_cast<int>(found - earlier.begin());
    if (all_[place].domain != all_.back().domain) name.fail("a type 'replaces' only one of its own domain");
    return place;
  }

  Word rebels_;
  std::vector<UnitType> all_;
  Per<Domain, UnitType> strangers_{{{}, {.moves = 16, .cost = 2, .carries = 1}, {.moves = 30, .cost = 10}}};
};

} // namespace clash_military
