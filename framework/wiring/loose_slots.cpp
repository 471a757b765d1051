// Slots that stop while others go on, and slots that do not stand where their writers thought.
#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

constexpr std::size_t most_listed = 6;

std::string listed(Names names) {
  if (names.size() <= most_listed) return joined(names);
  const std::size_t more = names.size() - most_listed;
  names.resize(most_listed);
  return fmt::format("{} and {} more", joined(names), more);
}

/// Those of a stack that still step after this turn.
Stack stepping_after(Stack stack, int turn) {
  std::erase_if(stack, [&](const Party* party) { return !party->steps || party->config.last_turn <= turn; });
  return stack;
}

/// "FIELD (read by SLOTS)" for each field that `gone` wrote, none of `rest` writes, and somebody still reads.
Names frozen_fields(const Party& gone, const Stack& rest, const Scenario& scenario) {
  Names frozen;
  for (const auto& [name, field] : gone.writes) {
    Names readers;
    bool written = field->table.spec.life == CLASH_PASSING;
    for (const Party* party : rest) {
      written = written || party->writes.contains(name);
      if (party->reads.contains(name)) readers.push_back(party->config.name);
    }
    if (speaks_of(scenario, name)) readers.emplace_back("the scenario");
    if (!written && !readers.empty()) frozen.push_back(fmt::format("{} (read by {})", name, joined(readers)));
  }
  return frozen;
}

void add_frozen(const Party& party, const Place& place, const std::string& how, const Names& what, LooseEnds& ends) {
  if (what.empty()) return;
  ends.push_back(
      {"frozen", "frozen:" + party.config.name, party.config.name, "", place.text(),
       fmt::format("{} ({}) {}, and leaves frozen: {}", party.config.name, party.config.use, how, listed(what))});
}

/// What `early` takes from `late`, and so gets from the turn before.
std::string lagging(const Cast& cast, const std::string& early, const std::string& late) {
  const auto party_in = [&](const std::string& slot) {
    return std::ranges::find_if(cast.stacks[0], [&](const Party* party) { return party->config.name == slot; });
  };
  const auto reader = party_in(early);
  const auto writer = party_in(late);
  if (reader == cast.stacks[0].end() || writer == cast.stacks[0].end()) return "";
  Names fields;
  for (const auto& [name, field] : (*reader)->reads)
    if ((*writer)->writes.contains(name) || (*writer)->shares.contains(name)) fields.push_back(name);
  return fields.empty() ? "" : fmt::format(" and reads last turn's {}", listed(fields));
}

} // namespace

void find_frozen_fields(const Cast& cast, const Scenario& scenario, LooseEnds& ends) {
  for (const auto& [party, place, remaining] : cast.departures)
    if (party->steps)
      add_frozen(*party, place, "leaves the game", frozen_fields(*party, stepping_after(remaining, 0), scenario), ends);
  // A share leaves with its model, but not when the model only stops stepping.
  for (const Party* party : cast.stacks.back()) {
    const int last = party->config.last_turn;
    if (!party->steps || party->config.is_player() || last >= scenario.turns) continue;
    Names frozen = frozen_fields(*party, stepping_after(cast.stacks.back(), last), scenario);
    for (const auto& [name, field] : party->shares) frozen.insert(frozen.begin(), "its share of " + name);
    add_frozen(*party, party->config.place, fmt::format("steps only to turn {}", last), frozen, ends);
  }
}

// Each `after` puts its slot right behind the other, so of two that name the same one the later comes first.
void find_misplaced_slots(const Cast& cast, const Node& models, LooseEnds& ends) {
  const auto add = [&](const Node& slot, const Node& other, const std::string& message) {
    ends.push_back({"place", "place:" + slot.key, slot.key, other.key, slot["use"].place.text(), message});
  };
  for (auto early = models.items.begin(); early != models.items.end(); ++early)
    for (auto late = early + 1; late != models.items.end(); ++late) {
      if (early->note.starts_with("after: ") && early->note == late->note) {
        add(*early, *late,
            fmt::format("{0} is written after {1}, but both say `{2}`, so {0} steps first{3}; give it `after: {1}` "
                        "or `before: {1}`",
                        early->key, late->key, early->note, lagging(cast, early->key, late->key)));
      } else if (early->note == "after: " + late->key) {
        add(*early, *late,
            fmt::format("{0} says `{2}`, but {1} was placed afterwards, so {0} steps first{3}; write {1} above it",
                        early->key, late->key, early->note, lagging(cast, early->key, late->key)));
      } else if (late->note == "before: " + early->key) {
        add(*late, *early,
            fmt::format("{0} says `{2}`, but {1} was placed afterwards, so {1} steps first{3}; write {1} above it",
                        late->key, early->key, late->note, lagging(cast, early->key, late->key)));
      }
    }
}

} // namespace clashlab::wiring
