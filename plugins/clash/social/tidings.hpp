// How word travels. An event is felt with I = min(1, K/D), where K grows with transport.
#pragma once

#include <numbers>

#include "fields.hpp"

namespace clash_social {

CLASH_ENUM(Party, civ, other_civ);

/// The provinces, sorted into blocks at least `radius` wide, so that an event visits only those near it.
class Districts {
public:
  Districts(const Grid& map, int radius)
      : map_{map}, blocks_{std::max(1, map.width / radius), std::max(1, map.height / radius), map.wrap},
        provinces_(blocks_.size()) {}

  void add(Province province, Square seat) { provinces_[block_of(seat).index].push_back(province); }

  template <class Visit> void around(Square square, const Visit& visit) const {
    blocks_.within(block_of(square), 1, [&](Square block) {
      for (const Province province : provinces_[block.index]) visit(province);
    });
  }

private:
  Square block_of(Square square) const {
    return blocks_.at(map_.x(square) * blocks_.width / map_.width, map_.y(square) * blocks_.height / map_.height);
  }

  Grid map_;
  Grid blocks_;
  std::vector<std::vector<Province>> provinces_;
};

struct Tidings {
  /// A line of events.yaml.
  struct Kind {
    Word word;
    double shock;
    Party befalls;
    std::optional<Party> blames;
  };

  Setup setup;
  Setup tuning = setup.group("news");
  double first_reach = tuning.param("reach", 3.0, {0.1, 100}, "K: squares within which news is felt in full, at first");
  double doubling = tuning.param("reach_doubling", 35.0, {1, 200}, "Levels of transport that double K");
  int horizon = tuning.param("horizon", 60, {4, 500}, "Squares beyond which no event is felt");
  double at_home = tuning.param("home_concern", 0.07, {0, 1}, "Weight of what befalls another province of one's civ");
  double abroad = tuning.param("foreign_concern", 0.02, {0, 1}, "Weight of what befalls other civs, if uncensored");
  double worst =
      tuning.param("greatest_shock", 0.3, {0, 1}, "Events add no more to hardship, and take no more from it");
  double fading = tuning.param("shock_fading", 0.2, {0, 1}, "Share of a shock that is forgotten each turn");
  Reads<event::kind> kind_of{setup};
  Reads<event::civ> first_party{setup};
  Reads<event::other_civ> second_party{setup};
  Reads<event::square> scene{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::pop> pop{setup};
  Reads<province::culture> culture_of{setup};
  Owns<province::signal> signal{setup};
  Owns<shock_field> shock{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::tech> tech{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::culture> ruling{setup};
  Reads<people_field> culture_people{setup};
  Finds<culture_attitude::culture, culture_attitude::other> opinions{setup};
  Owns<culture_attitude::attitude> attitude{setup};
  std::vector<Kind> kinds = read_kinds(tuning.data("events", "events.yaml", "How each kind of event is felt"));
  std::vector<double> reach_{}; ///< scratch: how many times K has grown, for no civ and then for each

  /// Old shocks fade, and word from the capital goes out.
  void begin(const Turn& turn) {
    measure_reach();
    for (const Province province : seat.rows()) {
      shock[province] *= 1 - fading;
      const Square court = seat[capital[civ_of[province]]];
      signal[province] = court && seat[province] ? carried(province, turn.grid().distance(court, seat[province])) : 1;
    }
  }

  /// Spreads the events from row `first` on, and gives the row after the last.
  int spread(const Turn& turn, int first) {
    measure_reach(); // a civ may have seceded since
    std::optional<Districts> districts;
    for (const Event event : RowRange<Event>{first, kind_of.size()}) {
      const auto kind = std::ranges::find(kinds, kind_of[event], &Kind::word);
      if (kind == kinds.end()) continue;
      const Square place = scene[event] ? scene[event] : seat[capital[party(event, kind->befalls)]];
      if (!place) continue;
      if (!districts) districts = sorted(turn.grid());
      districts->around(place, [&](Province province) {
        const int distance = province_of[place] == province ? 0 : turn.grid().distance(place, seat[province]);
        if (distance <= horizon) feel(province, event, *kind, place, carried(province, distance));
      });
    }
    return kind_of.size();
  }

private:
  std::vector<Kind> read_kinds(const Value& listed) const {
    if (!listed.is_map()) listed.fail("'events' must map each kind of event to how it is felt");
    std::vector<Kind> all;
    for (const Value& line : listed.items()) {
      line.allow({"shock", "befalls", "blames"});
      all.push_back({setup.word(event::kind, line.key()), line["shock"].number({-1, 1}),
                     line["befalls"] ? line["befalls"].as<Party>() : Party::civ,
                     line["blames"] ? std::optional{line["blames"].as<Party>()} : std::nullopt});
    }
    return all;
  }

  void measure_reach() {
    reach_.assign(1, 0);
    for (const Civ civ : tech.rows())
      reach_.push_back(std::min(30.0, std::numbers::ln2 * tech[civ][Tech::transport] / doubling));
    exp_all(reach_);
  }

  Civ party(Event event, Party which) const { return which == Party::civ ? first_party[event] : second_party[event]; }

  double carried(Province province, int distance) const {
    return intensity(first_reach * reach_[civ_of[province].index + 1], distance);
  }

  Districts sorted(const Grid& grid) const {
    Districts districts{grid, horizon};
    for (const Province province : seat.rows())
      if (seat[province]) districts.add(province, seat[province]);
    return districts;
  }

  void feel(Province province, Event event, const Kind& kind, Square place, double strength) const {
    const Civ civ = civ_of[province];
    const Civ named = party(event, kind.befalls);
    const Civ victim = named ? named : civ_of[province_of[place]];
    // Bad news hurts whoever lives on the spot, but a victory there cheers only the victor's people.
    const bool on_the_spot = province_of[place] == province && (kind.shock > 0 || civ == victim);
    const bool foreign = !on_the_spot && civ != victim;
    const double felt = kind.shock * strength * (foreign ? 1 - policy[civ][Policy::censorship] / 100 : 1);
    const double concern = on_the_spot ? 1 : foreign ? abroad : at_home;
    shock[province] = std::clamp(shock[province] + concern * felt, -worst, worst);
    if (kind.blames) resent(province, ruling[party(event, *kind.blames)], foreign ? concern * felt : felt);
  }

  /// A province speaks for its part of its culture.
  void resent(Province province, Culture author, double felt) const {
    const Culture culture = culture_of[province];
    if (const CultureAttitude row = opinions.find(culture, author)) {
      const double voice = unit_clamp(ratio(pop[province], culture_people[culture]));
      attitude[row] = std::clamp(attitude[row] - voice * felt, -1.0, 1.0);
    }
  }
};

} // namespace clash_social
