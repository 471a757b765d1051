#include "kit/verify.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"

namespace clashlab::cli {
namespace {

std::string verdict_text(const kit::Verdict& verdict) {
  std::string text = verdict.setting + "\n";
  for (const kit::Verdict::Check& check : verdict.checks) {
    text += fmt::format("  {} {}\n", check.faults.empty() ? "ok  " : "FAIL", check.claim);
    for (const std::string& fault : check.faults) text += fmt::format("         {}\n", fault);
  }
  if (!verdict.idle_params.empty())
    text += "Parameters that had no effect in this game: " + wrapped(verdict.idle_params, 2) + "\n";
  for (const std::string& note : verdict.notes) text += note + "\n";
  if (verdict.passed()) text += "It passes every check.\n";
  return printable(text);
}

std::string verdict_json(const kit::Verdict& verdict) {
  Json checks = Json::array();
  for (const kit::Verdict::Check& check : verdict.checks)
    checks.add(Json::object({{"check", check.name}, {"passed", check.faults.empty()}, {"faults", check.faults}}));
  return Json::object({{"passed", verdict.passed()},
                       {"checks", checks},
                       {"no_effect", verdict.idle_params},
                       {"notes", verdict.notes},
                       {"warnings", wiring::warnings_json(verdict.loose_ends)}})
      .pretty();
}

void require_a_model(const std::string& name) {
  if (name == "none") throw bad_input("none is no model: it leaves a slot empty");
  const auto is_it = [&](const auto& each) { return each.first == name; };
  if (name.ends_with(".yaml") || name.ends_with(".yml") || std::ranges::any_of(bundled({"stacks", "scenarios"}), is_it))
    throw bad_input("{} is a scenario, and verify takes one of its models: clashlab verify MODEL --in {}", name,
                    shell_word(name));
}

bool can_be_found(const kit::VerifyOptions& options) {
  std::error_code unreadable;
  Names complaints;
  return fs::exists(options.model, unreadable) || options.catalog->all(complaints).contains(options.model);
}

kit::Verdict verdict_on(const kit::VerifyOptions& options) {
  try {
    return kit::verify(options);
  } catch (const Error& error) {
    if (error.status() != Status::bad_input || !options.scenario.empty() || !can_be_found(options)) throw;
    throw error.with("\nIf the model needs a game of your own, name that with --in SCENARIO; "
                     "if it needs another model, add that with --set SLOT=MODEL.");
  }
}

Status verify(const Arguments& arguments) {
  require_a_model(arguments.text("MODEL"));
  const lab::Limits limits{arguments.whole("--jobs", Threads::cores(), 1, 1000),
                           static_cast<double>(arguments.whole("--timeout", 120, 0))};
  const kit::Verdict verdict = verdict_on({arguments.text("MODEL"), arguments.text("--slot"), arguments.text("--in"),
                                           settings_of(arguments), session_options(arguments).catalog, limits});
  say(arguments.has("--json") ? verdict_json(verdict) : verdict_text(verdict));
  warn_of(verdict.loose_ends);
  return verdict.passed() ? Status::done : Status::check_failed;
}

} // namespace

Command verify_command() {
  return {"verify",
          "Put a model through the contract tests",
          {"verify basic.economy", "verify mine.economy --plugin-path build/plugins",
           "verify ./weariness.lua --in my.yaml --turns 200"},
          {{"MODEL", "", "A model's id, or its path", Option::Count::required},
           {"--slot", "SLOT", "The slot to try it in; the one that it is written for by default"},
           {"--in", "SCENARIO", "The game to try it in; by default a bundled one that suits it"},
           options::seed,
           {"--turns", "N", "Turns in each trial; 60 by default"},
           options::set,
           {"--jobs", "N", "Trials at a time"},
           {"--timeout", "SECONDS", "A trial fails after this long; 120 by default"},
           options::json},
          verify};
}

} // namespace clashlab::cli
