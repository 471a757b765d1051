#include "lab/balance/referee.hpp"

#include "session/play.hpp"
#include "session/players.hpp"

namespace clashlab::lab {
namespace {

std::string key_of_lineup(const Lineup& lineup) {
  std::string key = fmt::format("seed {}", lineup.seed);
  for (const auto& [seat, player] : lineup.seatings) key += fmt::format("\n{}: {}", seat.key, player->text);
  return key;
}

std::string play_lineup(const Arena& arena, const Lineup& lineup) {
  const std::unique_ptr<Session> session = arena.construct(lineup);
  session->begin();
  Packer out;
  pack_seats(out, lineup.seatings.empty() ? free_seats(*session) : std::vector<Seat>{});
  play_out(*session);
  for (const double score : session->scores()) out.put(score);
  return std::move(out.bytes);
}

bool is_no_number(double score) { return std::isnan(score); }

} // namespace

double Ending::win(const Seat& seat) const {
  if (failed()) return NAN;
  const std::vector<int> winners = winners_of(scores);
  return std::ranges::count(winners, seat.row) > 0 ? 1.0 / static_cast<double>(winners.size()) : 0;
}

double Ending::lead(const Seat& seat) const {
  if (seat.row >= std::ssize(scores) || std::isnan(scores[seat.row])) return -infinity;
  double rival = -infinity;
  for (int row = 0; row < std::ssize(scores); ++row)
    if (row != seat.row && scores[row] > rival) rival = scores[row];
  return scores[seat.row] == rival ? 0 : scores[seat.row] - rival;
}

std::vector<const Ending*> Referee::play(const std::vector<Lineup>& lineups) {
  std::vector<const Ending*> endings;
  std::vector<const Lineup*> new_lineups;
  std::vector<JobLog::Task> tasks;
  for (const Lineup& lineup : lineups) {
    const auto [known, is_new] = endings_.try_emplace(key_of_lineup(lineup));
    endings.push_back(&known->second);
    if (!is_new) continue;
    new_lineups.push_back(&lineup);
    tasks.push_back({known->first, 1, [this, &lineup] { return play_lineup(arena, lineup); }});
  }
  const std::vector<JobResult> results = log.run(tasks);
  for (std::size_t at = 0; at < tasks.size(); ++at) endings_[tasks[at].key] = read(*new_lineups[at], results[at]);
  return endings;
}

void Referee::note_failure(const Lineup& lineup, const std::string& message) {
  if (failures_++ > 0) return;
  first_failure_ = fmt::format("seed {}", lineup.seed);
  for (const auto& [seat, player] : lineup.seatings)
    first_failure_ += fmt::format(", {} as {}", player->is_source ? "a strategy" : player->text, seat.name);
  first_failure_ += ": " + message;
}

Ending Referee::read(const Lineup& lineup, const JobResult& result) {
  Ending ending;
  if (!result.ok()) {
    note_failure(lineup, result.bytes);
    return ending;
  }
  Unpacker in{result.bytes};
  ending.seats = unpack_seats(in);
  while (!in.done()) ending.scores.push_back(in.get<double>());
  with_no_number_ += std::ranges::any_of(ending.scores, is_no_number) ? 1 : 0;
  decided_ += winners_of(ending.scores).size() < ending.scores.size() ? 1 : 0;
  return ending;
}

std::vector<const Ending*> Referee::play_rulers(std::uint64_t first_seed, int seeds) {
  std::vector<Lineup> lineups;
  for (int place = 0; place < seeds; ++place) lineups.push_back({first_seed + place});
  std::vector<const Ending*> endings = play(lineups);
  if (std::ranges::all_of(endings, &Ending::failed))
    throw model_failed("all {} games of the rulers alone failed; {}", seeds, first_failure_);
  if (std::ranges::all_of(endings, [](const Ending* each) { return std::ranges::all_of(each->scores, is_no_number); }))
    throw bad_input("the score, {}, ended as not a number for every civ in all {} games of the rulers, so nobody wins",
                    arena.score, seeds);
  return endings;
}

Names Referee::notes() const {
  Names all;
  if (failures_ > 0)
    all.push_back(
        fmt::format("{} of {} games failed, and are left out; the first on {}", failures_, games(), first_failure_));
  if (with_no_number_ > 0)
    all.push_back(
        fmt::format("In {} games the score of some civ was not a number; such a civ cannot win.", with_no_number_));
  if (decided_ == 0)
    all.push_back(fmt::format("Every game was a tie of all civs. Is {} the score that you meant? The scenario's "
                              "`score` chooses it.",
                              arena.score));
  return all;
}

} // namespace clashlab::lab
