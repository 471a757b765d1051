// What a tuning has shown.
#include "lab/balance/tuning.hpp"

namespace clashlab::lab {

const char* name_of(Tuning::Verdict verdict) {
  return std::array{"met", "undecided", "missed"}[static_cast<int>(verdict)];
}

Tuning::Verdict Tuning::Check::verdict() const {
  const double least = target.value - leeway;
  const double most = target.value + leeway;
  if (unseen.high < least || unseen.low > most) return Verdict::missed;
  return unseen.count == seeds && unseen.low >= least && unseen.high <= most ? Verdict::met : Verdict::undecided;
}

std::string Tuning::Check::in_words() const {
  if (verdict() != Verdict::undecided) return name_of(verdict());
  if (unseen.count < seeds) return fmt::format("undecided: {} of {} runs gave no number", seeds - unseen.count, seeds);
  // The interval must shrink until it clears the nearer edge, and twice --seeds are played.
  const double room = std::abs(leeway - std::abs(unseen.mean - target.value));
  const double needed = std::ceil(seeds / 2.0 * std::pow((unseen.high - unseen.low) / 2 / room, 2));
  return needed < 1e5 ? fmt::format("undecided: about {} --seeds might settle it",
                                    exact(*parse_number(fmt::format("{:.1e}", std::max<double>(needed, seeds)))))
                      : "undecided";
}

Tuning::Verdict Tuning::verdict() const { return std::ranges::max(checks, {}, &Check::verdict).verdict(); }

const char* Tuning::finding() const {
  if (met()) return "This meets the targets";
  if (verdict() == Verdict::undecided)
    return "This is the nearest, but the runs do not show whether it meets the targets";
  const bool was_luck = std::ranges::all_of(
      checks, [](const Check& check) { return std::abs(check.searched.mean - check.target.value) <= check.leeway; });
  return was_luck ? "This met the targets only on the seeds of the search; try more --seeds"
                  : "Nothing that was tried meets the targets. The nearest";
}

std::string Tuning::text(const Results& results) const {
  const Plan& plan = results.plan;
  std::string flags;
  for (const Setting& setting : winner) flags += " --set " + shell_word(setting.text());
  const auto mean = [](const Summary& summary) {
    return figure(summary.mean) + " [" + counted(summary.count, "run") + "]";
  };
  std::vector<Names> lines{{"metric", "target", "in the search", "on unseen seeds", "95% interval", "verdict"}};
  for (const Check& check : checks)
    lines.push_back({check.target.metric, figure(check.target.value) + " ±" + figure(check.leeway),
                     mean(check.searched), mean(check.unseen),
                     figure(check.unseen.low) + " to " + figure(check.unseen.high), check.in_words()});
  return printable(fmt::format("{}: {} tried, on {} seeds each\n\n{}{}:\n  {}{}\n\n", plan.name,
                               counted(plan.arm_count(), "setting"), plan.seeds, results.notes_text(), finding(),
                               plan.replay, flags)) +
         aligned(lines);
}

} // namespace clashlab::lab
