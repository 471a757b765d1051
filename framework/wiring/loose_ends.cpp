#include "wiring/loose_ends.hpp"

#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

constexpr std::size_t parts_of_an_end = 6;

bool has_text(const Node& node, const std::string& text) {
  return node.text.find(text) != std::string::npos ||
         std::ranges::any_of(node.items, [&](const Node& item) { return has_text(item, text); });
}

} // namespace

bool has_contract(const Party& party) {
  static const Names standard_slots{"map",      "start",  "ruler",      "economy",  "trade",   "population",
                                    "religion", "social", "government", "research", "military"};
  return contains(standard_slots, party.config.name);
}

bool speaks_of(const Scenario& scenario, const std::string& text) {
  return std::ranges::any_of(Names{"metrics", "score", "expect", "script"},
                             [&](const std::string& key) { return has_text(scenario.tree[key], text); });
}

LooseEnds loose_ends(Session& session) {
  const Cast cast{session};
  LooseEnds found;
  find_unwritten_fields(cast, found);
  find_unshared_fields(cast, found);
  find_loose_kinds(cast, session.scenario(), found);
  find_frozen_fields(cast, session.scenario(), found);
  find_misplaced_slots(cast, session.models(), found);
  find_redeclared_fields(cast, found);
  find_stale_libraries(session.game(), found);
  find_empty_files(session.game(), found);
  find_vain_comparisons(session.game(), found);

  const Names silenced = session.scenario().tree["silence"].as_names();
  LooseEnds ends;
  for (const LooseEnd& end : found)
    if (!contains(silenced, end.name) && std::ranges::count(ends, end.message, &LooseEnd::message) == 0)
      ends.push_back(end);
  return ends;
}

std::string warnings_text(const LooseEnds& ends) {
  std::string text;
  Names names;
  for (const LooseEnd& end : ends) {
    text += fmt::format("{}{}warning: {}\n", end.place, end.place.empty() ? "" : ": ", end.message);
    if (!contains(names, end.name)) names.push_back(end.name);
  }
  Node list = Node::list();
  for (const std::string& name : names) list.add(Node::scalar(name));
  return text + "Where that is meant, say so in the scenario with silence: " + to_flow_yaml(list);
}

Json warnings_json(const LooseEnds& ends) {
  Json list = Json::array();
  for (const LooseEnd& end : ends)
    list.add(Json::object({{"check", end.check},
                           {"name", end.name},
                           {"slot", end.slot},
                           {"nearest", end.nearest.empty() ? Json{} : Json{end.nearest}},
                           {"place", end.place},
                           {"message", end.message}}));
  return list;
}

Names flattened(const LooseEnds& ends) {
  Names parts;
  for (const LooseEnd& end : ends)
    parts.insert(parts.end(), {end.check, end.name, end.slot, end.nearest, end.place, end.message});
  return parts;
}

LooseEnds unflattened(const Names& parts) {
  LooseEnds ends;
  for (std::size_t at = 0; at + parts_of_an_end <= parts.size(); at += parts_of_an_end)
    ends.push_back({parts[at], parts[at + 1], parts[at + 2], parts[at + 3], parts[at + 4], parts[at + 5]});
  return ends;
}

} // namespace clashlab::wiring
