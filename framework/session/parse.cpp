// Text to commands. Nothing here looks at a world.
#include "session/command.hpp"

namespace clashlab {
namespace {

using namespace commands;

class Parser {
public:
  Parser(const Line& line, const Aliases& aliases) : words_{line.text}, place_{line.place}, aliases_{aliases} {}

  Command::Action parse();

  Command::Action examine() {
    if (words_.done()) return Examine{};
    Examine read{words_.next("").text};
    read.rows = rows_of(read.subject);
    read.fields = fields();
    return read;
  }

  Command::Action dump() { return Dump{table(), fields()}; }
  Command::Action print() { return Print{words_.rest("the expression")}; }
  Command::Action save() { return finished(Save{words_.next("the path").text}); }

  Command::Action map() {
    Names layers;
    while (!words_.done()) layers.push_back(words_.next("").text);
    return Map{joined(layers, ",")};
  }

  Command::Action translate() {
    const Word civs = words_.next("the row");
    const Names place = split(words_.next("X,Y").text, ',');
    if (words_.finish(); place.size() != 2) throw bad_input("write the place as X,Y");
    return Translate{civs, whole_in(place[0], "x", -Shape::longest_side, Shape::longest_side),
                     whole_in(place[1], "y", -Shape::longest_side, Shape::longest_side)};
  }

  Command::Action edit() { return words_.done() ? Edit{} : cells(); }
  Command::Action hold() { return Hold{cells()}; }
  Command::Action add() { return Add{table(), assignments()}; }

  Command::Action remove() {
    const std::string name = table();
    return finished(Remove{name, rows_of(name)});
  }

  Command::Action release() {
    if (words_.peek().text == "all") words_.next("");
    if (words_.done()) return Release{};
    const std::string name = table();
    return finished(Release{name, rows_of(name), words_.done() ? "" : words_.next("").text});
  }

  Command::Action fill() {
    Fill read{table(), words_.next("the field").text, {}};
    while (!words_.done()) read.values.push_back(number_in(words_.next("").text, "each value", -infinity, infinity));
    return read;
  }

  Command::Action lever() {
    if (words_.done()) return ShowLevers{};
    const Word civs = words_.next("");
    const Word name = words_.done() ? Word{} : words_.next("");
    if (!name.key.empty()) return finished(PullLever{civs, name.key, name});
    return words_.done() ? ShowLevers{civs, name.text} : finished(PullLever{civs, name.text, words_.next("")});
  }

  Command::Action set() {
    const Word first = words_.next("the parameter");
    if (!first.key.empty())
      return Set{Setting::of(first.key, first.text + (words_.done() ? "" : " " + words_.rest("")), place_)};
    return Set{typed_setting(first.text, words_.rest("the value"), place_)};
  }

  Command::Action use() {
    Setting setting{words_.next("the slot").text, Node::map(place_)};
    if (words_.done()) return Reload{setting.key};
    setting.value.set("use", words_.next("").text);
    while (!words_.done()) {
      const Word word = words_.next("");
      if (word.key.empty()) throw bad_input("write '{}' as PARAM=VALUE", word.text);
      setting.value.set(word.key, Setting::of(word.key, word.text, place_).value);
    }
    return Set{setting};
  }

  Command::Action reset() { return finished(Reset{words_.next("the parameter").text}); }
  Command::Action stop() { return finished(Stop{}); }

private:
  Command::Action finished(Command::Action action) const { return words_.finish(), std::move(action); }
  std::string table() { return words_.next("the table").text; }
  Rows rows_of(const std::string& name) {
    return words_.done() || names_world(name, aliases_) ? Rows{} : words_.next("");
  }

  Names fields() {
    Names all;
    while (!words_.done())
      for (const std::string& name : split(words_.next("").text, ',')) all.push_back(name);
    return all;
  }

  std::vector<Assignment> assignments() {
    std::vector<Assignment> all;
    while (!words_.done()) {
      const Word word = words_.next("");
      if (!word.key.empty()) {
        all.push_back({word.key, word});
        continue;
      }
      if (words_.peek().text == "=") words_.next("");
      all.push_back({word.text, words_.done() ? std::nullopt : std::optional{words_.next("")}});
    }
    return all;
  }

  Edit cells() {
    const std::string name = table();
    return {name, rows_of(name), assignments()}; // braces are evaluated in order
  }

