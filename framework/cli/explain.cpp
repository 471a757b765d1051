#include "cli/experiments.hpp"
#include "report/explain_report.hpp"

namespace clashlab::cli {
namespace {

constexpr std::size_t most_guesses = 100;

/// Raised when the jobs' answers come to be packed or found otherwise.
constexpr int explain_format = 2;

/// Asked first, since the runner's own refusals would speak of compare and its flags.
void require_a_change(const Arguments& arguments) {
  const bool is_given = arguments.has("--vary")
                            ? arguments.text("--vary").find(',') != std::string::npos
                            : !lab::Experiment{lab::Kind::compare, arguments.text("SCENARIO")}.variations.empty();
  if (!is_given) throw bad_input("explain needs --vary with two values, as --vary research.cost=1,0.5");
}

void require_two_arms(const lab::Runner& runner) {
  if (runner.plan.question.tries) throw bad_input("explain takes --vary, and this experiment tries commands");
  if (!runner.experiment.from.empty())
    throw bad_input("explain plays whole games, so its experiment cannot fork a save");
  if (runner.plan.keys.size() != 1 || runner.plan.arm_count() != 2)
    throw bad_input("explain takes one key with two values, as --vary research.cost=1,0.5; these make {} arms",
                    runner.plan.arm_count());
}

lab::Inquiry inquiry_of(const Arguments& arguments, const lab::Runner& runner) {
  const auto make = [&runner](int arm, std::uint64_t seed) {
    return runner.construct({runner.experiment.variations[0].corners()[arm],
                             Setting::of("seed", std::to_string(seed), Place::named("--seed"))});
  };
  lab::Inquiry inquiry{make, static_cast<int>(runner.plan.metric_place(arguments.text("--metric"))),
                       runner.plan.first_seed};
  if (arguments.all("--through").size() > most_guesses)
    throw bad_input("give --through at most {} times", most_guesses);
  for (const std::string& text : arguments.all("--through"))
    inquiry.through.push_back(at_place("--through " + text, [&] { return lab::Block::parse(text); }));
  inquiry.budget = arguments.whole("--budget", inquiry.usual_budget(), lab::Inquiry::least_budget, 100'000);
  if (inquiry.first_seed + inquiry.budget > largest_seed)
    throw bad_input("the seeds from {} on would pass the largest, {}", inquiry.first_seed, largest_seed);
  return inquiry;
}

std::string question_as_typed(const Arguments& arguments) {
  std::string text = "clashlab explain " + shell_word(arguments.text("SCENARIO"));
  for (const std::string flag : {"--vary", "--metric", "--set", "--turns", "--seed", "--plugin-path"})
    for (const std::string& value : arguments.all(flag)) text += " " + flag + " " + shell_word(value);
  return text;
}

Status explain(const Arguments& arguments) {
  if (!arguments.has("--metric")) throw bad_input("explain needs --metric, as --metric population");
  if (split(joined(arguments.all("--metric"), ","), ',').size() != 1)
    throw bad_input("explain takes one metric at a time");
  require_a_change(arguments);
  const std::unique_ptr<lab::Runner> runner = prepare_runner(lab::Kind::compare, arguments, 2);
  require_two_arms(*runner);
  const lab::Plan& plan = runner->plan;
  const lab::Inquiry inquiry = inquiry_of(arguments, *runner);
  const std::string question =
      fmt::format("explain {} {} {}", explain_format, arguments.text("--metric"), joined(arguments.all("--through")));
  lab::JobLog log{arguments.text("--out"),
                  hash_of(question, plan.fingerprint),
                  arguments.has("--overwrite"),
                  {runner->experiment.scenario},
                  limits_of(arguments)};
  lab::Explanation found;
  with_progress(log, inquiry.budget, [&] { found = lab::explain(inquiry, log); });
  const lab::Telling telling{found, plan.metrics[inquiry.metric], plan.keys[0] + "=" + plan.arms[1][0], plan.arms[0][0],
                             question_as_typed(arguments)};
  Names notes = plan.notes;
  if (found.failed_pairs > 0)
    notes.push_back(fmt::format("{} pairs failed with nothing blocked, and are left out; {}", found.failed_pairs,
                                found.first_failure));
  if (log.output() != nullptr) report::write_explanation(*log.output(), telling, plan.name, notes);
  log.commit();
  if (arguments.has("--json")) {
    say(report::explanation_json(telling).set("notes", notes).pretty());
  } else {
    say(printable(joined(notes, "\n")) + (notes.empty() ? "" : "\n\n") + telling.text());
  }
  return found.failed_pairs > 0 ? Status::model_failed : Status::done;
}

} // namespace

Command explain_command() {
  std::vector<Option> all = experiment_options(
      {{"--vary", "K=A,B", "The change: from the baseline A to B", Option::Count::many},
       {"--metric", "NAME", "The metric whose difference is to be explained", Option::Count::many},
       {"--through", "LINK",
        "Test only this: TABLE.FIELD, event:KIND or order:KIND; join links with + to block them together",
        Option::Count::many},
       {"--budget", "RUNS", "Play at most this many games; 1600 by default, and with --through enough for 100 seeds"}});
  std::erase_if(all, [](const Option& option) { return option.name == "--from" || option.name == "--rewind"; });
  all[0].help = "A scenario or an experiment: a YAML file, or a bundled name";
  all[0].count = Option::Count::required;
  return {"explain",
          "Find the paths by which a change moves a metric, and the share of each",
          {"explain study.yaml --vary weariness=none,./weariness.lua --metric leader_share --out cause",
           "explain clash --turns 100 --vary research.cost=1,0.5 --metric population --through civ.tech"},
          all,
          explain};
}

} // namespace clashlab::cli
