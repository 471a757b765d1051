#include "cli/summary.hpp"

#include <numeric>

namespace clashlab::cli {
namespace {

constexpr std::size_t most_highlights = 18;
constexpr std::size_t most_civs = 10;

/// The turning points of a history come first, then whatever is rarest.
const Names turning_points{"fall",    "secession",  "conquest", "war",   "revolution",
                           "prophet", "conversion", "coup",     "plague"};

std::string civ_table(World& world) {
  const Table& civs = world.table("civ");
  std::vector<int> living;
  for (int civ = 0; civ < civs.count; ++civ)
    if (civs.column("alive").get(civ) != 0) living.push_back(civ);
  if (living.empty()) return "";
  const Names fields{"pop", "area", "treasury", "tech_level"};
  for (const std::string& field : fields) civs.column(field).refresh();
  const Column& pop = civs.column("pop");
  std::stable_sort(living.begin(), living.end(), [&](int a, int b) { return pop.get(a) > pop.get(b); });
  std::vector<Names> lines{{"civ"}};
  lines[0].insert(lines[0].end(), fields.begin(), fields.end());
  for (const int civ : std::span{living}.first(std::min(living.size(), most_civs))) {
    Names& line = lines.emplace_back(Names{row_name(civs, civ)});
    for (const std::string& field : fields) line.push_back(rounded(civs.column(field).get(civ), 3));
  }
  return "\n" + aligned(lines) +
         (living.size() > most_civs ? fmt::format("and {} smaller civs\n", living.size() - most_civs) : "");
}

} // namespace

void HistorySummary::event(const LoggedEvent& event) {
  constexpr std::size_t most_kept = 16;
  if (event.text.empty() || event.turn == 0) return;
  Sample& sample = kinds_[event.kind];
  if (sample.seen++ % sample.stride != 0) return;
  sample.kept.push_back(event);
  if (sample.kept.size() < most_kept) return;
  for (std::size_t at = 1; at < most_kept / 2; ++at) sample.kept[at] = sample.kept[2 * at];
  sample.kept.resize(most_kept / 2);
  sample.stride *= 2;
}

std::vector<LoggedEvent> HistorySummary::highlights() const {
  std::vector<const Sample*> order;
  for (const auto& [kind, sample] : kinds_) order.push_back(&sample);
  const auto rank = [](const Sample* sample) {
    return std::pair{std::find(turning_points.begin(), turning_points.end(), sample->kept[0].kind), sample->seen};
  };
  std::stable_sort(order.begin(), order.end(), [&](const Sample* a, const Sample* b) { return rank(a) < rank(b); });
  std::vector<LoggedEvent> told;
  for (const Sample* sample : order) {
    const std::size_t count = std::min({sample->kept.size(), std::size_t{3}, most_highlights - told.size()});
    for (std::size_t at = 0; at < count; ++at) told.push_back(sample->kept[at * sample->kept.size() / count]);
  }
  std::stable_sort(told.begin(), told.end(),
                   [](const LoggedEvent& a, const LoggedEvent& b) { return a.turn < b.turn; });
  return told;
}

std::string HistorySummary::text(Session& session) const {
  std::string text;
  for (const LoggedEvent& event : highlights())
    text += fmt::format("{}{:>5}  {}\n", text.empty() ? "\n" : "", event.turn, printable(event.text));
  return text + civ_table(session.world());
}

} // namespace clashlab::cli
