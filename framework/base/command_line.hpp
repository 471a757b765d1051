// The command line of a program. It keeps CLI11's heavy header out of every file but one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace clashlab {

/// A handle on a program's options, or on those of one of its commands. At most one command may be given.
class CommandLine {
public:
  class Option {
  public:
    explicit Option(CLI::Option* option) : option_{option} {}

    Option& required(bool is_required = true);
    /// What the help calls its value.
    Option& value_name(const std::string& name);
    /// It takes all the words up to the next option.
    Option& several_words(bool takes);
    Option& within(int min, int max);
    Option& show_default();
    Option& needs(const Option& other);
    Option& excludes(const Option& other);
    Option& split_at_commas();
    /// A list would otherwise take all the words that follow it.
    Option& one_word_at_a_time();

  private:
    CLI::Option* option_;
  };

  using Words = std::vector<std::string>;
  /// Where `parse` puts a value.
  using Target =
      std::variant<std::string*, int*, std::optional<std::string>*, std::optional<int>*, Words*, std::vector<int>*>;

  CommandLine(const std::string& program, const std::string& summary);

  CommandLine add_command(const std::string& name, const std::string& summary);
  /// The name is "--seed", or "FILE" for one that goes by its place.
  Option add_option(const std::string& name, Target target, const std::string& help);
  /// Adds its values, as typed, to those in `words`; if it is not `repeatable`, only the last.
  Option add_words(const std::string& name, Words& words, bool repeatable, const std::string& help);
  void add_flag(const std::string& name, bool& flag, const std::string& help);
  void add_flag(const std::string& name, std::function<void()> on_given, const std::string& help);
  void set_version(const std::string& version);
  /// Commands that are added afterwards begin with the same.
  void set_footer(const std::string& footer);
  /// Leaves what it does not know to `unknown_words`, and does not refuse it.
  void allow_unknown_words();

  /// An exit status if nothing is left to do, as it has printed the help or a complaint.
  std::optional<int> parse(int argc, char** argv);
  bool was_given() const;
  Words unknown_words() const;
  std::string help() const;

private:
  explicit CommandLine(std::shared_ptr<CLI::App> app) : app_{std::move(app)} {}

  std::shared_ptr<CLI::App> app_;
};

} // namespace clashlab
