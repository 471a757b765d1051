// Parses the command line, and turns errors into exit statuses.
#include <cstring>
#include <unistd.h>

#include "base/command_line.hpp"
#include "base/sorting.hpp"
#include "cli/command.hpp"
#include "cli/process.hpp"

namespace clashlab::cli {
namespace {

const Option plugin_path{"--plugin-path", "DIR", "Look for models here too, as in CLASHLAB_PLUGIN_PATH",
                         Option::Count::many};

std::vector<Command> all_commands() {
  return {run_command(),        check_command(),   test_command(),    models_command(), schema_command(),
          export_command(),     map_command(),     serve_command(),   deity_command(),  why_command(),
          diff_command(),       compare_command(), explain_command(), sweep_command(),  tune_command(),
          tournament_command(), exploit_command(), merge_command(),   new_command(),    verify_command(),
          tape_command(),       replay_command(),  empire_command()};
}

void add_option(CommandLine& line, const Option& option, Arguments& arguments) {
  using Count = Option::Count;
  Names& values = arguments.given[option.name];
  const auto note_flag = [&values] { values.emplace_back("true"); };
  if (option.count == Count::flag) return line.add_flag(option.name, note_flag, option.help);
  const bool takes_several = option.value.ends_with("..."); // the help then prints dots of its own
  line.add_words(option.name, values, option.count == Count::many || option.count == Count::required_many, option.help)
      .value_name(takes_several ? option.value.substr(0, option.value.size() - 3) : option.value)
      .several_words(takes_several)
      .required(option.count == Count::required || option.count == Count::required_many);
}

std::string examples_of(const Names& examples) { return "Examples:\n  clashlab " + joined(examples, "\n  clashlab "); }

Names family_tools() {
  Names families;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator{installation() / "bin", absent})
    if (file.filename().string().starts_with("clashlab-")) families.push_back(file.filename().string().substr(9));
  sort_ascending(families);
  return families;
}

/// As git does: `clashlab civ2` is the program clashlab-civ2, beside this one or on the PATH.
[[noreturn]] void run_family_tool(char** argv, Names known) {
  const std::string name = argv[1];
  std::string program = "clashlab-" + name;
  argv[1] = program.data();
  if (is_identifier(name)) {
    execv((installation() / "bin" / program).c_str(), argv + 1);
    execvp(program.c_str(), argv + 1);
  }
  for (const std::string& family : family_tools()) known.push_back(family);
  throw bad_input("unknown command '{}'{}", name, suggestion(name, known));
}

Error unknown_argument(const Command& command, const std::string& extra) {
  Names known{plugin_path.name};
  for (const Option& option : command.options)
    if (option.name.starts_with('-')) known.push_back(option.name);
  if (!extra.starts_with('-'))
    return bad_input("'{}' is one argument too many; see clashlab {} --help", extra, command.name);
  const std::string flag = extra.substr(0, extra.find('='));
  return bad_input("{} has no option '{}'{}", command.name, flag, suggestion(flag, known));
}

Status run_program(int argc, char** argv) {
  const std::vector<Command> commands = all_commands();
  Arguments arguments;
  CommandLine line{"clashlab", "Clashlab: swap one model of a strategy game, and see what it changed."};
  line.set_version("clashlab " CLASHLAB_VERSION);
  add_option(line, plugin_path, arguments);
  Names known;
  std::vector<CommandLine> command_lines;
  for (const Command& command : commands) {
    CommandLine& own = command_lines.emplace_back(line.add_command(known.emplace_back(command.name), command.summary));
    for (const Option& option : command.options) add_option(own, option, arguments);
    add_option(own, plugin_path, arguments);
    own.set_footer(examples_of(command.examples));
    own.allow_unknown_words();
  }
  line.set_footer("Tools for other games' files: " + joined(family_tools()) + "\n\n" +
                  examples_of({"serve clash", "run clash --turns 500 --set research=basic.research",
                               "compare clash --vary research=clash.research,clash.tech_levels --seeds 30",
                               "explain clash --turns 100 --vary research.cost=1,0.5 --metric population",
                               "exploit wealth-race --out found"}));
  if (argc > 1 && argv[1][0] != '-' && !contains(known, argv[1])) run_family_tool(argv, known);
  if (const auto status = line.parse(argc, argv)) return static_cast<Status>(*status);
  for (std::size_t place = 0; place < commands.size(); ++place) {
    if (!command_lines[place].was_given()) continue;
    if (const Names extras = line.unknown_words(); !extras.empty()) throw unknown_argument(commands[place], extras[0]);
    return commands[place].run(arguments);
  }
  complain(line.help());
  return Status::bad_input;
}

} // namespace
} // namespace clashlab::cli

int main(int argc, char** argv) {
  using namespace clashlab;
  cli::set_up_process();
  try {
    const Status status = cli::run_program(argc, argv);
    if (std::fflush(stdout) != 0) throw bad_input("cannot write the result: {}", std::strerror(errno));
    return static_cast<int>(status);
  } catch (const Error& error) {
    cli::complain(error.what());
    return static_cast<int>(error.status());
  } catch (const std::bad_alloc&) {
    std::fputs("out of memory\n", stderr);
    return static_cast<int>(Status::model_failed);
  } catch (const std::exception& error) {
    cli::complain(error.what());
    return static_cast<int>(Status::bad_input);
  }
}
