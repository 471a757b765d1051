#include "lab/balance/gauges.hpp"

#include "lua/tokens.hpp"
#include "session/play.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t moments_of_a_game = 48;

bool is_lua_name(const std::string& name) {
  return is_identifier(name) && lua::tokens_of(name)[0].kind == lua::Token::Kind::name;
}

std::string lua_reading(const FieldRef& part) {
  const FieldSpec& spec = part.column->spec;
  std::string text = part.column->table.spec.name == "civ" ? "me" : "world";
  text += is_lua_name(spec.name) ? "." + spec.name : fmt::format("[\"{}\"]", spec.name);
  if (!part.column->is_array()) return text;
  const std::string element = spec.element_name(part.element);
  return text + (is_lua_name(element) ? "." + element : fmt::format("[{}]", part.element + 1));
}

std::vector<FieldRef> numeric_fields(World& world) {
  std::vector<FieldRef> parts;
  for (const char* table : {"civ", "world"})
    for (Column* field : world.table(table).fields()) {
      if (!field->spec.is_numeric() || field->full_name() == "world.turn") continue;
      for (const FieldRef& part : elements_of(*field)) parts.push_back(part);
    }
  return parts;
}

/// What the player will see in the next turn: that turn, and then each of the parts.
std::vector<double> readings_of(Session& session, const std::vector<FieldRef>& parts, int civ) {
  std::vector<double> readings{session.turn() + 1.0};
  for (const FieldRef& part : parts) {
    part.column->refresh();
    readings.push_back(part.get(part.column->table.spec.name == "civ" ? civ : 0));
  }
  return readings;
}

std::string watch_lineup(const Arena& arena, const Lineup& lineup) {
  const std::unique_ptr<Session> session = arena.construct(lineup);
  const std::vector<FieldRef> parts = numeric_fields(session->world()); // before a script can bring more
  const int civ = lineup.seatings[0].seat.row;
  session->begin();
  // The turns are drawn by lot, as every tenth would miss a season that comes round every five.
  std::map<std::uint64_t, std::vector<double>> moments;
  play_out(*session, [&](bool last) {
    if (last || session->world().column("civ.alive").get(civ) == 0) return;
    moments[mixed(mixed(0, lineup.seed), session->turn())] = readings_of(*session, parts, civ);
    if (moments.size() > moments_of_a_game) moments.erase(moments.begin());
  });
  Packer out;
  out.put<std::uint64_t>(parts.size() + 1).put("turn").put("").put("turn").put(false);
  for (const FieldRef& part : parts) {
    out.put(part.column->table.spec.name + "." + part.name()).put(part.column->full_name());
    out.put(lua_reading(part)).put(part.column->spec.type == Type::flag);
  }
  for (const auto& [lot, readings] : moments)
    for (const double reading : readings) out.put(reading);
  return std::move(out.bytes);
}

/// Every game of a scenario has the same gauges.
void add_readings(Unpacker in, std::vector<Gauge>& gauges) {
  gauges.resize(in.get<std::uint64_t>());
  for (Gauge& gauge : gauges) gauge = {in.text(), in.text(), in.text(), in.flag(), std::move(gauge.seen)};
  while (!in.done())
    for (Gauge& gauge : gauges)
      if (const auto reading = in.get<double>(); std::isfinite(reading)) gauge.seen.push_back(reading);
}

} // namespace

double roundest(double low, double high) {
  if (low < 0 && high >= 0) return 0;
  const double size = std::max(std::abs(low), std::abs(high));
  const auto first = static_cast<int>(std::floor(std::log10(size)));
  for (int power = first; power > first - 12; --power) {
    const double units = std::floor(high / std::pow(10.0, power) + 1e-9);
    const std::optional<double> round = parse_number(fmt::format("{:.0f}e{}", units, power));
    if (round && *round > low && *round <= high) return *round;
  }
  return high;
}

double Gauge::threshold_at(double share) const {
  const auto count = static_cast<double>(seen.size());
  const auto at = [&](double part) { return seen[static_cast<std::size_t>(std::clamp(part * count, 0.0, count - 1))]; };
  const double high = std::max(at(share), *std::ranges::upper_bound(seen, seen[0]));
  const double just_below = *(std::ranges::lower_bound(seen, high) - 1);
  return roundest(std::min(just_below, at(share - 0.02)), high);
}

double Gauge::share_below(double threshold) const {
  return static_cast<double>(std::ranges::lower_bound(seen, threshold) - seen.begin()) /
         static_cast<double>(seen.size());
}

std::vector<Gauge> watch_gauges(Referee& referee, const std::vector<Lineup>& lineups) {
  std::vector<JobLog::Task> tasks;
  for (const Lineup& lineup : lineups) {
    const auto& [seat, player] = lineup.seatings[0];
    tasks.push_back({fmt::format("seed {}, watched\n{}: {}", lineup.seed, seat.key, player->text), 1,
                     [&referee, &lineup] { return watch_lineup(referee.arena, lineup); }});
  }
  std::vector<Gauge> gauges;
  const std::vector<JobResult> results = referee.log.run(tasks);
  for (std::size_t at = 0; at < results.size(); ++at) {
    if (results[at].ok()) add_readings(Unpacker{results[at].bytes}, gauges);
    if (!results[at].ok()) referee.note_failure(lineups[at], results[at].bytes);
  }
  for (Gauge& gauge : gauges) std::ranges::sort(gauge.seen);
  std::erase_if(gauges, [](const Gauge& gauge) { return gauge.seen.empty() || gauge.seen[0] == gauge.seen.back(); });
  return gauges;
}

} // namespace clashlab::lab
