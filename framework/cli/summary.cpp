#include "cli/summary.hpp"

#include "base/shared_object.hpp"
#include "base/sorting.hpp"

namespace clashlab::cli {
namespace {

constexpr int most_lines = 18;
constexpr std::size_t most_civs = 10;

const Names turning_points{"revolt", "revolution", "coup", "prophet", "conversion", "plague", "collapse", "dark_age"};
/// They say again what `battle` has said.
const Names echoes{"victory", "defeat"};

/// An edit has no slot.
bool is_bundled(const Slot* slot) {
  return slot != nullptr &&
         (!slot->model || slot->model->library.string().starts_with((installation() / "lib").string()));
}

std::string civ_table(World& world) {
  const Table& civs = world.table("civ");
  std::vector<int> living;
  for (int civ = 0; civ < civs.count; ++civ)
    if (civs.column("alive").get(civ) != 0) living.push_back(civ);
  if (living.empty()) return "";
  const Names fields{"pop", "area", "treasury", "tech_level"};
  for (const std::string& field : fields) civs.column(field).refresh();
  if (std::ranges::all_of(fields, [&](const std::string& field) { return civs.column(field).is_all_default(); }))
    return ""; // a game of one's own has no use for them
  const Column& pop = civs.column("pop");
  sort_descending_by(living, [&](int civ) { return pop.get(civ); });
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
  if (chronicle_.hear(event) || event.text.empty() || event.turn == 0) return;
  Sample& sample = kinds_[{event.kind, event.slot}];
  if (sample.seen++ % sample.stride != 0) return;
  sample.kept.push_back({event, ++heard_});
  if (sample.kept.size() < most_kept) return;
  for (std::size_t at = 1; at < most_kept / 2; ++at) sample.kept[at] = sample.kept[2 * at];
  sample.kept.resize(most_kept / 2);
  sample.stride *= 2;
}

/// One of each kind, and then more of them. The designer's own come first, then turning points, then the rarest.
std::vector<Aside> HistorySummary::asides(Game& game) const {
  constexpr std::size_t most_of_a_kind = 3;
  const auto rank = [&](const Sample* sample) {
    const LoggedEvent& event = sample->kept[0].event;
    return std::tuple{is_bundled(game.find(event.slot)), !contains(turning_points, event.kind), sample->seen};
  };
  std::vector<const Sample*> order;
  order.reserve(kinds_.size());
  for (const auto& [source, sample] : kinds_)
    if (!contains(echoes, source.first) || !is_bundled(game.find(source.second))) order.push_back(&sample);
  sort_by(order, rank);
  std::vector<Aside> told;
  for (std::size_t round = 0; round < most_of_a_kind; ++round)
    for (const Sample* sample : order)
      if (const std::size_t count = std::min(sample->kept.size(), most_of_a_kind); round < count) {
        told.push_back(sample->kept[round * sample->kept.size() / count]);
        told.back().is_own = !std::get<0>(rank(sample));
      }
  put_first(told, [](const Aside& each) { return each.is_own || contains(turning_points, each.event.kind); });
  return told;
}

std::string HistorySummary::text(Session& session) const {
  std::string text;
  for (const StoryLine& line : story(chronicle_, asides(session.game()), most_lines))
    text += fmt::format("{}{:>5}  {}\n", text.empty() ? "\n" : "", line.turn, printable(line.text));
  return text + civ_table(session.world());
}

} // namespace clashlab::cli
