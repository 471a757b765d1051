#include "base/command_line.hpp"

#include <CLI/CLI.hpp>

namespace clashlab {

using Option = CommandLine::Option;

Option& Option::required(bool is_required) { return option_->required(is_required), *this; }
Option& Option::value_name(const std::string& name) { return option_->type_name(name), *this; }
Option& Option::several_words(bool takes) {
  if (takes) option_->expected(1, -1)->allow_extra_args();
  return *this;
}
Option& Option::within(int min, int max) { return option_->check(CLI::Range{min, max}), *this; }
Option& Option::show_default() { return option_->capture_default_str(), *this; }
Option& Option::needs(const Option& other) { return option_->needs(other.option_), *this; }
Option& Option::excludes(const Option& other) { return option_->excludes(other.option_), *this; }
Option& Option::split_at_commas() { return option_->delimiter(','), *this; }
Option& Option::one_word_at_a_time() { return option_->allow_extra_args(false), *this; }

CommandLine::CommandLine(const std::string& program, const std::string& summary)
    : app_{std::make_shared<CLI::App>(summary, program)} {
  app_->require_subcommand(0, 1);
}

CommandLine CommandLine::add_command(const std::string& name, const std::string& summary) {
  return CommandLine{std::shared_ptr<CLI::App>{app_, app_->add_subcommand(name, summary)}};
}

Option CommandLine::add_option(const std::string& name, Target target, const std::string& help) {
  return Option{std::visit([&](auto* value) { return app_->add_option(name, *value, help); }, target)};
}

Option CommandLine::add_words(const std::string& name, Words& words, bool repeatable, const std::string& help) {
  const auto take = [&words](const CLI::results_t& given) {
    return words.insert(words.end(), given.begin(), given.end()), true;
  };
  CLI::Option* added = app_->add_option(name, take, help);
  added->multi_option_policy(repeatable ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::TakeLast);
  if (repeatable && !name.starts_with('-')) added->expected(1, -1)->allow_extra_args();
  return Option{added};
}

void CommandLine::add_flag(const std::string& name, bool& flag, const std::string& help) {
  app_->add_flag(name, flag, help);
}

void CommandLine::add_flag(const std::string& name, std::function<void()> on_given, const std::string& help) {
  app_->add_flag_callback(name, std::move(on_given), help);
}

void CommandLine::set_version(const std::string& version) { app_->set_version_flag("--version", version); }
void CommandLine::set_footer(const std::string& footer) { app_->footer(footer); }
void CommandLine::allow_unknown_words() { app_->allow_extras(); }

std::optional<int> CommandLine::parse(int argc, char** argv) {
  constexpr int bad_input = 2;
  try {
    app_->parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return app_->exit(error) == 0 ? 0 : bad_input;
  }
}

bool CommandLine::was_given() const { return app_->parsed(); }
CommandLine::Words CommandLine::unknown_words() const { return app_->remaining(true); }
std::string CommandLine::help() const { return app_->help(); }

} // namespace clashlab
