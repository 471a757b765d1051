#include "lab/balance/arena.hpp"

#include "session/levers.hpp"
#include "session/players.hpp"

namespace clashlab::lab {
namespace {

Experiment experiment_on(const std::string& scenario, const std::vector<Setting>& settings) {
  if (scenario.empty()) throw bad_input("give a SCENARIO, such as clash");
  if (Archive::looks_like_one(scenario)) throw bad_input("{} is a save; contests need a scenario", scenario);
  Experiment experiment{Kind::sweep, ""};
  experiment.scenario = scenario;
  experiment.settings = settings;
  return experiment;
}

Setting seating_of(const Seat& seat, const std::string& player, const Place& place) {
  return Setting::of(std::string{player_prefix} + seat.key, player, place);
}

Setting seating_of(const Seat& seat, const Player& player) {
  return seating_of(seat, player.text, Place::named("--player " + player.text));
}

/// An id outlasts a change of name, but a name that looks like an id wins over it.
std::string key_of_civ(const Table& civs, int row) {
  std::string id = std::to_string(civs.ids[row]);
  for (int other = 0; other < civs.count; ++other)
    if (other != row && name_column(civs)->text(other) == id) return row_name(civs, row);
  return id;
}

std::string describe_arena(Session& session) {
  session.begin();
  if (const int civs = session.world().table("civ").count; civs < 2)
    throw bad_input(session.scenario().tree.place, "a contest needs two civs or more, and this game begins with {}",
                    civs);
  Packer out;
  pack_seats(out, free_seats(session));
  for (const Lever* lever : levers_of(session.game()))
    out.put(lever->name).put(lever->doc).put(lever->min).put(lever->max);
  return std::move(out.bytes);
}

} // namespace

Arena::Arena(const std::string& scenario, const std::vector<Setting>& settings, const std::vector<Player>& players,
             const SessionOptions& options, const Limits& limits)
    : experiment_{experiment_on(scenario, settings)}, maker_{experiment_, options.catalog} {
  const Scenario read{maker_.scenario({})};
  name = read.name;
  score = trimmed(read.score.text);
  first_seed = read.game.seed;
  fingerprint = hash_of(to_yaml(read.tree));
  std::vector<ArmFacts> facts = admit({Arm{}}, limits);
  look_at_start(limits);
  if (seats.empty())
    throw bad_input(read.tree.place, "no seat is free: each civ that is alive at the start has a player already");
  std::vector<Arm> arms;
  for (const Player& player : players) {
    if (trimmed(player.text).empty()) throw bad_input("a --player is empty; give a file, a model's id or a map");
    arms.push_back({{seating_of(seats[0], player)}});
  }
  for (ArmFacts& each : admit(arms, limits)) facts.push_back(std::move(each));
  loose_ends = loose_ends_of(facts);
}

std::vector<ArmFacts> Arena::admit(const std::vector<Arm>& arms, const Limits& limits) {
  std::set<std::string> contents;
  std::vector<ArmFacts> all = preflight(maker_, arms, Plan{}, limits);
  for (const ArmFacts& facts : all) contents.insert(facts.contents.begin(), facts.contents.end());
  for (const std::string& library : maker_.catalog().fingerprints()) contents.insert(library);
  for (const auto& [key, bytes] : maker_.files.kept) contents.insert(hex(hash_of(*bytes)));
  for (const std::string& each : contents) fingerprint = hash_of(each, fingerprint);
  return all;
}

void Arena::look_at_start(const Limits& limits) {
  JobResult result;
  std::optional<int> job = 0;
  run_jobs(
      limits, [&] { return std::exchange(job, std::nullopt); },
      [&](int) { return describe_arena(*construct({first_seed})); },
      [&](int, const JobResult& ended) { result = ended; });
  if (result.status == JobStatus::bad_input) throw Error{Status::bad_input, result.bytes, true};
  if (!result.ok()) throw model_failed("the game could not be set up on seed {}: {}", first_seed, result.bytes);
  Unpacker in{result.bytes};
  seats = unpack_seats(in);
  while (!in.done()) levers.push_back({in.text(), in.text(), in.get<double>(), in.get<double>()});
}

Names Arena::files() const {
  Names paths;
  for (const auto& [key, bytes] : maker_.files.kept) paths.push_back(key.second);
  return paths;
}

std::unique_ptr<Session> Arena::construct(const Lineup& lineup) const {
  Arm arm{{Setting::of("seed", std::to_string(lineup.seed), Place::named("--seed"))}};
  GameMaker maker = maker_;
  for (const auto& [seat, player] : lineup.seatings) {
    if (!player->is_source) {
      arm.settings.push_back(seating_of(seat, *player));
      continue;
    }
    // A folder that cannot exist, so that the source stands in for no file of the user's.
    const Place nowhere{std::make_shared<Source>(Source{"the search", "/dev/null"})};
    const std::string file = hex(hash_of(player->text)) + ".lua";
    maker.files.keep({0, Files::locate(file, nowhere)}, player->text);
    arm.settings.push_back(seating_of(seat, file, nowhere));
  }
  return maker.construct(arm);
}

std::vector<Seat> free_seats(Session& session) {
  std::set<int> taken;
  for (const auto& slot : session.game().slots())
    if (slot->config.is_player() && slot->model) taken.insert(civ_played_by(*slot));
  const Table& civs = session.world().table("civ");
  std::vector<Seat> seats;
  for (int row = 0; row < civs.count; ++row)
    if (civs.column("alive").get(row) != 0 && !taken.contains(row))
      seats.push_back({row, key_of_civ(civs, row), row_name(civs, row)});
  return seats;
}

void pack_seats(Packer& out, const std::vector<Seat>& seats) {
  out.put<std::uint64_t>(seats.size());
  for (const Seat& seat : seats) out.put(seat.row).put(seat.key).put(seat.name);
}

std::vector<Seat> unpack_seats(Unpacker& in) {
  std::vector<Seat> seats;
  for (auto left = in.get<std::uint64_t>(); left > 0; --left) seats.push_back({in.get<int>(), in.text(), in.text()});
  return seats;
}

} // namespace clashlab::lab
