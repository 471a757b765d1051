#include "session/levers.hpp"

#include "session/run.hpp"

namespace clashlab {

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
    throw bad_input("the lever {} must be from {} to {}, not {}", lever.name, exact(lever.min), exact(lever.max),
                    rounded(value));
  if (lever.values->get(civ) == value) return;
  lever.values->set(civ, 0, value);
  lever.values->touch();
}

std::string commands::run(CommandContext context, const PullLever& pull) {
  context.verb = "lever";
  Table& civs = context.table("civ");
  const std::vector<int> rows = context.rows(civs, pull.civs);
  const lua::Expression expression = context.expression(pull.value.text);
  if (context.checking() && pull.value.is_lua) context.session.lua().check(expression);
  if (context.checking()) { // the script may yet swap its model in
    if (civs.find(lever_prefix + pull.name) != nullptr &&
        std::ranges::count(levers_of(context.session.game()), pull.name, &Lever::name) == 0)
      return "";
  }
  const Lever& lever = find_lever(levers_of(context.session.game()), pull.name);
  const double given = pull.value.is_lua ? 0 : lever_value(lever, pull.value.text);
  if (context.checking()) return "";
  std::vector<double> values(rows.size(), given);
  for (std::size_t at = 0; pull.value.is_lua && at < rows.size(); ++at) {
    const std::string text = context.session.lua().value_for(expression, civs, rows[at]);
    values[at] = lever_value(lever, text == "none" ? "auto" : text);
  }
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
