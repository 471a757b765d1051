#include "serve/records.hpp"

#include <cmath>

#include "report/frames.hpp"

namespace clashlab::serve {
namespace {

constexpr std::size_t civ_bytes_before_thinning = 32 << 20;
constexpr std::size_t most_turns_sent = 2000;

std::shared_ptr<const CivFigures> civ_figures(World& world, const CivFigures* before) {
  const Table& civs = world.table("civ");
  const auto figures = std::make_shared<CivFigures>();
  Names fields;
  const bool is_named = before != nullptr && before->columns == civs.columns.size();
  for (Column* column : civs.fields()) {
    if (column->spec.type != Type::number && column->spec.type != Type::whole) continue;
    column->refresh();
    for (const FieldRef& part : elements_of(*column)) {
      if (!is_named) fields.push_back(part.name());
      for (int row = 0; row < civs.count; ++row) figures->values.push_back(static_cast<float>(part.get(row)));
    }
  }
  figures->columns = civs.columns.size();
  figures->fields = is_named ? before->fields : std::make_shared<const Names>(std::move(fields));
  figures->ids.assign(civs.ids, civs.ids + civs.count);
  for (int row = 0; row < civs.count; ++row) figures->names.push_back(row_name(civs, row));
  return figures;
}

Json civ_values_json(const TurnRecord& record, const std::string& field, std::map<int, std::string>& names) {
  Json pairs = Json::array();
  if (!record.civs) return pairs;
  const CivFigures& civs = *record.civs;
  const auto found = std::ranges::find(*civs.fields, field);
  for (std::size_t civ = 0; found != civs.fields->end() && civ < civs.ids.size(); ++civ) {
    pairs.add(civs.ids[civ]).add(civs.values[(found - civs.fields->begin()) * civs.ids.size() + civ]);
    names[civs.ids[civ]] = civs.names[civ];
  }
  return pairs;
}

} // namespace

/// From the clock, so that a process that takes over from a dead one repeats none.
std::int64_t new_serial() {
  static std::int64_t last = 0;
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  last = std::max(last + 1, std::chrono::duration_cast<std::chrono::microseconds>(now).count());
  return last;
}

std::string record_turn(Records& records, Timeline& timeline, std::vector<LoggedEvent> events) {
  Session& session = timeline.session();
  if (records.size() > 0 && records.back().turn() == session.turn()) {
    events.insert(events.begin(), records.back().events.begin(), records.back().events.end());
    records = records.first(records.size() - 1);
  }
  TurnRecord record{new_serial(), timeline.checkpoint(), {}, std::move(events), {}};
  std::string failure;
  for (const Metric& metric : session.scenario().metrics) {
    try {
      record.metrics.push_back(session.lua().number(metric.expression));
    } catch (const Error& error) {
      record.metrics.push_back(NAN);
      failure = error.what();
    }
  }
  const TurnRecord* before = records.size() > 0 ? &records.back() : nullptr;
  record.civ_bytes = before != nullptr ? before->civ_bytes : 0;
  if (session.turn() % (1 << std::min<std::size_t>(record.civ_bytes / civ_bytes_before_thinning, 30)) == 0) {
    record.civs = civ_figures(session.world(), before != nullptr ? before->civs.get() : nullptr);
    record.civ_bytes += record.civs->values.size() * sizeof(float);
  }
  records.push_back(std::move(record));
  return failure;
}

int first_turn_of(const Records& records) { return records.back().turn() - static_cast<int>(records.size()) + 1; }

Records records_until(const Records& records, int turn) {
  if (turn < first_turn_of(records) || turn > records.back().turn())
    throw bad_input("this history runs from turn {} to turn {}", first_turn_of(records), records.back().turn());
  return records.first(turn - first_turn_of(records) + 1);
}

Json records_json(const Records& records, std::int64_t after, const std::string& civ_field) {
  Records kept = records;
  while (kept.size() > 0 && kept.back().serial > after) kept = kept.first(kept.size() - 1);
  const Records sent = records.first(kept.size() + most_turns_sent);
  Json turns = Json::array();
  std::map<int, std::string> names;
  for (const Records& stage : sent.stages_after(kept.size())) {
    const TurnRecord& record = stage.back();
    Json entry = Json::object({{"serial", record.serial}, {"turn", record.turn()}});
    if (civ_field.empty()) {
      Json events = Json::array();
      for (const LoggedEvent& event : record.events) events.add(report::event_json(event));
      entry.set("metrics", record.metrics).set("events", events);
    } else {
      entry.set("civs", civ_values_json(record, civ_field, names));
    }
    turns.add(entry);
  }
  Json named = Json::array();
  for (const auto& [id, name] : names) named.add(std::vector<Json>{id, name});
  return Json::object({{"kept", kept.size() > 0 ? kept.back().serial : 0},
                       {"turns", turns},
                       {"names", named},
                       {"more", sent.size() < records.size()}});
}

} // namespace clashlab::serve
