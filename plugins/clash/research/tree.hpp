// Reads the project tree, and holds it to the limits of the Clash design.
#pragma once

#include <map>

#include "common/circumstances.hpp"

namespace clash_research {
using namespace clash_family;

inline constexpr std::size_t most_situations = 50;
inline constexpr std::size_t most_links = 2; ///< prerequisites, situations or effects of one project

/// Something in the game that changes the cost of the projects linked to it, or forbids them.
struct Situation {
  std::string name;
  Word word;
  Measure measure;
  double above;
  double at_most;
  double cost;
  bool forbids;

  bool holds(double value) const { return value > above && value <= at_most; }
};

struct Effect {
  std::string name;
  Word word;
  Per<Tech> levels;
  Word unlocks;
};

/// A project as the file gives it.
struct Blueprint {
  std::string name;
  double cost = 0;
  Per<Tech, bool> tags{};
  int tag_number = 0;
  std::vector<int> prerequisites{};
  std::array<Word, most_links> situations{};
  std::array<Word, most_links> effects{};
};

class Tree {
public:
  std::vector<Situation> situations;
  std::vector<Effect> effects;
  std::vector<Blueprint> projects;

  explicit Tree(const Setup& setup) {
    const Value file = setup.data("tree", "projects.yaml", "The projects, with their situations and effects");
    file.allow({"situations", "effects", "projects"});
    for (const Value& entry : named_entries(file["situations"])) read_situation(setup, entry);
    for (const Value& entry : named_entries(file["effects"])) read_effect(setup, entry);
    const std::vector<Value> entries = named_entries(file["projects"]);
    if (entries.empty()) file.fail("the tree has no 'projects'");
    for (const Value& entry : entries) read_project(entry);
    for (std::size_t place = 0; place < entries.size(); ++place)
      for (const Value& link : links(entries[place]["requires"]))
        projects[place].prerequisites.push_back(place_of(link, projects, "project"));
    refuse_cycles(entries);
    digest_ = digest_of(file, 0);
  }

  /// Tells one tree from another.
  int digest() const { return static_cast<int>(digest_ >> 2) + 1; }

  template <class Entry> static const Entry* find(const std::vector<Entry>& entries, Word word) {
    if (!word) return nullptr;
    const auto found = std::ranges::find(entries, word, &Entry::word);
    return found == entries.end() ? nullptr : &*found;
  }

private:
  static std::vector<Value> named_entries(const Value& section) {
    if (section && !section.is_map())
      section.fail(sentence("'", section.key(), "' must be a map from names to entries"));
    return section.items();
  }

  /// One name, or a list of them.
  static std::vector<Value> names(const Value& value) {
    if (value.is_map()) value.fail(sentence("'", value.key(), "' must be a name or a list of names"));
    std::vector<Value> all = value.is_scalar() ? std::vector{value} : value.items();
    for (auto each = all.begin(); each != all.end(); ++each)
      if (std::any_of(all.begin(), each, [&](const Value& before) { return before.text() == each->text(); }))
        each->fail(sentence("'", value.key(), "' names '", each->text(), "' twice"));
    return all;
  }

  static std::vector<Value> links(const Value& value) {
    std::vector<Value> all = names(value);
    if (all.size() > most_links)
      value.fail(sentence("'", value.key(), "' has ", all.size(), " entries; a project may have at most ", most_links));
    return all;
  }

  template <class Entry> static int place_of(const Value& link, const std::vector<Entry>& entries, const char* what) {
    const auto found = std::ranges::find(entries, link.text(), &Entry::name);
    if (found != entries.end()) return static_cast<int>(found - entries.begin());
    std::vector<std::string_view> known;
    known.reserve(entries.size());
    for (const Entry& entry : entries) known.push_back(entry.name);
    link.fail(sentence("unknown ", what, " '", link.text(), "'", suggestion(link.text(), known)));
  }

