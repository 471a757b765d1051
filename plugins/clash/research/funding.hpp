// The ruler puts the turn's points into the few projects that promise most for what they still cost.
#pragma once

#include "pricing.hpp"

namespace clash_research {

inline constexpr Field<Civ, double> spare_points_field{
    "spare_points", "Research points that are in no project yet", {.unit = "points", .range = not_negative}};
inline constexpr Field<Progress, double> price_field{
    "price", "What the project cost this civ when it was last funded", {.unit = "points", .range = not_negative}};

struct Funding {
  Setup setup;
  Knowledge& knowledge;
  const Pricing& pricing;
  int at_once = setup.param("projects_at_once", 3, {1, 50}, "How many projects a civ funds in a turn");
  Owns<spare_points_field> spare{setup};
  Owns<progress::points> points{setup};
  Owns<price_field> price{setup};
  Reads<civ::research_priority> priority{setup};
  Reads<civ::name> name{setup};
  Reads<civ::capital> capital{setup};
  Reads<province::seat> seat{setup};
  Raises discovery{setup, "discovery"};

  struct Bid {
    Project project;
    double price;
    double remaining;
    double merit;
  };
  std::vector<Bid> bids{};

  void spend(Civ civ, double earned, const Pricing::Standing& standing) {
    choose(civ, standing);
    double purse = spare[civ] + earned;
    // Equal shares; the nearest to its end goes first, so that what it leaves passes to the others.
    std::ranges::sort(bids, {}, [](const Bid& bid) { return std::pair{bid.remaining, bid.project}; });
    for (int left = static_cast<int>(bids.size()); const Bid& bid : bids) {
      const double given = std::min(bid.remaining, purse / left--);
      const Progress row = knowledge.work.ensure(civ, bid.project);
      purse -= given;
      points[row] += given;
      price[row] = bid.price;
      if (given == bid.remaining) discover(civ, bid.project);
    }
    spare[civ] = purse;
  }

  void choose(Civ civ, const Pricing::Standing& standing) {
    bids.clear();
    for (const Project project : knowledge.catalogue.projects) {
      if (!knowledge.is_open(civ, project)) continue;
      const std::optional<double> cost = pricing.price(civ, project, standing);
      const double wish = wish_for(civ, project);
      if (!cost || wish <= 0) continue;
      const double remaining = std::max(0.0, *cost - points[knowledge.work.find(civ, project)]);
      bids.push_back({project, *cost, remaining, ratio(wish, remaining, unbounded)});
    }
    std::ranges::sort(bids, {}, [](const Bid& bid) { return std::pair{-bid.merit, bid.project}; });
    if (std::ssize(bids) > at_once) bids.resize(at_once);
  }

  double wish_for(Civ civ, Project project) const {
    double tags = 0;
    double wish = 0;
    for (const Tech field : every<Tech>) {
      if (!knowledge.catalogue.tags[project][field]) continue;
      tags += 1;
      wish += priority[civ][field] * (1 + pricing.acquaintances.circumstances.need[civ][field]);
    }
    return ratio(wish, tags, 1);
  }

  void discover(Civ civ, Project project) const {
    knowledge.finish(civ, project);
    const bool copied = pricing.measure(civ, project, Measure::known_abroad) > 0;
    const std::string_view what = knowledge.catalogue.name[project];
    discovery({.civ = civ,
               .square = seat[capital[civ]],
               .text = copied ? sentence(name[civ], " learns ", what, ", which its neighbours know")
                              : sentence(name[civ], " discovers ", what)});
  }
};

} // namespace clash_research
