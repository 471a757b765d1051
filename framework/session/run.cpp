#include "session/run.hpp"

#include <numeric>

namespace clashlab {
namespace {

std::vector<int> rectangle(Table& squares, std::string_view from, std::string_view to) {
  const int first = find_row(squares, from);
  const int last = find_row(squares, to);
  const Column& x = squares.column("x");
  const Column& y = squares.column("y");
  std::vector<int> rows;
  for (double south = std::min(y.get(first), y.get(last)); south <= std::max(y.get(first), y.get(last)); ++south)
    for (double east = std::min(x.get(first), x.get(last)); east <= std::max(x.get(first), x.get(last)); ++east)
      rows.push_back(find_square(squares, east, south));
  return rows;
}

} // namespace

std::string carry_out(Session& session, const Command& command, Mode mode) {
  if (mode == Mode::silent && !command.changes_the_game()) return "";
  const CommandContext context{session, command, mode};
  try {
    return std::visit([&](const auto& action) { return commands::run(context, action); }, command.action);
  } catch (const Error& error) {
    throw error.with(command.source.hint).at(command.source.place);
  }
}

std::vector<int> CommandContext::rows(Table& table, const Rows& named) const {
  if (table.spec.name == "world") return {0};
  if (!named) throw missing("the row");
  const Word& word = *named;
  if (word.is_lua && checking()) session.lua().check(expression(word.text));
  if (word.is_lua) return checking() ? std::vector<int>{} : session.lua().rows(expression(word.text), table);
  if (word.text == "*" && !word.is_quoted) {
    std::vector<int> all(table.count);
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  if (const std::size_t dots = word.text.find(".."); dots != std::string::npos && table.spec.name == "square")
    return rectangle(table, word.text.substr(0, dots), word.text.substr(dots + 2));
  try {
    return {find_row(table, word.text)};
  } catch (const Error&) {
    if (!checking() || table.spec.life == CLASH_FIXED) throw;
    return {};
  }
}

std::string commands::run(CommandContext context, const Save& save) {
  if (context.place().from_save())
    return context.checking() ? ""
                              : fmt::format("{}: passed over, as a script that came in a save writes no file\n",
                                            context.place().text());
  const fs::path path = Files::locate(save.path, context.place());
  if (!fs::is_directory(path.parent_path())) throw bad_input("cannot write {}: its folder is not there", path.string());
  const bool replaces = fs::exists(path);
  if (replaces && !Archive::looks_like_one(path))
    throw bad_input("{} is there already and is no save, so it is left alone", path.string());
  if (context.checking()) return "";
  context.session.save_soon(path);
  return fmt::format("Turn {} goes to {}{}\n", context.session.turn(), path.string(),
                     replaces ? ", in place of the save that was there" : "");
}

std::string commands::run(CommandContext context, const Stop&) {
  if (!context.checking()) context.session.stop();
  return "";
}

} // namespace clashlab
