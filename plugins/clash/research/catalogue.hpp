// The `project` table: filled from the tree, and from then on the only word on what a project is.
#pragma once

#include "tree.hpp"

namespace clash_research {

inline constexpr Field<World, int> tree_digest_field{"research_tree", "A digest of the tree that filled `project`"};
inline constexpr Field<Project, bool> from_tree_field{"from_tree", "Whether it came from the tree, and goes with it"};

struct Catalogue {
  Setup setup;
  const Tree& tree;
  Adds<Project> projects{setup};
  Owns<project::name> name{setup};
  Owns<project::cost> cost{setup};
  Owns<project::tags> tags{setup};
  Owns<project::tag_number> tag_number{setup};
  Owns<project::prerequisites> prerequisites{setup};
  Owns<project::situations> situations{setup};
  Owns<project::effects> effects{setup};
  Owns<from_tree_field> from_tree{setup};
  Owns<tree_digest_field> digest{setup};

  /// Takes in a tree that it has not seen, and says so. Projects are matched by name, and so keep their progress.
  bool adopt_tree() const {
    if (digest[the_world] == tree.digest()) return false;
    digest[the_world] = tree.digest();
    std::map<std::string, Project> old;
    for (const Project project : projects) old.emplace(name[project], project);
    std::vector<Project> rows;
    rows.reserve(tree.projects.size());
    for (const Blueprint& blueprint : tree.projects) {
      const auto kept = old.extract(blueprint.name);
      rows.push_back(kept ? kept.mapped() : projects.add());
    }
    for (const auto& [_, project] : old)
      if (from_tree[project]) projects.remove(project);
    for (std::size_t place = 0; place < rows.size(); ++place) copy(tree.projects[place], rows[place], rows);
    return true;
  }

  void copy(const Blueprint& blueprint, Project project, const std::vector<Project>& rows) const {
    name.set(project, blueprint.name);
    cost[project] = blueprint.cost;
    tags[project] = blueprint.tags;
    tag_number[project] = blueprint.tag_number;
    situations[project] = blueprint.situations;
    effects[project] = blueprint.effects;
    from_tree[project] = true;
    prerequisites[project] = {};
    for (int slot = 0; const int place : blueprint.prerequisites) prerequisites[project][slot++] = rows[place];
  }

  Per<Tech> levels_from(Project project) const {
    Per<Tech> levels{};
    for (const Word word : effects[project])
      if (const Effect* effect = Tree::find(tree.effects, word))
        for (const Tech field : every<Tech>) levels[field] += effect->levels[field];
    return levels;
  }
};

} // namespace clash_research
