#include "report/run_report.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "report/page.hpp"
#include "session/agents.hpp"
#include "session/manifest.hpp"

namespace clashlab::report {
namespace {

// Bytes of the file, for a map of 80x50; a larger one gets up to `largest_scale` times as much.
constexpr double file_budget = 4.8e6;
constexpr double chronicle_budget = 600e3;
constexpr double names_budget = 150e3;
constexpr double armies_budget = 200e3;
constexpr double largest_scale = 10;
constexpr std::size_t most_metric_values = 20'000;

/// What a field may take. If they all take too much, they give way in proportion to these.
double budget_of(const Column& column) {
  static const Names featured{"square.city",  "square.terrain", "province.civ", "province.unrest",   "province.culture",
                              "province.pop", "civ.pop",        "civ.area",     "province.religion", "civ.treasury",
                              "civ.wealth",   "civ.tech_level", "civ.soldiers", "civ.alive"};
  const std::string name = column.full_name();
  if (name == "square.province") return 1500e3; // the borders, which everybody watches
  if (name == "square.pop") return 600e3;
  if (contains(featured, name)) return 200e3;
  if (holds_agents(column.table))
    return &column == place_of(column.table) ? 1000e3 : &column == usual_colouring(column.table) ? 400e3 : 60e3;
  return column.table.spec.name == "square" ? 50e3 : 10e3;
}

/// Over budget, the commonest kinds give way, evenly over time.
Json chronicle_json(const std::vector<LoggedEvent>& log, double scale, Names& notes) {
  std::map<std::string, std::size_t> bytes;
  for (const LoggedEvent& event : log)
    bytes[event.kind] += 30 + event.kind.size() + event.civ.size() + event.other_civ.size() + event.text.size();
  const auto total_with = [&](double cap) {
    double total = 0;
    for (const auto& [kind, size] : bytes) total += std::min(static_cast<double>(size), cap);
    return total;
  };
  double cap = chronicle_budget * scale;
  while (total_with(cap) > chronicle_budget * scale) cap *= 0.9;
  Json events = Json::array();
  std::map<std::string, double> credit;
  std::size_t kept = 0;
  for (const LoggedEvent& event : log) {
    credit[event.kind] += cap / static_cast<double>(bytes[event.kind]);
    if (credit[event.kind] < 1) continue;
    credit[event.kind] -= 1;
    ++kept;
    events.add(event_json(event));
  }
  if (kept < log.size())
    notes.push_back(
        fmt::format("The chronicle is thinned to {} of {} events; events.csv has them all.", kept, log.size()));
  return events;
}

Json slots_json(const Game& game) {
  Json slots = Json::array();
  for (const auto& slot : game.slots()) {
    Json params = Json::array();
    for (const Param& param : slot->params.all()) {
      const std::string value = param.value ? to_flow_yaml(param.value).substr(0, 200) : "";
      params.add(
          Json::array().add(param.name).add(value).add(param.doc).add(slot->config.params.find(param.name) != nullptr));
      for (const Node& own : param.exceptions)
        params.add(Json::array().add(param.name + "@" + own.key).add(own.text).add("").add(true));
    }
    Json bindings = Json::object();
    for (const auto& [kind, names] : bindings_of(*slot)) bindings.set(kind, names);
    slots.add(Json::object({{"name", slot->config.name},
                            {"model", slot->config.use},
                            {"summary", slot->model ? slot->model->summary : ""},
                            {"seconds", slot->seconds},
                            {"params", params},
                            {"bindings", bindings}}));
  }
  return slots;
}

/// With no early exit, as it is mostly asked of fields that are never set.
int count_set(const std::vector<float>& values, float initial) {
  int count = 0;
  for (const float value : values) count += static_cast<int>(value != initial && !std::isnan(value));
  return count;
}

void finish_all(const std::vector<Track*>& tracks, Threads& threads) {
  std::atomic<bool> is_out_of_memory = false;
  threads.run(static_cast<int>(tracks.size()), 1, [&](int at, int) {
    try {
      tracks[at]->finish();
    } catch (const std::bad_alloc&) {
      is_out_of_memory = true;
    }
  });
  if (is_out_of_memory) throw std::bad_alloc{};
}

/// The fullest give way first. Returns the room that is left, which is negative if they cannot be thinned enough.
double thin_into(double room, std::vector<Track*> tracks) {
  for (const Track* track : tracks) room -= static_cast<double>(track->bytes());
  while (room < 0 && !tracks.empty()) {
    const auto fullest = std::ranges::max_element(tracks, {}, &Track::fullness);
    room += static_cast<double>((*fullest)->bytes());
    const bool thinned = (*fullest)->thin();
    room -= static_cast<double>((*fullest)->bytes());
    if (!thinned) tracks.erase(fullest);
  }
  return room;
}

} // namespace

RunReport::RunReport(Session& session)
    : session_{session}, shape_{session.game().shape()}, squares_{shape_},
      budget_scale_{std::clamp(shape_.width * shape_.height / 4000.0, 1.0, largest_scale)}, first_turn_{session.turn()},
      armies_{static_cast<std::size_t>(armies_budget * budget_scale_)} {}

void RunReport::add_new_fields() {
  const std::vector<Column*>& columns = session_.world().columns();
  for (; columns_seen_ < columns.size(); ++columns_seen_) {
    Column& column = *columns[columns_seen_];
    if (!is_layer(column)) continue;
    for (const FieldRef& part : elements_of(column))
      fields_.push_back({part, Track{static_cast<std::size_t>(budget_of(column) * budget_scale_)}});
    if (column.target != nullptr && name_column(*column.target) != nullptr) names_[column.target];
    if (holds_agents(column.table) && name_column(column.table) != nullptr) names_[&column.table];
  }
}

void RunReport::note_names() {
  for (auto& [table, names] : names_)
    for (int row = names.empty() ? 0 : table->first_from(names.rbegin()->first + 1); row < table->count; ++row)
      names[table->ids[row]] = row_name(*table, row);
}

void RunReport::capture(Field& field, bool last) {
  const Column& column = *field.part.column;
  const Table& table = column.table;
  field.part.column->refresh();
  const std::uint64_t stamp = column.stamp() + (column.target != nullptr ? column.target->reshapes() : 0);
  if (std::exchange(field.stamp, stamp) == stamp && !last) return;
  std::vector<float> values = frame_of(field.part, squares_);
  field.ever_set = field.ever_set || count_set(values, cell_value(field.part, CLASH_NO_ROW)) > 0;
  const bool exact = column.spec.type != Type::number || table.spec.name == "civ" || holds_agents(table) ||
                     (last && squares_.stride == 1);
  field.track.add(session_.turn(), std::move(values), exact);
}

void RunReport::capture_armies() { armies_.add(session_.turn(), armies_of(session_.world()), true); }

void RunReport::note_turn(const std::vector<double>& metrics) {
  const int turn = session_.turn();
  add_new_fields();
  note_names();
  for (Field& field : fields_)
    if (field.track.is_due(turn)) capture(field, false);
  if (armies_.is_due(turn)) capture_armies();
  if (metrics_.size() > 1 && metrics_.back().first % metric_stride_ != 0)
    metrics_.pop_back(); // it was kept only as the latest
  metrics_.emplace_back(turn, metrics);
  if (metrics_.size() <= std::max<std::size_t>(8, most_metric_values / (metrics.size() + 1))) return;
  metric_stride_ *= 2;
  std::erase_if(metrics_, [&](const auto& point) {
    return point.first % metric_stride_ != 0 && point.first != first_turn_ && point.first != turn;
  });
}

void RunReport::fit_into(double room, Names& notes) {
  const auto heading_size = [](const Field& field) {
    const FieldSpec& spec = field.part.column->spec;
    return 200 + field.part.name().size() + spec.doc.size() + spec.unit.size() + Json{spec.labels}.compact().size();
  };
  std::vector<Track*> tracks{&armies_};
  for (Field& field : fields_) {
    tracks.push_back(&field.track);
    room -= static_cast<double>(heading_size(field));
  }
  thin_into(room, tracks); // by guessed sizes first, so as not to pack what must go
  finish_all(tracks, session_.game().threads());
  room = thin_into(room, tracks);
  // Only first and last turns are left now, so whole fields must go.
  Names dropped;
  while (room < 0 && !fields_.empty()) {
    const auto fullest =
        std::ranges::max_element(fields_, {}, [](const Field& field) { return field.track.fullness(); });
    room += static_cast<double>(fullest->track.bytes() + heading_size(*fullest));
    dropped.push_back(fullest->part.column->table.spec.name + "." + fullest->part.name());
    fields_.erase(fullest);
  }
  if (!dropped.empty())
    notes.push_back(fmt::format("Fields left out for want of room: {}, such as {}. `clashlab map` draws any of them.",
                                dropped.size(), dropped.front()));
}

/// Past the budget, which is for each table, the older rows go by their ids.
Json RunReport::names_json(Names& notes) {
  Json names = Json::object();
  for (const auto& table : session_.world().tables()) {
    if (!names_.contains(table.get())) continue;
    std::map<int, std::string>& known = names_[table.get()];
    for (int row = 0; row < table->count; ++row) known[table->ids[row]] = row_name(*table, row);
    Json pairs = Json::array();
    double room = names_budget * budget_scale_;
    for (auto each = known.rbegin(); each != known.rend() && room > 0; ++each) {
      pairs.add(Json::array().add(each->first).add(each->second));
      room -= static_cast<double>(each->second.size()) + 12;
    }
    if (room <= 0) notes.push_back(fmt::format("The oldest rows of {} go by number, not by name.", table->spec.name));
    names.set(table->spec.name, pairs);
  }
  return names;
}

Json RunReport::fields_json() const {
  Json fields = Json::array();
  for (const Field& field : fields_) fields.add(field.track.add_to(field_json(field.part)));
  return fields;
}

Json RunReport::metrics_json() const {
  Json turns = Json::array();
  for (const auto& [turn, values] : metrics_) turns.add(turn);
  Json series = Json::array();
  for (std::size_t metric = 0; metric < session_.scenario().metrics.size(); ++metric) {
    Json values = Json::array();
    for (const auto& point : metrics_) values.add(point.second[metric]);
    series.add(Json::object({{"name", session_.scenario().metrics[metric].name},
                             {"doc", session_.scenario().metrics[metric].expression.text},
                             {"values", values}}));
  }
  return Json::object({{"turns", turns}, {"series", series}});
}

void RunReport::write(const fs::path& path) {
  for (Field& field : fields_) capture(field, true);
  capture_armies();
  const bool shows_map = has_map(session_.world()) || std::ranges::any_of(fields_, [](const Field& field) {
                           const Table& table = field.part.column->table;
                           return field.ever_set && (table.spec.name == "square" || holds_agents(table));
                         });
  std::erase_if(fields_, [](const Field& field) {
    return !field.ever_set &&
           !contains({"square.terrain", "square.province", "province.civ"}, field.part.column->full_name());
  });
  Names notes;
  if (shows_map && squares_.stride > 1)
    notes.push_back(fmt::format(
        "To keep this file small, the {}x{} map is thinned to one square in {} each way; final.save has them all.",
        shape_.width, shape_.height, squares_.stride));
  if (metric_stride_ > 1)
    notes.push_back(
        fmt::format("The metrics are thinned to one turn in {}; metrics.csv has them all.", metric_stride_));
  Json data = Json::object({{"seed", session_.game().seed()},
                            {"hash", hex(session_.world().hash())},
                            {"first", first_turn_},
                            {"last", session_.turn()},
                            {"width", shape_.width},
                            {"height", shape_.height},
                            {"hex", shape_.hex},
                            {"has_map", shows_map},
                            {"stride", squares_.stride}});
  data.set("names", names_json(notes))
      .set("metrics", metrics_json())
      .set("events", chronicle_json(session_.log(), std::min(budget_scale_, 4.0), notes))
      .set("slots", slots_json(session_.game()));
  fit_into(file_budget * budget_scale_ - static_cast<double>(page_size(data)), notes);
  data.set("fields", fields_json()).set("armies", armies_.add_to(Json::object())).set("notes", notes);
  write_page(path, "run", session_.scenario().name, std::move(data));
}

} // namespace clashlab::report
