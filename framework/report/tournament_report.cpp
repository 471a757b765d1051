#include "report/tournament_report.hpp"

#include "lab/statistics/rates.hpp"
#include "lab/statistics/results.hpp"
#include "report/page.hpp"

namespace clashlab::report {
namespace {

using lab::Estimate;
using lab::percent;
using lab::Tournament;

const char* verdict_on(const Tournament::Standing& standing) {
  if (lab::least_gap(standing.rate, standing.baseline) > 0) return "better";
  return lab::least_gap(standing.baseline, standing.rate) > 0 ? "worse" : "undecided";
}

std::string seat_label(const Tournament& tournament, std::size_t seat) {
  return tournament.seats[seat].empty() ? fmt::format("seat {}", seat + 1) : tournament.seats[seat];
}

std::string seats_sentence(const Tournament& tournament) {
  const std::vector<Estimate>& rates = tournament.rulers.by_seat;
  if (rates.size() < 2) return "";
  const auto worst = std::ranges::min_element(rates, {}, &Estimate::value);
  const auto best = std::ranges::max_element(rates, {}, &Estimate::value);
  const int seeds = std::min(best->seeds, worst->seeds);
  const double p = lab::chance_of_gap(best->value * seeds, worst->value * seeds, static_cast<int>(rates.size()));
  if (p >= 0.05)
    return fmt::format("With rulers alone, the seats win from {} to {}; these seeds do not show one to be better.",
                       percent(worst->value), percent(best->value));
  return fmt::format("The seat seems to matter: with rulers alone, {} wins {} and {} wins {}. "
                     "Between equal seats, luck gives such a gap in at most {} of tournaments.",
                     seat_label(tournament, best - rates.begin()), percent(best->value),
                     seat_label(tournament, worst - rates.begin()), percent(worst->value),
                     percent(std::ceil(100 * p + 1e-9) / 100));
}

Names sentences_on(const Tournament& tournament) {
  const auto best = std::ranges::max_element(tournament.players, {}, [](const Tournament::Standing& standing) {
    return standing.games > 0 ? standing.rate.value : -1;
  });
  Names all;
  if (best->games > 0)
    all.push_back(fmt::format("{} {}wins {} of its games against the rulers ({}), where a ruler wins {}.", best->player,
                              tournament.players.size() > 1 ? "does best: it " : "", percent(best->rate.value),
                              interval_text(best->rate), percent(best->baseline.value)));
  all.push_back(seats_sentence(tournament));
  std::erase(all, "");
  return all;
}

std::string standings_table(const Tournament& tournament) {
  std::vector<Names> rows{{"", "player", "games", "win rate", "95% interval", "against a ruler"}};
  for (const Tournament::Standing& each : tournament.players)
    rows.push_back({std::to_string(rows.size()), each.player, std::to_string(each.games), percent(each.rate.value),
                    interval_text(each.rate), verdict_on(each)});
  rows.push_back({"", "a ruler", std::to_string(tournament.rulers.games), percent(tournament.rulers.rate.value)});
  return aligned(rows);
}

std::string matrix_table(const Tournament& tournament) {
  std::vector<Names> rows{{""}};
  for (const std::vector<Estimate>& rates : tournament.matrix) {
    const std::string number = std::to_string(rows.size());
    rows[0].push_back("with " + number);
    Names& row = rows.emplace_back(Names{number});
    for (const Estimate& rate : rates)
      row.push_back(rate.seeds == 0 ? "-" : fmt::format("{} ({})", percent(rate.value), interval_text(rate)));
  }
  return aligned(rows);
}

std::string seats_table(const Tournament& tournament) {
  std::vector<Names> rows{{"seat", "a ruler", "95% interval"}};
  for (std::size_t player = 1; player <= tournament.players.size(); ++player)
    rows[0].push_back(fmt::format("player {}", player));
  for (std::size_t seat = 0; seat < tournament.seats.size(); ++seat) {
    const Estimate& own = tournament.rulers.by_seat[seat];
    Names& row = rows.emplace_back(Names{seat_label(tournament, seat), percent(own.value), interval_text(own)});
    for (const Tournament::Standing& each : tournament.players) row.push_back(percent(each.by_seat[seat].value));
  }
  return aligned(rows);
}

Json with_rate(Json object, const Estimate& rate) {
  return object.set("win_rate", rate.value).set("ci_low", rate.low).set("ci_high", rate.high);
}

Json standings_json(const Tournament& tournament) {
  Json players = Json::array();
  for (const Tournament::Standing& each : tournament.players) {
    Json by_seat = Json::array();
    for (const Estimate& rate : each.by_seat) by_seat.add(rate.value);
    players.add(with_rate(Json::object({{"player", each.player}}), each.rate)
                    .set("games", each.games)
                    .set("verdict", verdict_on(each))
                    .set("by_seat", by_seat));
  }
  return players;
}

Json matrix_json(const Tournament& tournament, double Estimate::*part) {
  Json matrix = Json::array();
  for (const std::vector<Estimate>& rates : tournament.matrix) {
    Json row = Json::array();
    for (const Estimate& rate : rates) row.add(rate.*part);
    matrix.add(row);
  }
  return matrix;
}

std::string games_csv(const Tournament& tournament) {
  const auto cell = [](const lab::Player* player) { return player != nullptr ? csv_text(player->text) : ""; };
  std::string text = "seed,civ,player,rival,score,win\n";
  for (const lab::Rotation::Record& each : tournament.records)
    text += fmt::format("{},{},{},{},{},{}\n", each.seed, csv_text(each.civ), cell(each.player), cell(each.rival),
                        csv_number(each.score), csv_number(each.win));
  return text;
}

} // namespace

std::string tournament_text(const Tournament& tournament) {
  std::string text;
  for (const std::string& sentence : sentences_on(tournament)) text += lab::paragraph(sentence);
  text += "\n" + standings_table(tournament);
  if (tournament.players.size() > 1 && tournament.seats.size() > 1)
    text += "\nHow often each wins when another is in the game too:\n" + matrix_table(tournament);
  text += "\n" + seats_table(tournament);
  return printable(text + fmt::format("\n{} games on seeds {} to {}.\n", tournament.games, tournament.first_seed,
                                      tournament.first_seed + tournament.seeds - 1));
}

Json tournament_json(const Tournament& tournament, const lab::Referee& referee) {
  Json seats = Json::array();
  for (std::size_t seat = 0; seat < tournament.seats.size(); ++seat)
    seats.add(with_rate(Json::object({{"seat", seat_label(tournament, seat)}}), tournament.rulers.by_seat[seat]));
  return Json::object({{"games", tournament.games},
                       {"failed", referee.failures()},
                       {"seed", tournament.first_seed},
                       {"seeds", tournament.seeds},
                       {"score", referee.arena.score},
                       {"summary", sentences_on(tournament)},
                       {"players", standings_json(tournament)},
                       {"baseline_win_rate", tournament.rulers.rate.value},
                       {"matrix", matrix_json(tournament, &Estimate::value)},
                       {"matrix_ci_low", matrix_json(tournament, &Estimate::low)},
                       {"matrix_ci_high", matrix_json(tournament, &Estimate::high)},
                       {"seats", seats},
                       {"notes", referee.notes()}});
}

void write_tournament(const OutputFolder& folder, const Tournament& tournament, const lab::Referee& referee) {
  const Json json = tournament_json(tournament, referee);
  write_file(folder.draft("tournament.json"), json.pretty());
  write_file(folder.draft("games.csv"), games_csv(tournament));
  write_page(folder.draft("report.html"), "tournament", referee.arena.name, json);
}

} // namespace clashlab::report
