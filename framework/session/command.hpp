// The Deity's commands as values. They name tables, rows and fields, so one command suits every copy of a game.
#pragma once

#include <variant>

#include "scenario/loading.hpp"
#include "session/words.hpp"

namespace clashlab {

/// A name, an id, X,Y, X,Y..X,Y, * or Lua; nothing for the one row of `world`.
using Rows = std::optional<Word>;

struct Assignment {
  std::string field;
  std::optional<Word> value;
};

/// What is optional in a command may have been left untyped. Carrying it out then says so, after any earlier fault.
namespace commands {
struct Examine {
  std::string subject; ///< a table, a slot, "slot" with its name as the row, or "" for the game
  Rows rows = {};
  Names fields = {};
};
struct Dump {
  std::string table;
  Names fields;
};
struct Translate {
  Word civs;
  int x, y;
};
struct Print {
  std::string expression;
};
struct Map {
  std::string field;
};
struct Save {
  std::string path;
};

struct Edit {
  std::string table;
  Rows rows;
  std::vector<Assignment> assignments;
};
struct Hold {
  Edit edit;
};
struct Release {
  std::string table = {}; ///< "" for all
  Rows rows = {};
  std::string field = {};
};
struct Add {
  std::string table;
  std::vector<Assignment> assignments;
};
struct Remove {
  std::string table;
  Rows rows;
};
struct Fill {
  std::string table;
  std::string field;
  std::vector<double> values;
};
struct PullLever {
  Word civs;
  std::string name;
  Word value; ///< a number, Lua, or auto
};
struct ShowLevers {
  Rows civs = {};
  std::string name = {};
};
/// `set` and `use`.
struct Set {
  Setting setting;
};
/// `use SLOT` alone, which a Timeline turns into a Set.
struct Reload {
  std::string slot;
};
struct Reset {
  std::string key;
};
struct Stop {};
} // namespace commands

struct Command {
  using Kinds = std::variant<commands::Examine, commands::Dump, commands::Translate, commands::Print, commands::Map,
                             commands::Save, commands::Edit, commands::Hold, commands::Release, commands::Add,
                             commands::Remove, commands::Fill, commands::Set, commands::Reload, commands::Reset,
                             commands::Stop, commands::PullLever, commands::ShowLevers>;
  /// Copying so wide a variant is slow to compile, so that is done in one unit.
  struct Action : Kinds {
    using Kinds::Kinds;
    Action(const Action&);
    Action(Action&&) noexcept;
    Action& operator=(const Action&);
    Action& operator=(Action&&) noexcept;
    ~Action();
  };

  /// One that was never text. Its paths start from `where`, as they will when the journal is read again.
  Command(Action wanted, Place where);
  Command(Action wanted, Line typed);

  Action action;
  Line source; ///< its text is empty if it was never typed

  template <class Kind> const Kind* as() const { return std::get_if<Kind>(&action); }
  /// Such a command goes into the journal.
  bool changes_the_game() const;
  /// As it was typed, or else so that it parses to the same.
  std::string text() const;
};

/// A command's first word, with its help.
struct Verb {
  const char* name;
  const char* usage;
  const char* help;
};

/// Those of scripts, and then those that only a sitting has.
const std::vector<Verb>& verbs();
/// A name that is none of them is bad input.
const Verb& find_verb(std::string_view name);

/// Other names for tables; `world` takes no row, by whatever name.
using Aliases = std::map<std::string, std::string>;
bool names_world(const std::string& table, const Aliases& aliases);

/// Errors carry the line's place.
Command parse_command(const Line& line, const Aliases& aliases);
/// The command, if its verb is one of these. No other is read any further.
std::optional<Command> parse_if(const Line& line, const Names& verb_names);
/// As `set` takes it, where a comment may follow the value.
Setting typed_setting(const std::string& key, const std::string& value, const Place& place);
/// What a `use` or `set` sets; nothing for any other command.
std::optional<Setting> setting_in(const Line& line);
inline bool saves_the_game(const Line& line) { return parse_if(line, {"save"}).has_value(); }

} // namespace clashlab
