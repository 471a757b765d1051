// Plague breaks out in cities, travels with merchants, and leaves the survivors immune for a time.
#pragma once

#include <clash/plugin.hpp>

namespace population {
using namespace clash;

inline constexpr Field<Province, double> plague_field{
    "plague", "Share of its people that plague killed this turn", {.range = zero_to_one}};
inline constexpr Field<Province, int> immunity_field{
    "immunity", "Turns for which plague will pass it by", {.unit = "turns", .range = not_negative}};

struct Plague {
  Setup setup;
  Setup tuning = setup.group("plague");
  double chance =
      tuning.param("plague_chance", 0.001, zero_to_one, "Chance a turn of an outbreak in a city without health");
  double toll = tuning.param("plague_toll", 0.25, {0, 0.9}, "Share of a province without health that it kills");
  double spread =
      tuning.param("plague_spread", 0.15, zero_to_one, "Chance that it reaches a trading partner without health");
  int respite = tuning.param("plague_immunity", 20, {1, 500}, "Turns of immunity that it leaves");
  Rows<Province> provinces{setup};
  Reads<square::province> province_of{setup};
  Reads<square::city> city{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<civ::capital> capital{setup};
  Reads<merchant::home> home{setup};
  Reads<merchant::source> source{setup};
  Reads<merchant::cargo> cargo{setup};
  Owns<province::health> health{setup};
  Owns<plague_field> killed{setup};
  Owns<immunity_field> immunity{setup};
  Luck<Province> outbreak{setup, "outbreak"};
  Luck<Province> contagion{setup, "contagion"};
  Hears announced{setup, "plague"};
  Raises report{setup, "plague"};

  void step() const {
    Scratch<Province, bool> infectious{provinces.size()};
    bool abroad = false;
    for (const Province province : provinces) {
      abroad |= infectious[province] = killed[province] > 0;
      killed[province] = 0;
      immunity[province] = std::max(0, immunity[province] - 1);
    }
    for (const News& news : announced())
      if (const Province province = news.square ? province_of[news.square] : capital[news.civ])
        strike(province, news.size > 0 ? std::min(1.0, news.size) : usual_toll(province));
    if (abroad) travel(infectious);
    for (const Province province : provinces)
      if (city[seat[province]] && immunity[province] == 0 && outbreak(province).chance(chance * (1 - health[province])))
        infect(province, sentence("Plague breaks out in the city of ", name[province]));
  }

private:
  double usual_toll(Province province) const { return toll * (1 - health[province]); }

  void strike(Province province, double share) const {
    killed[province] = share;
    immunity[province] = respite;
  }

  void infect(Province province, const std::string& how) const {
    strike(province, usual_toll(province));
    report({.civ = civ_of[province],
            .square = seat[province],
            .text = sentence(how, " and kills ", std::lround(100 * killed[province]), "% of its people")});
  }

  /// Luck is addressed by the pair, so many routes between two provinces are one chance.
  void travel(const Scratch<Province, bool>& infectious) const {
    const auto carry = [&](Province from, Province to) {
      if (!infectious[from] || !to || immunity[to] > 0) return;
      if (contagion(to, provinces.key(from)).chance(spread * (1 - health[to])))
        infect(to, sentence("Plague comes to ", name[to], " with merchants from ", name[from]));
    };
    for (const Merchant merchant : cargo.rows()) {
      if (cargo[merchant] <= 0) continue;
      carry(source[merchant], home[merchant]);
      carry(home[merchant], source[merchant]);
    }
  }
};

} // namespace population
