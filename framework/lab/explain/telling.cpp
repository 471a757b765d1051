#include "lab/explain/telling.hpp"

#include "lab/statistics/results.hpp"

namespace clashlab::lab {
namespace {

constexpr double nearly_all = 0.9;
constexpr double much = 0.3;
constexpr double many_effects = 3;
constexpr std::size_t most_named = 3;
constexpr std::size_t most_rows_in_doubt = 8;

std::string with_interval(const Share& share) {
  return fmt::format("{} ({}{})", percent(share.estimate.value), interval_text(share.estimate),
                     share.is_partial() ? ", partial" : "");
}

std::string effect_sentence(const Telling& telling) {
  const Explanation& found = telling.found;
  const Estimate& effect = found.effect;
  if (effect.seeds < 2)
    return fmt::format("Too few games gave {} a value to tell whether there is an effect.", telling.metric);
  if (effect.low == 0 && effect.high == 0)
    return fmt::format("{} left {} the same on all {} seeds, so there is no effect to explain.", telling.change,
                       telling.metric, effect.seeds);
  if (!found.decided)
    return fmt::format("The effect of {} on {} is undecided: {} ({} to {}) on {} seeds. A link has no share of an "
                       "effect that may not be there; try a larger --budget, a larger change, or fewer --turns.",
                       telling.change, telling.metric, rounded(effect.value, 3), rounded(effect.low, 3),
                       rounded(effect.high, 3), effect.seeds);
  const auto [least, most] = std::minmax({std::abs(effect.low), std::abs(effect.high)});
  return fmt::format("{}, in place of {}, {} {} by {} ({} to {}), from {}.", telling.change, telling.baseline,
                     effect.value > 0 ? "raises" : "lowers", telling.metric, rounded(std::abs(effect.value), 3),
                     rounded(least, 3), rounded(most, 3), rounded(found.baseline, 3));
}

bool carries_all(const Share* share) {
  return share != nullptr && share->estimate.value >= nearly_all && share->estimate.low > 0.75;
}

/// In the order of the first path.
std::string whole_sentence(const Explanation& found) {
  Names names;
  bool exactly = true;
  for (const Link& link : found.paths.empty() ? std::vector<Link>{} : found.paths[0].links) {
    if (!carries_all(found.share_of(link)) || contains(names, link.text())) continue;
    names.push_back(link.text());
    exactly = exactly && found.share_of(link)->estimate.low > 0.99;
  }
  return names.empty()
             ? ""
             : fmt::format("{} of it passes through {}.", exactly ? "All" : "Nearly all", joined(names, ", and then "));
}

std::string parts_sentence(const Explanation& found) {
  const std::vector<Link> told = found.paths.empty() ? std::vector<Link>{} : found.paths[0].links;
  Names parts;
  for (const Share& share : found.shares) {
    const Link& link = share.block.links[0];
    const bool told_of =
        share.block.links.size() == 1 && carries_all(&share) && std::count(told.begin(), told.end(), link) > 0;
    if (!share.carries() || told_of || parts.size() == most_named) continue;
    parts.push_back(fmt::format("{} takes away {}", share.block.text(), with_interval(share)));
  }
  return parts.empty() ? "" : "Blocking " + joined(parts, "; blocking ") + ".";
}

std::string together_sentence(const Explanation& found) {
  Names names;
  double singly = 0;
  for (const Link& link : found.together->block.links) {
    names.push_back(link.text());
    singly += found.share_of(link)->estimate.value;
  }
  const bool stand_in = singly < found.together->estimate.low / 2;
  return fmt::format("No one of {} explains much{}: blocking them together takes away {}.", listed(names),
                     stand_in ? ", as they stand in for each other" : " alone", with_interval(*found.together));
}

/// Where the links that were blocked leave most of the effect, or most of its way, unaccounted for.
std::string doubt_sentence(const Explanation& found) {
  if (found.together && found.together->carries()) return together_sentence(found);
  const auto explains_much = [](const Share& share) { return share.carries() && share.estimate.value >= much; };
  if (!found.wiring.through.empty() && found.shares.size() == 1 && !found.shares[0].carries() &&
      !found.shares[0].opposes())
    return fmt::format("Blocking {} {}: its share is {}.", found.shares[0].block.text(),
                       found.shares[0].is_cleared() ? "takes away little or none of it"
                                                    : "is not shown to take any of it away",
                       with_interval(found.shares[0]));
  if (std::none_of(found.shares.begin(), found.shares.end(), explains_much))
    return "No link that was blocked explains much of it.";
  const auto is_shown = [&](const Link& link) {
    return found.share_of(link) != nullptr && explains_much(*found.share_of(link));
  };
  const auto is_whole = [&](const Explanation::Path& path) {
    return std::all_of(path.links.begin(), path.links.end(), is_shown);
  };
  const bool only_ends = std::none_of(found.shares.begin(), found.shares.end(),
                                      [&](const Share& share) { return explains_much(share) && !carries_all(&share); });
  return only_ends && found.wiring.through.empty() && std::none_of(found.paths.begin(), found.paths.end(), is_whole)
             ? "On the rest of its way, no one link is shown to explain much."
             : "";
}

/// Half a table pinned and half running free can derail a game, as when finished projects are finished again.
bool may_have_derailed(const Share& share) { return share.is_partial() && share.estimate.high < -many_effects; }

/// An order that makes every piece has all of any effect, since without it there is no game.
bool may_have_stopped_the_game(const Explanation& found, const Share& share) {
  constexpr double clearly_more = 1.05;
  return share.carries() && share.baseline_shift.excludes_zero() &&
         std::abs(share.baseline_shift.value) > clearly_more * std::abs(found.effect.value);
}

std::string opposing_sentence(const Explanation& found) {
  const Share* least = nullptr;
  for (const Share& share : found.shares)
    if (share.opposes() && !may_have_derailed(share) &&
        (least == nullptr || share.estimate.value < least->estimate.value))
      least = &share;
  return least != nullptr
             ? fmt::format("{} works against it: its share is {}.", least->block.text(), with_interval(*least))
             : "";
}

/// Those who write it and have other outputs, to which they may pass the same cause on.
Names busy_writers(const Wiring& wiring, const Share& share) {
  const Link& link = share.block.links[0];
  const auto ends = wiring.links.find(link);
  Names writers = link.is_news ? share.senders() : ends != wiring.links.end() ? ends->second.writers : Names{};
  std::erase_if(writers, [&](const std::string& slot) {
    return std::none_of(wiring.links.begin(), wiring.links.end(), [&](const auto& other) {
      return other.first != link && !(link.is_news && other.first.table == link.table) &&
             contains(other.second.writers, slot);
    });
  });
  return writers;
}

std::string path_text(const Explanation& found, const Explanation::Path& path, const std::string& metric) {
  Names steps;
  for (const Link& link : path.links) {
    const Share* share = found.share_of(link);
    steps.push_back(link.text() +
                    (share == nullptr
                         ? ""
                         : fmt::format(" [{}{}]", percent(share->estimate.value), share->is_decided() ? "" : "?")) +
                    " ->");
  }
  steps.push_back(metric);
  return "  " + wrapped(steps, 6) + "\n";
}

std::string table_text(const Telling& telling, const std::vector<const Share*>& shares) {
  std::vector<Names> rows{{"link", "share", "95% interval", "seeds", "blocked by"}};
  std::string notes;
  Names undecided;
  for (const Share* share : shares) {
    if (shares.size() > most_rows_in_doubt && !share->is_decided() && share->failures() == 0) {
      undecided.push_back(share->block.text());
      continue;
    }
    const Names remarks = telling.remarks(*share);
    rows.push_back({share->block.text(), percent(share->estimate.value), interval_text(share->estimate),
                    std::to_string(share->estimate.seeds), remarks[0]});
    if (remarks.size() > 1)
      notes += paragraph(share->block.text() + ": " + joined({remarks.begin() + 1, remarks.end()}, " "), 2);
  }
  if (!undecided.empty()) notes += paragraph(fmt::format("Blocked, and left undecided: {}.", listed(undecided)), 2);
  return (rows.size() > 1 ? "\n" + aligned(rows) : "") + (notes.empty() ? "" : "\n" + notes);
}

} // namespace

Names Telling::sentences() const {
  Names all{effect_sentence(*this)};
  if (found.decided)
    all.insert(all.end(),
               {whole_sentence(found), parts_sentence(found), doubt_sentence(found), opposing_sentence(found)});
  std::erase(all, "");
  return all;
}

Names Telling::remarks(const Share& share) const {
  const std::vector<Link>& links = share.block.links;
  const bool pins = !std::all_of(links.begin(), links.end(), std::mem_fn(&Link::is_news));
  Names how;
  if (pins) how.emplace_back("pinning to the baseline");
  if (share.block.withholds()) how.emplace_back("withholding in both arms");
  Names all{listed(how) + (share.is_partial() ? "; partial" : "")};
  if (share.is_partial())
    all.push_back(fmt::format(
        "Its share is partial: by the end only {} of its rows had a match in the baseline, and the rest ran free.",
        percent(share.matched())));
  if (may_have_derailed(share))
    all.emplace_back(
        "Blocking it does far more than the change did, so the pinned world may be one that no game reaches.");
  if (may_have_stopped_the_game(found, share))
    all.push_back(
        fmt::format("Withholding it {} {} by {} in the baseline itself, which is more than the change did, so "
                    "its share may show only that the game cannot go on without it.",
                    share.baseline_shift.value > 0 ? "raises" : "lowers", metric,
                    rounded(std::abs(share.baseline_shift.value), 3)));
  if (share.failures() > 0)
    all.push_back(fmt::format("{} of its {} games failed and are left out, the first thus: {}", share.failures(),
                              share.games.size(), share.first_failure()));
  if (!share.acted() && share.failures() == 0) {
    all.emplace_back(!pins                 ? "None was ever sent."
                     : share.matched() < 1 ? "In the rows that had a match, it never differed between the arms."
                                           : "It never differed between the arms.");
  } else if (const Names writers = busy_writers(found.wiring, share);
             !share.carries() && !share.opposes() && links.size() == 1 && !writers.empty()) {
    all.push_back(fmt::format("Its writer ({}) may also act on it within its own step, which blocking cannot reach.",
                              listed(writers, " or ")));
  }
  return all;
}

std::string Telling::text() const {
  std::string text;
  for (const std::string& sentence : sentences()) text += paragraph(sentence);
  if (!found.paths.empty() && found.wiring.through.empty())
    text += "\nPaths, with the share of each link that was blocked:\n";
  for (const Explanation::Path& path : found.wiring.through.empty() ? found.paths : std::vector<Explanation::Path>{})
    text += path_text(found, path, metric);
  std::vector<const Share*> shares;
  for (const Share& share : found.shares) shares.push_back(&share);
  if (found.together) shares.push_back(&*found.together);
  if (!shares.empty()) text += table_text(*this, shares);
  text += fmt::format("\n{} games", found.runs);
  if (found.decided && found.links_differing > 0)
    text += fmt::format(" and {} replayed steps; {} of the {} links that differed were blocked", found.steps,
                        found.shares.size(), found.links_differing);
  text += shares.empty()
              ? ".\n"
              : ".\nA share is the part of the effect that is lost when the link is blocked. Shares need not add up.\n";
  return printable(text);
}

} // namespace clashlab::lab
