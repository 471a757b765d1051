#include "cli/scoreboard.hpp"

#include <cmath>

#include "base/sorting.hpp"
#include "session/players.hpp"

namespace clashlab::cli {
namespace {

constexpr std::size_t most_scores_told = 10;

bool keeps_score(Session& session) {
  const auto is_player = [](const auto& slot) { return slot->config.is_player(); };
  return session.scenario().tree["score"] || std::ranges::any_of(session.game().slots(), is_player);
}

std::string outcome_text(const Names& winners) {
  if (winners.empty()) return "Nobody wins";
  if (winners.size() == 1) return winners[0] + " wins";
  if (winners.size() > most_scores_told) return fmt::format("{} civs share the win", winners.size());
  return fmt::format("{} and {} share the win", joined({winners.begin(), winners.end() - 1}), winners.back());
}

} // namespace

Scoreboard::Scoreboard(Session& session) : wanted_{keeps_score(session)} {
  if (!wanted_) return;
  const Table& civs = session.world().table("civ");
  const std::vector<double> scores = session.scores();
  for (int civ = 0; civ < civs.count; ++civ) entries_.push_back({row_name(civs, civ), scores[civ]});
  for (const int civ : winners_of(scores)) winners_.push_back(entries_[civ].civ);
  for (const auto& slot : session.game().slots()) {
    const int civ = slot->config.is_player() && slot->model ? civ_called(slot->world, slot->config.civ) : CLASH_NO_ROW;
    if (civ != CLASH_NO_ROW) entries_[civ].player = slot->config.use == "none" ? slot->model->id : slot->config.use;
  }
  sort_by(entries_, [](const Entry& each) { return std::isnan(each.score) ? infinity : -each.score; });
}

std::string Scoreboard::text() const {
  if (!wanted_) return "";
  const bool has_players = std::ranges::any_of(entries_, [](const Entry& each) { return !each.player.empty(); });
  std::vector<Names> lines{{"civ", "score", has_players ? "player" : ""}};
  for (const Entry& each : entries_)
    if (lines.size() <= most_scores_told || !each.player.empty())
      lines.push_back({each.civ, rounded(each.score), each.player});
  return printable(aligned(lines) + outcome_text(winners_) + "\n\n");
}

void Scoreboard::add_to(Json& result) const {
  if (!wanted_) return;
  Json scores = Json::array();
  for (const Entry& each : entries_)
    scores.add(Json::object(
        {{"civ", each.civ}, {"score", each.score}, {"player", each.player.empty() ? Json{} : Json{each.player}}}));
  result.set("scores", scores).set("winners", winners_);
}

} // namespace clashlab::cli
