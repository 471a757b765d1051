#include "session/levers.hpp"

#include "session/run.hpp"

namespace clashlab {
namespace {

std::string value_text(const CommandContext& context, const Word& value, int civ) {
  if (!value.is_lua) return value.text;
  const std::string given = context.session.lua().value_for(context.expression(value.text), context.table("civ"), civ);
  return given == "none" ? "auto" : given;
}

bool swaps_a_model(const Scenario& scenario) {
  for (const ScriptEntry& entry : scenario.script)
    for (const Line& line : entry.commands)
      if (const auto setting = setting_in(line); setting && setting->param(scenario.tree).empty()) return true;
  return false;
}

void proofread(const CommandContext& context, const commands::PullLever& pull) {
  Table& civs = context.table("civ");
  context.rows(civs, pull.civs);
  if (pull.value.is_lua) context.session.lua().check(context.expression(pull.value.text));
  // A model that the script swaps in has declared the column by now, but its range shows only when it comes.
  if (civs.find(lever_prefix + pull.name) != nullptr && swaps_a_model(context.session.scenario())) return;
  const Lever& lever = find_lever(levers_of(context.session.game()), pull.name);
  if (!pull.value.is_lua) lever_value(lever, pull.value.text);
}

} // namespace

std::vector<const Lever*> levers_of(const std::vector<Slot*>& slots) {
  std::vector<const Lever*> all;
  for (const Slot* slot : slots)
    for (const Lever& lever : slot->levers)
      if (std::none_of(all.begin(), all.end(), [&](const Lever* known) { return known->name == lever.name; }))
        all.push_back(&lever);
  return all;
}

std::vector<const Lever*> levers_of(const Game& game) {
  std::vector<Slot*> slots;
  for (const auto& slot : game.slots()) slots.push_back(slot.get());
  return levers_of(slots);
}

const Lever& find_lever(const std::vector<const Lever*>& levers, const std::string& name) {
  Names known;
  for (const Lever* lever : levers)
    if (known.emplace_back(lever->name) == name) return *lever;
  throw bad_input("there is no lever '{}'{}", name,
                  known.empty() ? "; no model of this game declares any" : suggestion(name, known));
}

double lever_value(const Lever& lever, std::string_view text) {
  return text == "auto" ? CLASH_UNSET : number_in(text, "the lever " + lever.name, lever.min, lever.max);
}

void set_lever(const Lever& lever, int civ, double value) {
  if (civ < 0 || civ >= lever.values->table.count)
    throw bad_input("the lever {} was set for a civ that is not there", lever.name);
  if (value != CLASH_UNSET && !(value >= lever.min && value <= lever.max))
    throw bad_input("the lever {} is {}, out of its range {}", lever.name, value, range_text(lever.min, lever.max));
  if (lever.values->get(civ) == value) return;
  lever.values->set(civ, 0, value);
  lever.values->touch();
}

std::string commands::run(CommandContext context, const PullLever& pull) {
  context.verb = "lever";
  if (context.checking()) {
    proofread(context, pull);
    return "";
  }
  Table& civs = context.table("civ");
  const std::vector<int> rows = context.rows(civs, pull.civs);
  const Lever& lever = find_lever(levers_of(context.session.game()), pull.name);
  std::vector<double> values(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at)
    values[at] = lever_value(lever, value_text(context, pull.value, rows[at]));
  context.session.game().edit([&] {
    for (std::size_t at = 0; at < rows.size(); ++at) set_lever(lever, rows[at], values[at]);
  });
  return "";
}

std::string commands::run(CommandContext context, const ShowLevers& show) {
  Table& civs = context.table("civ");
  const std::vector<int> rows = show.civs ? context.rows(civs, show.civs) : std::vector<int>{};
  if (context.checking()) return "";
  std::vector<const Lever*> levers = levers_of(context.session.game());
  if (!show.name.empty()) levers = {&find_lever(levers, show.name)};
  if (levers.empty()) return "No model of this game declares a lever\n";
  std::vector<Names> lines{{"lever"}};
  for (const int row : rows) lines[0].push_back(row_name(civs, row));
  lines[0].insert(lines[0].end(), {"range", "meaning"});
  for (const Lever* lever : levers) {
    Names& line = lines.emplace_back(Names{lever->name});
    for (const int row : rows) line.push_back(shown({lever->values}, row));
    line.insert(line.end(), {range_text(lever->min, lever->max), lever->doc});
  }
  return printable(aligned(lines));
}

} // namespace clashlab
