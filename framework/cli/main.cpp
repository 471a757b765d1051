// Parses the command line, and turns errors into exit statuses.
#include <cstring>
#include <unistd.h>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/process.hpp"

namespace clashlab::cli {
namespace {

const Option plugin_path{"--plugin-path", "DIR", "Look for models here too, as in CLASHLAB_PLUGIN_PATH",
                         Option::Count::many};

std::vector<Command> all_commands() {
  return {run_command(),  check_command(), test_command(), models_command(), schema_command(),  export_command(),
          map_command(),  deity_command(), why_command(),  diff_command(),   compare_command(), sweep_command(),
          tune_command(), merge_command(), new_command(),  verify_command(), tape_command(),    replay_command()};
}

void add_option(CLI::App& app, const Option& option, Arguments& arguments) {
  using Count = Option::Count;
  Names& values = arguments.given[option.name];
  if (option.count == Count::flag) {
    app.add_flag_callback(
        option.name, [&values] { values.emplace_back("true"); }, option.help);
    return;
  }
  const bool many = option.count == Count::many || option.count == Count::required_many;
  const auto take = [&values](const CLI::results_t& given) {
    return values.insert(values.end(), given.begin(), given.end()), true;
  };
  CLI::Option* added = app.add_option(option.name, take, option.help)->type_name(option.value);
  added->multi_option_policy(many ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::TakeLast);
  if (many && !option.name.starts_with('-')) added->expected(1, -1)->allow_extra_args();
  added->required(option.count == Count::required || option.count == Count::required_many);
}

std::string examples_of(const Names& examples) { return "Examples:\n  clashlab " + joined(examples, "\n  clashlab "); }

Names family_tools() {
  Names families;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator{installation() / "bin", absent})
    if (file.filename().string().starts_with("clashlab-")) families.push_back(file.filename().string().substr(9));
  std::sort(families.begin(), families.end());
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
  CLI::App app{"Clashlab: swap one model of a strategy game, and see what it changed.", "clashlab"};
  app.set_version_flag("--version", "clashlab " CLASHLAB_VERSION);
  app.require_subcommand(0, 1);
  add_option(app, plugin_path, arguments);
  Names known;
  for (const Command& command : commands) {
    CLI::App* sub = app.add_subcommand(known.emplace_back(command.name), command.summary);
    for (const Option& option : command.options) add_option(*sub, option, arguments);
    add_option(*sub, plugin_path, arguments);
    sub->footer(examples_of(command.examples))->allow_extras();
  }
  app.footer("Tools for other games' files: " + joined(family_tools()) + "\n\n" +
             examples_of({"run clash --turns 500", "run clash --set research=basic.research",
                          "compare clash --vary research=clash.research,clash.tech_levels --seeds 30"}));
  if (argc > 1 && argv[1][0] != '-' && !contains(known, argv[1])) run_family_tool(argv, known);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::done : Status::bad_input;
  }
  for (const Command& command : commands) {
    if (!app.got_subcommand(command.name)) continue;
    if (const Names extras = app.remaining(true); !extras.empty()) throw unknown_argument(command, extras[0]);
    return command.run(arguments);
  }
  complain(app.help());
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
