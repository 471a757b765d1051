#include "session/commands.hpp"

#include <numeric>

namespace clashlab {
namespace {

std::string save_game(Order& order) {
  const fs::path path = Files::locate(order.words.next("the path").text, order.line.place);
  order.words.finish();
  if (order.line.place.from_save())
    return order.checking() ? ""
                            : fmt::format("{}: passed over, as a script that came in a save writes no file\n",
                                          order.line.place.text());
  if (!fs::is_directory(path.parent_path())) throw bad_input("cannot write {}: its folder is not there", path.string());
  const bool replaces = fs::exists(path);
  if (replaces && !Archive::looks_like_one(path))
    throw bad_input("{} is there already and is no save, so it is left alone", path.string());
  if (order.checking()) return "";
  order.session.save_soon(path);
  return fmt::format("Turn {} goes to {}{}\n", order.session.turn(), path.string(),
                     replaces ? ", in place of the save that was there" : "");
}

std::string stop_game(Order& order) {
  order.words.finish();
  if (!order.checking()) order.session.stop();
  return "";
}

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

const std::vector<DeityCommand>& deity_commands() {
  static const std::vector<DeityCommand> all{
      {"examine", "examine [TABLE [ROW [FIELD...]]]",
       "Shows a row; with no row, a table's fields; with nothing, the tables and slots", commands::examine, false},
      {"edit", "edit TABLE ROW FIELD VALUE",
       "Changes a field, or several as FIELD=VALUE. With no value, walks through a row or a group of parameters",
       commands::edit, true},
      {"add", "add TABLE [FIELD=VALUE...]", "Adds a row, such as an event or an order", commands::add, true},
      {"remove", "remove TABLE ROW", "Removes a row, and what goes with it", commands::remove, true},
      {"hold", "hold TABLE ROW FIELD VALUE", "Edits, and does so again after every step", commands::hold, true},
      {"release", "release [TABLE [ROW [FIELD]]]", "Ends holds", commands::release, true},
      {"dump", "dump TABLE [FIELD...]", "Prints a table as CSV", commands::dump, false},
      {"translate", "translate CIV X,Y", "Turns a civ's own coordinates into the world's, and back",
       commands::translate, false},
      {"set", "set SLOT.PARAM VALUE", "Changes a parameter; also SLOT.PARAM@CIV, and seed", commands::set, true},
      {"reset", "reset SLOT.PARAM", "Gives a parameter its default again", commands::reset, true},
      {"use", "use SLOT MODEL [PARAM=VALUE...]", "Swaps a slot's model; a new slot takes after=SLOT", commands::set,
       true},
      {"print", "print EXPR", "Prints a Lua expression", commands::print, false},
      {"map", "map [FIELD]", "Draws the map, coloured by a field of square, province or civ", commands::map, false},
      {"save", "save PATH", "Writes a save", save_game, false},
      {"stop", "stop", "Ends the game after this turn", stop_game, true},
      {"step", "step [N]", "Plays N turns", nullptr, false},
      {"until", "until EXPR", "Plays until a condition holds", nullptr, false},
      {"why", "why TABLE ROW FIELD [TURN | A..B]", "Says which models changed a value", nullptr, false},
      {"undo", "undo", "Takes back the last command that changed anything", nullptr, false},
      {"write", "write PATH", "Writes this game, with every edit, as a scenario", nullptr, false},
      {"help", "help [COMMAND]", "Explains the commands", nullptr, false},
      {"quit", "quit", "Leaves", nullptr, false}};
  return all;
}

const DeityCommand& deity_command(std::string_view name) {
  Names known;
  for (const DeityCommand& command : deity_commands())
    if (known.emplace_back(command.name) == name) return command;
  throw bad_input("unknown command '{}'{}", name, suggestion(name, known));
}

bool changes_the_game(const Line& line) { return deity_command(Words{line.text}.peek().text).changes; }

bool saves_the_game(const Line& line) { return line.text.starts_with("save ") || line.text.starts_with("save\t"); }

std::string run_command(Session& session, const Line& line, Mode mode) {
  try {
    Order order{session, line, Words{line.text}, mode};
    const DeityCommand& command = deity_command(order.words.next("a command").text);
    if (command.run == nullptr)
      throw bad_input("{} is for the console; a script runs between turns, by at, every and when", command.name);
    if (mode == Mode::silent && !command.changes) return "";
    try {
      return command.run(order);
    } catch (const Error& error) {
      throw std::string_view{error.what()}.ends_with(" is missing")
          ? error.with(fmt::format("; write {}", command.usage))
          : error;
    }
  } catch (const Error& error) {
    const bool hinted = std::string_view{error.what()}.ends_with(line.hint);
    throw error.with(hinted ? "" : line.hint).at(line.place);
  }
}

Table& Order::table() { return session.world().table(words.next("the table").text); }

std::vector<int> Order::rows(Table& table) {
  if (table.spec.name == "world") return {0};
  const Word word = words.next("the row");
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

} // namespace clashlab
