// One turn in which every rule of Empire is used at least once.
#pragma once

#include "board.hpp"
#include "empire/common/costs.hpp"

namespace empire_test {

/// Red holds rows 0 to 5, Blue rows 6 to 9, and the sea lies south of them.
class ProvingGround {
public:
  ProvingGround() {
    economy();
    marches();
    battles();
    for (const empire::ShipType type : clash::every<empire::ShipType>) trials(type);
    submarines();
    landings();
    the_rest();
  }

  clash::Fixture build() const {
    std::string map, owners;
    for (int y = 0; y < 22; ++y) {
      map += sentence("      ", y == 0 || y == 6 ? 'c' : y < 10 ? '-' : '.', std::string(39, y < 10 ? '-' : '.'), "\n");
      owners += sentence("      ", std::string(40, y < 6 ? '1' : y < 10 ? '2' : '.'), "\n");
    }
    clash::Fixture game{sentence("extends: empire\nmodels:\n  weather: none\n  player: none\n  creation:\n",
                                 "    countries: [Red, Blue]\n    map: |\n", map, "    owners: |\n", owners)};
    game.run(commands_);
    return game;
  }

private:
  static std::string at(int x, int y) { return sentence(x, ",", y); }
  void sector(const std::string& place, const std::string& values) { commands_ += edits("sector " + place, values); }
  template <class... Parts> void order(const Parts&... parts) {
    commands_ += sentence("add order civ=Red kind=", parts..., "\n");
  }

  template <class Type>
  int ship(const char* owner, const Type& type, const std::string& place, const std::string& values = "") {
    commands_ += sentence("add ship civ=", owner, " type=", type, " square=", place, " efficiency=100 ", values, "\n");
    return ++ships_;
  }

  void economy() {
    commands_ += edits("country Red", "BTUs=999 technology=1000 research=1000 treasury=100000") +
                 edits("country Blue", "BTUs=0");
    int x = 0;
    for (const char* kind : {"defense_plant", "shell_industry", "airport", "harbor", "bridge_head", "iron_mine",
                             "gold_mine", "technical_center", "laboratory", "bank", "urban"})
      sector(at(++x, 0), sentence("designation=", kind, " production=50 ore=50 iron=90 gold=90 bars=40 military=64"));
    order("contract square=1,0");
    sector("13,0", "efficiency=0 civilians=20");
    sector("14,0", "weather=hurricane");
    x = 14;
    for (const char* stage : {"incubating", "infectious", "lethal"})
      sector(at(++x, 0), sentence("plagueStage=", stage));
    sector("18,0", "exposed=true");
    for (x = 0; x < 40; ++x)
      for (const int y : {7, 8}) sector(at(x, y), "civilians=127 military=127");
    sector("0,9", "owner=Red designation=bridge_head production=127");
    order("bridge square=0,9 to=0,10");
    sector("2,9", "designation=bridge_head");
    sector("2,10", "designation=bridge_span efficiency=100 owner=Blue civilians=60");
  }

  void marches() {
    int x = 0;
    for (const empire::Commodity what : clash::every<empire::Commodity>) {
      sector(at(++x, 1), sentence(what, "=20"));
      order("move square=", at(x, 1), " to=", at(x, 2), " size=2 commodity=", what);
    }
    for (const char* kind : {"mountain", "radar"}) {
      sector(at(++x, 2), sentence("designation=", kind));
      order("move square=", at(x, 1), " to=", at(x, 2), " size=2");
    }
  }

  void battles() {
    int x = 0;
    const auto attack = [&](const std::string& from, const std::string& into, int garrison) {
      sector(at(++x, 5), "military=120 designation=" + from);
      sector(at(x, 6), sentence("military=", garrison, " designation=", into));
      order("attack square=", at(x, 5), " to=", at(x, 6));
    };
    for (const char* from : {"highway", "exchange", "wilderness", "mountain"})
      for (const char* into : {"highway", "exchange", "wilderness", "mountain"}) attack(from, into, 0);
    for (const char* into : {"fortress", "capital", "bank"}) attack("fortress", into, 60);
    sector("30,5", "designation=fortress military=50 guns=15 shells=9");
    order("fire square=30,5 to=30,6");
    order("fire square=30,5 to=30,9");
    order("fire square=30,5 to=39,9");
  }

  void trials(empire::ShipType type) {
    const int x = 4 + 2 * static_cast<int>(type);
    sector(
        at(x, 9),
        "owner=Red designation=harbor production=127 civilians=127 military=127 shells=127 guns=127 planes=127 ore=127 bars=127");
    order("build square=", at(x, 9), " type=", type);
    const int docked = ship("Red", type, at(x, 9));
    for (const empire::Commodity what : clash::every<empire::Commodity>)
      order("load ship=", docked, " commodity=", what);

    const int cruiser = ship("Red", type, at(x, 11), "guns=1 shells=1 mobility=50 technology=1000");
    const int distant = ship("Blue", type, at(x, 18));
    order("sail ship=", cruiser, " to=", at(x, 12));
    order("fire ship=", cruiser, " target=", type == empire::ShipType::submarine ? distant - 4 : distant);
    order("lookout ship=", cruiser);
    sector(at(x, 20), "weather=hurricane");
    ship("Blue", type, at(x, 20));
  }

  void submarines() {
    int y = 10;
    for (const auto& [east, south] : {std::pair{0, 0}, {1, 0}, {1, 1}, {2, 0}}) {
      const int submarine = ship("Red", "submarine", at(30, y += 2), "guns=1 shells=27");
      for (int shot = 0; shot < 8; ++shot)
        order("torpedo ship=", submarine, " target=", ship("Blue", "battleship", at(30 + east, y + south)));
    }
    const int destroyer = ship("Red", "destroyer", "35,15", "guns=1 shells=9 mobility=50");
    order("drop ship=", destroyer, " target=", ship("Blue", "submarine", "35,15"));
    sector("37,15", "shells=50");
    order("sail ship=", ship("Red", "battleship", "36,15", "mobility=50"), " to=37,15");
  }

  void landings() {
    int x = 22;
    for (const char* kind : {"fortress", "capital", "bank"}) {
      sector(at(++x, 9), sentence("military=60 designation=", kind));
      order("assault ship=", ship("Red", "battleship", at(x, 10), "military=120"), " to=", at(x, 9));
    }
    const int boarder = ship("Red", "battleship", "26,15", "military=100");
    order("board ship=", boarder, " target=", ship("Blue", "battleship", "26,15", "military=60"));
  }

  void the_rest() {
    commands_ += "edit relation 2 war true\n";
    sector("33,5", "designation=airport planes=12 military=30 shells=30");
    sector("33,6", "designation=bank guns=9 shells=50 military=100");
    order("fly square=33,5 to=33,6 bombs=1 landing=34,5");
    sector("35,5", "designation=airport planes=2 military=30 shells=30");
    order("fly square=35,5 to=35,6 bombs=1 landing=36,5");
    sector("37,5", "designation=radar military=5");
    sector("37,6", "military=60");
    order("radar square=37,5");
    order("spy to=37,6");
    commands_ += "add loan lender=Red borrower=Blue state=outstanding amount=60000\n";
    order("collect loan=1 to=39,6");
    sector("21,9", "owner=Red designation=harbor production=50");
    order("refit ship=", ship("Red", "ptBoat", "21,9"));
  }

  std::string commands_;
  int ships_ = 0;
};

} // namespace empire_test