  Words words_;
  const Place& place_;
  const Aliases& aliases_;
};

struct Grammar {
  Verb verb;
  Command::Action (Parser::*parse)() = nullptr; ///< null for a request that only a sitting takes
};

constexpr std::array grammar{
    Grammar{{"examine", "examine [TABLE [ROW [FIELD...]]]",
             "Shows a row; with no row, a table's fields; with nothing, the tables and slots"},
            &Parser::examine},
    Grammar{{"edit", "edit TABLE ROW FIELD VALUE",
             "Changes a field, or several as FIELD=VALUE. With no value, walks through a row or a group of parameters"},
            &Parser::edit},
    Grammar{{"fill", "fill TABLE FIELD NUMBER...", "Writes a whole column, row after row"}, &Parser::fill},
    Grammar{{"add", "add TABLE [FIELD=VALUE...]", "Adds a row, such as an event or an order"}, &Parser::add},
    Grammar{{"remove", "remove TABLE ROW", "Removes a row, and what goes with it"}, &Parser::remove},
    Grammar{{"hold", "hold TABLE ROW FIELD VALUE", "Edits, and does so again after every step"}, &Parser::hold},
    Grammar{{"release", "release [TABLE [ROW [FIELD]]]", "Ends holds"}, &Parser::release},
    Grammar{{"lever", "lever [CIV [NAME [VALUE]]]",
             "Sets a civ's lever, or with auto unsets it. With no value, shows levers"},
            &Parser::lever},
    Grammar{{"dump", "dump TABLE [FIELD...]", "Prints a table as CSV"}, &Parser::dump},
    Grammar{{"translate", "translate CIV X,Y", "Turns a civ's own coordinates into the world's, and back"},
            &Parser::translate},
    Grammar{{"set", "set SLOT.PARAM VALUE", "Changes a parameter; also SLOT.PARAM@CIV, and seed"}, &Parser::set},
    Grammar{{"reset", "reset SLOT.PARAM", "Gives a parameter its default again"}, &Parser::reset},
    Grammar{{"use", "use SLOT MODEL [PARAM=VALUE...]",
             "Swaps a slot's model; a new slot takes after=SLOT. With SLOT alone, reads its files anew"},
            &Parser::use},
    Grammar{{"print", "print EXPR", "Prints a Lua expression"}, &Parser::print},
    Grammar{{"map", "map [FIELD] [TABLE.FIELD]...",
             "Draws the map by a field of square, province or civ, and agents by theirs"},
            &Parser::map},
    Grammar{{"save", "save PATH", "Writes a save"}, &Parser::save},
    Grammar{{"stop", "stop", "Ends the game after this turn"}, &Parser::stop},
    Grammar{{"step", "step [N]", "Plays N turns"}},
    Grammar{{"until", "until EXPR", "Plays until a condition holds"}},
    Grammar{{"why", "why TABLE ROW FIELD [TURN | A..B]",
             "Says which models changed a value; --depth N follows it back, and --event KIND asks about an event"}},
    Grammar{{"undo", "undo", "Takes back the last command that changed anything"}},
    Grammar{{"rewind", "rewind TURN", "Goes back to the end of that turn, and forgets all that came later"}},
    Grammar{{"write", "write PATH", "Writes this game, with every edit, as a scenario"}},
    Grammar{{"help", "help [COMMAND]", "Explains the commands"}},
    Grammar{{"quit", "quit", "Leaves"}}};

const Grammar& grammar_of(std::string_view name) {
  Names known;
  for (const Grammar& each : grammar)
    if (known.emplace_back(each.verb.name) == name) return each;
  throw bad_input("unknown command '{}'{}", name, suggestion(name, known));
}

Command::Action Parser::parse() {
  const Grammar& found = grammar_of(words_.next("a command").text);
  if (found.parse == nullptr)
    throw bad_input("{} is for the console; a script runs between turns, by at, every and when", found.verb.name);
  words_.usage = found.verb.usage;
  return (this->*found.parse)();
}

} // namespace

const std::vector<Verb>& verbs() {
  static const std::vector<Verb> all = [] {
    std::vector<Verb> listed(grammar.size());
    std::transform(grammar.begin(), grammar.end(), listed.begin(), [](const Grammar& each) { return each.verb; });
    return listed;
  }();
  return all;
}

const Verb& find_verb(std::string_view name) { return grammar_of(name).verb; }

bool names_world(const std::string& table, const Aliases& aliases) {
  const auto alias = aliases.find(table);
  return (alias != aliases.end() ? alias->second : table) == "world";
}

Command parse_command(const Line& line, const Aliases& aliases) {
  try {
    return {Parser{line, aliases}.parse(), line};
  } catch (const Error& error) {
    throw error.with(line.hint).at(line.place);
  }
}

std::optional<Command> parse_if(const Line& line, const Names& verb_names) {
  if (!contains(verb_names, line.text.substr(0, line.text.find_first_of(" \t")))) return std::nullopt;
  return parse_command(line, {});
}

Setting typed_setting(const std::string& key, const std::string& value, const Place& place) {
  const bool is_yaml = value.find_first_of("[{\"'") == 0;
  return Setting::of(key, is_yaml ? value : value.substr(0, value.find(" # ")), place);
}

std::optional<Setting> setting_in(const Line& line) {
  const std::optional<Command> command = parse_if(line, {"use", "set"});
  return command && command->as<Set>() != nullptr ? std::optional{command->as<Set>()->setting} : std::nullopt;
}

} // namespace clashlab
