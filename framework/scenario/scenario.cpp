#include "scenario/scenario.hpp"

namespace clashlab {

const Names scenario_keys{"extends", "name",   "seed",    "turns",  "world",  "models",  "players",
                          "score",   "script", "metrics", "record", "expect", "aliases", "silence"};

namespace {

constexpr int most_turns = 1'000'000'000;

TurnRange range_in(const Node& only) {
  return only ? at_place(only.place, [&] { return TurnRange::parse(only.as_text(), only.key); }) : TurnRange{};
}

Shape shape_in(const Node& world) {
  world.allow({"width", "height", "wrap", "grid"});
  Shape shape;
  if (const Node* grid = world.find("grid")) {
    shape.hex = grid->as_text() == "hex";
    if (!shape.hex && grid->text != "square")
      throw bad_input(grid->place, "grid must be square or hex, not '{}'", grid->text);
  }
  if (const Node* width = world.find("width")) shape.width = width->as_whole(1, Shape::longest_side);
  if (const Node* height = world.find("height")) shape.height = height->as_whole(1, Shape::longest_side);
  if (const Node* wrap = world.find("wrap")) {
    const Names ways{"none", "x", "xy"};
    shape.wrap = static_cast<int>(std::find(ways.begin(), ways.end(), wrap->as_text()) - ways.begin());
    if (!contains(ways, wrap->text)) throw bad_input(wrap->place, "wrap must be none, x or xy, not '{}'", wrap->text);
  }
  at_place(world["width"] ? world["width"].place : world.place, [&] { Shape{shape.width, shape.height}.check(); });
  at_place(world["height"] ? world["height"].place : world.place, [&] { shape.check(); });
  return shape;
}

SlotConfig slot_in(const Node& entry) {
  const std::string civ = entry.key.starts_with(player_prefix) ? entry.key.substr(player_prefix.size()) : "";
  if ((civ.empty() && !is_identifier(entry.key)) || entry.key == deity_slot)
    throw bad_input(entry.place, "a slot needs a name of letters, digits and _, other than {}; '{}' will not do",
                    deity_slot, entry.key);
  SlotConfig slot;
  slot.name = entry.key;
  slot.civ = civ;
  slot.use = entry["use"].as_text();
  slot.place = entry["use"].place;
  for (const Node& item : entry.items) {
    if (item.key == "every") {
      slot.every = item.as_whole(1, most_turns);
    } else if (item.key == "seed") {
      slot.seed = item.as_seed();
    } else if (item.key == "only") {
      const TurnRange only = item.text == "setup" ? TurnRange{0, 0} : range_in(item);
      slot.first_turn = only.first;
      slot.last_turn = only.last;
    } else if (slot.is_player() && item.key.starts_with(fixed_lever_prefix)) {
      slot.levers.emplace_back(item).key.erase(0, fixed_lever_prefix.size());
    } else if (item.key != "use") {
      slot.params.items.push_back(item);
    }
  }
  return slot;
}

void add_lines(const Node& block, std::vector<Line>& lines) {
  if (block.is_map() && !block.items.empty())
    throw bad_input(block.place,
                    "YAML read this command as a map, because of the colon after '{}'; quote it, or use a | block",
                    block.items[0].key);
  const Place place = block.text_place();
  const Names texts = split(block.as_text(), '\n');
  for (std::size_t at = 0; at < texts.size(); ++at)
    if (!texts[at].empty() && !texts[at].starts_with('#'))
      lines.push_back({texts[at], place.below(static_cast<int>(at)), block.before_hash ? hash_hint : ""});
}

std::vector<Line> commands_in(const Node& entry) {
  const Node& commands = entry["do"];
  if (!commands) throw bad_input(entry.place, "a script entry needs `do:` with its commands");
  std::vector<Line> lines;
  if (!commands.is_list()) add_lines(commands, lines);
  for (const Node& item : commands.is_list() ? commands.items : std::vector<Node>{}) {
    const bool same_line = !lines.empty() && lines.back().place.line == item.place.line;
    if (same_line && !item.text.empty() && !is_identifier(item.text.substr(0, 1)))
      throw bad_input(
          item.place,
          "inside [ ] YAML split this command at the comma before '{}'; quote the command, or use a | block",
          item.text);
    add_lines(item, lines);
  }
  return lines;
}

Expectation expectation_in(const Node& entry) {
  entry.allow({"at", "that", "always", "eventually", "only"});
  for (const Node& part : entry.items)
    if (!part)
      throw bad_input(part.place, "`{}:` has no value; in YAML, # starts a comment unless it is quoted", part.key);
  const int kinds = int{!!entry["that"]} + int{!!entry["always"]} + int{!!entry["eventually"]};
  if (kinds != 1 || !entry["at"] != !entry["that"])
    throw bad_input(entry.place, "an expectation is `at:` with `that:`, or `always:`, or `eventually:`");
  const TurnRange only = range_in(entry["only"]);
  if (entry["always"]) return {Expectation::Kind::always, 0, only, lua::Expression::of(entry["always"])};
  if (entry["eventually"]) return {Expectation::Kind::eventually, 0, only, lua::Expression::of(entry["eventually"])};
  if (entry["at"].text == "end") return {Expectation::Kind::at_end, 0, only, lua::Expression::of(entry["that"])};
  return {Expectation::Kind::at, entry["at"].as_whole(0, most_turns), only, lua::Expression::of(entry["that"])};
}

} // namespace

TurnRange TurnRange::parse(std::string_view text, std::string_view what) {
  const std::size_t dots = text.find("..");
  const std::string_view from = trimmed(text.substr(0, dots));
  const std::string_view to = dots == std::string_view::npos ? from : trimmed(text.substr(dots + 2));
  TurnRange range;
  if (!from.empty() || dots == std::string_view::npos) range.first = whole_in(from, what, 0, most_turns);
  if (!to.empty()) range.last = whole_in(to, what, 0, most_turns);
  if (range.first > range.last) throw bad_input("{} runs backward: {}", what, text);
  return range;
}

std::vector<SlotConfig> slots_in(const Node& models) {
  std::vector<SlotConfig> slots;
  for (const Node& entry : models.as_map()) slots.push_back(slot_in(entry));
  return slots;
}

ScriptEntry script_entry(const Node& entry) {
  entry.allow({"at", "every", "when", "only", "do"});
  if (entry["at"] ? !!entry["every"] : !entry["every"] && !entry["when"])
    throw bad_input(entry.place, "a script entry needs one of at, every and when");
  ScriptEntry read;
  if (entry["at"]) read.at = entry["at"].as_whole(0, most_turns);
  if (entry["every"]) read.every = entry["every"].as_whole(1, most_turns);
  if (entry["when"]) read.when = lua::Expression::of(entry["when"]);
  read.only = range_in(entry["only"]);
  read.commands = commands_in(entry);
  return read;
}

Scenario::Scenario(Node root) : tree{std::move(root)} {
  tree.allow(scenario_keys);
  if (tree["name"]) name = tree["name"].as_text();
  if (const Node* seed = tree.find("seed")) game.seed = seed->as_seed();
  if (const Node* length = tree.find("turns")) turns = length->as_whole(0, most_turns);
  score = tree["score"] ? lua::Expression::of(tree["score"]) : lua::Expression{"civ.pop", tree.place};
  game.shape = shape_in(tree["world"]);
  game.slots = slots_in(tree["models"]);
  for (const Node& entry : tree["script"].as_list()) script.push_back(script_entry(entry));
  for (const Node& entry : tree["expect"].as_list()) expectations.push_back(expectation_in(entry));
  for (const Node& name_of_warning : tree["silence"].as_list()) name_of_warning.as_text();
  for (const Node& metric : tree["metrics"].as_map()) {
    if (contains({"turn", "run", "seed", "status", "hash"}, metric.key))
      throw bad_input(metric.place, "a metric cannot be called {}: results have that column already", metric.key);
    if (metric.text != "none") metrics.push_back({metric.key, lua::Expression::of(metric)});
  }
}

} // namespace clashlab
