// A command of the program, described apart from the parser of command lines.
#pragma once

#include "session/session.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::cli {

struct Option {
  enum class Count { flag, one, many, required, required_many };

  std::string name; ///< "--seed", or "SCENARIO" for one that goes by its place
  std::string value;
  std::string help;
  Count count = Count::one;
};

class Arguments {
public:
  bool has(const std::string& name) const { return !all(name).empty(); }
  const Names& all(const std::string& name) const;
  /// "" if it was not given.
  std::string text(const std::string& name) const { return has(name) ? all(name).back() : ""; }
  int whole(const std::string& name, int otherwise, int min, int max = INT32_MAX) const;

  std::map<std::string, Names> given;
};

struct Command {
  std::string name;
  std::string summary;
  Names examples;
  std::vector<Option> options;
  Status (*run)(const Arguments&);
};

namespace options {
using Count = Option::Count;
inline const Option scenario{"SCENARIO", "", "A YAML file, or a bundled name such as clash", Count::required};
inline const Option save{"SAVE", "", "A save, or the folder that `run --out` wrote", Count::required};
inline const Option seed{"--seed", "N", "The seed, in place of the scenario's"};
inline const Option turns{"--turns", "N", "Play to this turn"};
inline const Option set{"--set", "K=V", "Change SLOT, SLOT.PARAM, SLOT.PARAM@CIV or a path such as world.width",
                        Count::many};
inline const Option threads{"--threads", "N", "Threads for the models' loops; the result is the same with any number"};
inline const Option json{"--json", "", "Print one JSON document in place of the table", Count::flag};
inline const Option rewind{"--rewind", "TURN", "With --from: go back to this turn of the save's history first"};
inline const Option overwrite{"--overwrite", "", "Allow replacing an earlier result", Count::flag};
} // namespace options

/// From --set, --seed and --turns.
std::vector<Setting> settings_of(const Arguments& arguments);
/// From --plugin-path and --threads. The script prints to standard output, unless JSON goes there.
SessionOptions session_options(const Arguments& arguments);
/// At turn 0 of the scenario, or at the turn of the save, unless it is to be rewound; either may be "".
std::unique_ptr<Session> open_session(const std::string& scenario, const std::string& save,
                                      const std::vector<Setting>& settings, const SessionOptions& options,
                                      Observer* observer = nullptr, std::optional<int> rewind = {});
/// Keeps other commands from writing the file. Bad input if one is, or if it is there and --overwrite was not given.
[[nodiscard]] std::unique_ptr<FileLock> claim_file(const fs::path& path, const Arguments& arguments);
/// Results go to standard output.
void say(std::string_view text);
void complain(std::string_view text);
void warn_of(const wiring::LooseEnds& ends);

Command run_command();
Command check_command();
Command models_command();
Command export_command();
Command map_command();
Command test_command();
Command deity_command();
Command serve_command();
Command empire_command();
Command why_command();
Command diff_command();
Command tape_command();
Command replay_command();
Command compare_command();
Command explain_command();
Command sweep_command();
Command tune_command();
Command tournament_command();
Command exploit_command();
Command merge_command();
Command new_command();
Command verify_command();
Command schema_command();

} // namespace clashlab::cli
