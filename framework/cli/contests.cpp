#include "cli/contests.hpp"

namespace clashlab::cli {
namespace {

/// Raised when the games' endings come to be packed or found otherwise.
constexpr int contest_format = 1;

} // namespace

std::vector<Option> contest_options(const std::vector<Option>& own) {
  std::vector<Option> all = experiment_options(own);
  std::erase_if(all, [](const Option& option) { return option.name == "--from" || option.name == "--rewind"; });
  all[0] = options::scenario;
  return all;
}

lab::Arena arena_for(const Arguments& arguments, const std::vector<lab::Player>& players) {
  return {arguments.text("SCENARIO"), settings_of(arguments), players, session_options(arguments),
          limits_of(arguments)};
}

lab::JobLog log_for(const std::string& command, const lab::Arena& arena, const Arguments& arguments) {
  Names inputs = arena.files();
  inputs.push_back(arguments.text("SCENARIO"));
  return {arguments.text("--out"), hash_of(fmt::format("{} {}", command, contest_format), arena.fingerprint),
          arguments.has("--overwrite"), inputs, limits_of(arguments)};
}

std::string notes_text(const lab::Referee& referee) {
  const Names notes = referee.notes();
  return notes.empty() ? "" : printable(joined(notes, "\n")) + "\n\n";
}

} // namespace clashlab::cli