  void read_situation(const Setup& setup, const Value& entry) {
    if (situations.size() == most_situations)
      entry.fail(sentence("a tree may have at most ", most_situations, " situations"));
    entry.allow({"when", "above", "at_most", "cost", "forbids"});
    const bool forbids = entry["forbids"] && entry["forbids"].flag();
    if (forbids == static_cast<bool>(entry["cost"]))
      entry.fail(sentence("situation '", entry.key(), "' needs either a 'cost' or 'forbids: true'"));
    const std::string name{entry.key()};
    const double above = entry["above"].number_or(entry["at_most"] ? -unbounded : 0, not_negative);
    const double at_most = entry["at_most"].number_or(unbounded, not_negative);
    if (at_most <= above) entry.fail(sentence("situation '", name, "' can never hold: 'at_most' must exceed 'above'"));
    situations.push_back({name, setup.word(project::situations, name), entry["when"].as<Measure>(), above, at_most,
                          entry["cost"].number_or(1, {0.01, 100}), forbids});
  }

  void read_effect(const Setup& setup, const Value& entry) {
    entry.allow({"raises", "by", "unlocks"});
    const std::string name{entry.key()};
    Effect effect{name, setup.word(project::effects, name), {}, {}};
    if (entry["unlocks"]) effect.unlocks = setup.word(unlock::what, entry["unlocks"].text());
    if (entry["raises"] || entry["by"] || !entry["unlocks"]) {
      const Tech field = entry["raises"].as<Tech>();
      effect.levels[field] = entry["by"].number({0, 100});
    }
    effects.push_back(std::move(effect));
  }

  void read_project(const Value& entry) {
    entry.allow({"cost", "tags", "tag_number", "requires", "situations", "effects"});
    Blueprint project{.name = std::string{entry.key()}};
    project.cost = entry["cost"].number({0, 1e15});
    project.tag_number = entry["tag_number"].whole_or(0, {0, 10000});
    const std::vector<Value> tags = names(entry["tags"]);
    if (tags.empty()) entry.fail(sentence("project '", project.name, "' needs at least one of 'tags'"));
    for (const Value& tag : tags) project.tags[tag.as<Tech>()] = true;
    for (int slot = 0; const Value& link : links(entry["situations"]))
      project.situations[slot++] = situations[place_of(link, situations, "situation")].word;
    for (int slot = 0; const Value& link : links(entry["effects"]))
      project.effects[slot++] = effects[place_of(link, effects, "effect")].word;
    projects.push_back(std::move(project));
  }

  /// A search in depth, whose path is the cycle when it meets itself.
  void refuse_cycles(const std::vector<Value>& entries) const {
    std::vector<bool> cleared(projects.size());
    const auto is_open = [&](int place) { return !cleared[place]; };
    for (int start = 0; start < static_cast<int>(projects.size()); ++start)
      for (std::vector path{start}; !path.empty();) {
        const std::vector<int>& needs = projects[path.back()].prerequisites;
        const auto next = std::ranges::find_if(needs, is_open);
        if (next == needs.end()) {
          cleared[path.back()] = true;
          path.pop_back();
        } else if (const auto again = std::ranges::find(path, *next); again != path.end()) {
          std::string cycle;
          for (auto each = again; each != path.end(); ++each) cycle += projects[*each].name + " requires ";
          entries[path.back()]["requires"].fail("the prerequisites form a cycle: " + cycle + projects[*next].name);
        } else {
          path.push_back(*next);
        }
      }
  }

  static std::uint32_t digest_of(const Value& value, std::uint32_t digest) {
    const auto mix = [&](std::string_view text) {
      for (const unsigned char letter : text) digest = 31 * digest + letter;
      digest = 31 * digest + 1;
    };
    if (value.is_scalar()) mix(value.text());
    if (value.is_map() || value.is_list())
      for (const Value& item : value.items()) {
        mix(item.key());
        digest = digest_of(item, digest);
      }
    return digest;
  }

  std::uint32_t digest_ = 0;
};

} // namespace clash_research
