// A comparison in words and tables.
#include <algorithm>

#include "lab/statistics/comparison.hpp"
#include "lab/statistics/sequence.hpp"
#include "session/save_path.hpp"

namespace clashlab::lab {
namespace {

std::string with_sign(double value) { return (value > 0 ? "+" : "") + figure(value, 3); }

/// A rate is shown in hundredths.
double as_shown(const Effect& effect, double value) { return effect.is_rate ? 100 * value : value; }
const char* gap_unit(const Effect& effect) { return effect.is_rate ? " points" : ""; }

std::string mean_text(const Effect& effect, double mean) {
  return effect.is_rate && !std::isnan(mean) ? figure(100 * mean, 3) + "%" : figure(mean);
}

std::string reach_text(const Effect& effect, double reach) {
  return "±" + rounded(as_shown(effect, reach), 2) + gap_unit(effect);
}

std::string size_of(const Effect& effect) {
  if (effect.is_rate)
    return fmt::format(" ({} against {})", mean_text(effect, effect.mean), mean_text(effect, effect.baseline));
  return effect.baseline > 0 && effect.mean >= 0 && effect.difference != 0
             ? fmt::format(" ({}%)", with_sign(*parse_number(rounded(100 * effect.difference / effect.baseline, 2))))
             : "";
}

std::string doubt(const Effect& effect) {
  if (effect.pairs >= 2 && effect.pairs < least_sequential_seeds && std::isnan(effect.p) && !std::isnan(effect.margin))
    return fmt::format("--seeds auto needs {} pairs with a value; raise --max-seeds", least_sequential_seeds);
  if (effect.pairs < 2 || std::isnan(effect.p)) return "too few pairs of runs gave a value";
  if (effect.deviation == 0 && effect.difference == 0) return "the same on every seed";
  if (!std::isnan(effect.margin))
    return fmt::format("it may be 0, and may be past {}; raise --max-seeds or --margin",
                       reach_text(effect, effect.margin));
  std::string seen = effect.deviation == 0 ? "the same gap on every seed"
                                           : reach_text(effect, effect.detectable) + " could have been seen";
  if (!(effect.seeds_needed < 1e5)) return seen;
  return fmt::format("{}; about {} seeds would settle it", seen,
                     exact(*parse_number(fmt::format("{:.1e}", effect.seeds_needed))));
}

std::string gist(const Effect& effect) {
  return effect.verdict() + (effect.has_direction() ? size_of(effect) : " within " + reach_text(effect, effect.margin));
}

std::string pairs_note(const Plan& plan, const Effect& effect) {
  return effect.pairs < plan.seeds ? fmt::format(" [{} pairs]", effect.pairs) : "";
}

/// Of effects that share an arm and a turn.
std::string finding(const Plan& plan, const std::vector<const Effect*>& effects) {
  Names found;
  for (const Effect* effect : effects)
    if (effect->is_decided()) found.push_back(effect->metric + " is " + gist(*effect) + pairs_note(plan, *effect));
  if (std::ranges::all_of(effects, [](const Effect* effect) { return std::isnan(effect->p); }))
    return "too few pairs of runs gave a value to judge by.";
  const auto identical = std::ranges::count_if(effects, [](const Effect* effect) { return is_identical(*effect); });
  if (identical == std::ssize(effects)) return "the arms are identical on every seed.";
  if (found.empty()) return "no difference stands out from luck.";
  const auto more = [](std::ptrdiff_t count, const char* what) {
    if (count == 0) return std::string{};
    return count == 1 ? fmt::format("; one more is {}", what) : fmt::format("; {} more are {}", count, what);
  };
  return listed(found) + more(std::ssize(effects) - std::ssize(found) - identical, "undecided") +
         more(identical, "identical") + ".";
}

std::string change_text(const Plan& plan, int arm) {
  if (plan.question.tries)
    return fmt::format("With `{}` in place of doing nothing", joined(split(plan.label(arm), '\n'), "; "));
  const bool one_key = plan.keys.size() == (plan.question.levels > 0 ? 2 : 1);
  return fmt::format("With {}{} in place of {}", one_key ? plan.keys[0] + "=" : "", plan.label(arm), plan.label(0));
}

/// "at turn 50 with cost=2", or what there is of it.
std::string occasion(const Plan& plan, const Effect& effect) {
  Names parts;
  if (effect.turn >= 0) parts.push_back(fmt::format("turn {}", effect.turn));
  if (plan.question.levels > 0) parts.push_back(plan.keys.back() + "=" + level_of(plan, effect));
  return joined(parts, " with ");
}

std::string crossing_text(const Plan& plan, const Crossing& crossing) {
  const auto side = [](const Effect& effect) { return effect.difference > 0 ? "higher" : "lower"; };
  const auto& [before, after, near, sure] = crossing;
  return fmt::format("In {}{} the two {}{}: this arm {} {} at {}={}, and {} at {}.", before.metric,
                     before.turn >= 0 ? fmt::format(" at turn {}", before.turn) : "", sure ? "cross" : "may cross",
                     std::isnan(near) ? "" : " near " + rounded(near, 2), sure ? "is" : "seems", side(before),
                     plan.keys.back(), level_of(plan, before), side(after), level_of(plan, after));
}

std::string effect_table(const Plan& plan, const std::vector<Effect>& effects, int arm) {
  std::vector<Names> lines{{"metric"}};
  if (!plan.question.turns.empty()) lines[0].emplace_back("turn");
  if (plan.question.levels > 0) lines[0].push_back(plan.keys.back());
  lines[0].insert(lines[0].end(), {"baseline", "this arm", "difference", "95% interval", "p", "verdict"});
  const Effect* above = nullptr;
  for (const Effect& each : effects) {
    if (!is_of_arm(plan, each, arm)) continue;
    Names& line = lines.emplace_back(Names{above != nullptr && above->metric == each.metric ? "" : each.metric});
    if (each.turn >= 0) line.push_back(std::to_string(each.turn));
    if (plan.question.levels > 0) line.push_back(level_of(plan, each));
    line.insert(line.end(),
                {mean_text(each, each.baseline), mean_text(each, each.mean),
                 with_sign(as_shown(each, each.difference)) + gap_unit(each),
                 with_sign(as_shown(each, each.low)) + " to " + with_sign(as_shown(each, each.high)),
                 each.p < 0.001 ? "<0.001" : figure(each.p, 2),
                 (is_identical(each) ? "identical on every seed" : in_words(each)) + pairs_note(plan, each)});
    above = &each;
  }
  return aligned(lines);
}

std::string heading(const Plan& plan) {
  return fmt::format("{}: {} arms{} on {} seeds{}\n", plan.name, plan.arm_count() / plan.levels(),
                     plan.question.levels > 0 ? " at " + counted(plan.levels(), "level") : "", plan.seeds,
                     !plan.question.is_sequential()          ? ""
                     : plan.seeds < plan.question.most_seeds ? ", which were enough"
                                                             : ", which is --max-seeds");
}

} // namespace

std::string in_words(const Effect& effect) {
  if (!effect.is_decided()) return effect.verdict() + (": " + doubt(effect));
  if (std::isnan(effect.assumed_largest)) return gist(effect);
  return gist(effect) + ": if no rare pair differs by more than " + rounded(effect.assumed_largest, 2);
}

Names verdicts_on(const Results& results, const Comparison& comparison, int arm) {
  const Plan& plan = results.plan;
  std::map<std::pair<int, int>, std::vector<const Effect*>> by_occasion;
  for (const Effect& effect : comparison.effects)
    if (is_of_arm(plan, effect, arm)) by_occasion[{effect.turn, effect.arm}].push_back(&effect);
  if (occasion(plan, comparison.effects[0]).empty())
    return {change_text(plan, arm) + ", " + finding(plan, by_occasion.begin()->second)};
  Names sentences{change_text(plan, arm) + ":"};
  for (const auto& [when, effects] : by_occasion)
    sentences.push_back("At " + occasion(plan, *effects[0]) + ", " + finding(plan, effects));
  for (const Crossing& crossing : comparison.crossings)
    if (is_of_arm(plan, crossing.before, arm)) sentences.push_back(crossing_text(plan, crossing));
  return sentences;
}

Names replay_commands(const Results& results, const Comparison& comparison) {
  const Plan& plan = results.plan;
  const std::uint64_t seed = plan.first_seed + comparison.typical_seed;
  return {plan.replay_command(plan.baseline_of(comparison.typical_arm), seed) + " --out a",
          plan.replay_command(comparison.typical_arm, seed) + " --out b",
          fmt::format("clashlab diff a/{0} b/{0}", final_save)};
}

std::string comparison_text(const Results& results, const Comparison& comparison) {
  std::string text = heading(results.plan) + "\n" + results.notes_text();
  if (results.succeeded == 0) return printable(text) + results.missing_text();
  for (const int arm : compared_arms(results.plan)) {
    for (const std::string& sentence : verdicts_on(results, comparison, arm)) text += paragraph(sentence);
    text += "\n" + effect_table(results.plan, comparison.effects, arm) + "\n";
  }
  if (results.missing() > 0) text += results.missing_text() + "\n";
  if (std::ranges::all_of(comparison.effects, [](const Effect& each) { return each.pairs == 0; }))
    return printable(text.substr(0, text.size() - 1));
  return printable(text + "To look into a typical pair, with diff and why:\n  " +
                   joined(replay_commands(results, comparison), "\n  ") + "\n");
}

} // namespace clashlab::lab
