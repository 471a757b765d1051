// Who is in the game: the `civs` parameter, read and given names.
#pragma once

#include <optional>
#include <set>

#include <clash/plugin.hpp>

#include "common/names.hpp"

namespace clash_start {
using namespace clash;

/// One civ as the scenario asks for it. What is empty is for the model to choose.
struct Entrant {
  std::string name = {};
  std::string capital = {};
  std::string culture = {};
  std::optional<Offset> at = {};
  std::string where = {};
};

class Roster {
public:
  explicit Roster(const Setup& setup) : luck_{setup, "names"} {
    const Value civs = setup.value("civs", "7", "How many civs, or a list of {name, at: [x, y], capital, culture}");
    const Value peoples = setup.data("peoples", "peoples.yaml", "Names for civs that the scenario leaves unnamed");
    where_ = civs.where();
    if (!civs.is_list() && !civs.is_number())
      civs.fail("'civs' must be a number, or a list such as [{name: Rome, at: [10, 12]}, {name: Carthage}]");
    asked_ = civs.is_list() ? read_list(civs, true) : std::vector<Entrant>(civs.whole({0, most_civs}));
    if (!peoples.is_list()) peoples.fail("'peoples' must be a list such as [{name: Rome, culture: Roman}]");
    peoples_ = read_list(peoples, false);
  }

  const std::string& where() const { return where_; }

  /// Every civ with all its names. Invented ones are added to `taken`, and so are unique.
  std::vector<Entrant> named(std::set<std::string>& taken) const {
    std::vector<Entrant> all = asked_;
    for (const Entrant& entrant : all) taken.insert({entrant.name, entrant.capital, entrant.culture});
    Dice dice = luck_();
    const auto fill = [&](std::string& name, const std::string& usual) {
      if (!name.empty()) return;
      const auto is_taken = [&](const std::string& tried) { return taken.contains(tried); };
      name = usual.empty() || is_taken(usual) ? clash_family::unused_name(dice, is_taken) : usual;
      taken.insert(name);
    };
    auto next = peoples_.begin();
    for (Entrant& entrant : all) {
      while (next != peoples_.end() && taken.contains(next->name)) ++next;
      fill(entrant.name, next == peoples_.end() ? "" : next->name);
      const auto known = std::ranges::find(peoples_, entrant.name, &Entrant::name);
      fill(entrant.capital, known == peoples_.end() ? "" : known->capital);
      fill(entrant.culture, known == peoples_.end() ? "" : known->culture);
    }
    return all;
  }

private:
  static constexpr int most_civs = 10000;

  static std::vector<Entrant> read_list(const Value& list, bool has_places) {
    std::vector<Entrant> all;
    std::set<std::string> names;
    for (const Value& item : list.items()) {
      all.push_back(read_entrant(item, has_places));
      const std::string& name = all.back().name;
      if (!name.empty() && !names.insert(name).second) item.fail(sentence("two civs are named '", name, "'"));
    }
    return all;
  }

  static Entrant read_entrant(const Value& item, bool has_place) {
    if (item.is_scalar()) return {.name = read_name(item)};
    if (has_place) {
      item.allow({"name", "at", "capital", "culture"});
    } else {
      item.allow({"name", "capital", "culture"});
    }
    Entrant entrant{read_name(item["name"]), read_name(item["capital"]), read_name(item["culture"])};
    if (const Value at = item["at"]) {
      if (!at.is_list() || at.items().size() != 2) at.fail("'at' must be [x, y]");
      entrant.at = Offset{at.items()[0].whole(), at.items()[1].whole()};
      entrant.where = at.where();
    }
    return entrant;
  }

  static std::string read_name(const Value& name) {
    if (!name) return {};
    if (name.is_number()) name.fail(sentence("'", name.text(), "' cannot be a name: it would be taken for an id"));
    return std::string{name.text()};
  }

  Luck<> luck_;
  std::string where_;
  std::vector<Entrant> asked_;
  std::vector<Entrant> peoples_;
};

} // namespace clash_start
