// Which civ has finished which project, and what that has given it.
#pragma once

#include "catalogue.hpp"

namespace clash_research {

struct Knowledge {
  Setup setup;
  const Catalogue& catalogue;
  Keeps<progress::civ, progress::project> work{setup};
  Reads<progress::civ> worker{setup};
  Reads<progress::project> subject{setup};
  Owns<progress::done> done{setup};
  Keeps<tag::civ, tag::field> tags{setup};
  Owns<tag::finished> finished{setup};
  Keeps<unlock::civ, unlock::what> unlocks{setup};
  Owns<civ::tech> tech{setup};
  Reads<civ::parent> parent{setup};
  std::vector<char> known{}; ///< `done`, civ by civ, to spare a look-up for each project

  void index() {
    known.assign(static_cast<std::size_t>(tech.size()) * catalogue.projects.size(), 0);
    for (const Progress row : work)
      if (done[row] && worker[row] && subject[row]) known[place(worker[row], subject[row])] = 1;
  }

  std::size_t place(Civ civ, Project project) const {
    return static_cast<std::size_t>(civ.index) * catalogue.projects.size() + project.index;
  }

  bool knows(Civ civ, Project project) const { return known[place(civ, project)] != 0; }

  bool is_open(Civ civ, Project project) const {
    const auto met = [&](Project before) { return !before || knows(civ, before); };
    return !knows(civ, project) && std::ranges::all_of(catalogue.prerequisites[project], met);
  }

  void finish(Civ civ, Project project) {
    record(civ, project);
    const Per<Tech> levels = catalogue.levels_from(project);
    for (const Tech field : every<Tech>) tech[civ][field] += levels[field];
  }

  /// A breakaway knows what its parent does. Any other civ is credited with the projects that its levels pay for.
  void welcome(Civ civ) {
    if (parent[civ] && tech[civ].sum() == 0) {
      tech[civ] = tech[parent[civ]];
      for (const Project project : catalogue.projects)
        if (knows(parent[civ], project) && !knows(civ, project)) record(civ, project);
    } else {
      credit_levels(civ);
    }
  }

  void credit_levels(Civ civ) {
    Per<Tech> spare = tech[civ];
    const auto spend = [&](const Per<Tech>& levels) {
      for (const Tech field : every<Tech>) spare[field] -= levels[field];
    };
    for (const Project project : catalogue.projects)
      if (knows(civ, project)) spend(catalogue.levels_from(project));
    for (bool more = true; std::exchange(more, false);)
      for (const Project project : catalogue.projects) {
        if (!is_open(civ, project)) continue;
        const Per<Tech> levels = catalogue.levels_from(project);
        const auto covered = [&](Tech field) { return levels[field] == 0 || levels[field] <= spare[field]; };
        if (levels.sum() == 0 || !std::ranges::all_of(every<Tech>, covered)) continue;
        spend(levels);
        record(civ, project);
        more = true;
      }
  }

  /// All that finishing does, but for raising levels.
  void record(Civ civ, Project project) {
    known[place(civ, project)] = 1;
    done[work.ensure(civ, project)] = true;
    for (const Tech field : every<Tech>) {
      if (!catalogue.tags[project][field]) continue;
      int& count = finished[tags.ensure(civ, field)];
      count += count < std::numeric_limits<int>::max() ? 1 : 0;
    }
    for (const Word word : catalogue.effects[project])
      if (const Effect* effect = Tree::find(catalogue.tree.effects, word); effect != nullptr && effect->unlocks)
        unlocks.ensure(civ, effect->unlocks);
  }
};

} // namespace clash_research
