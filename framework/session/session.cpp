#include "session/session.hpp"

#include "lua/model.hpp"
#include "session/commands.hpp"

namespace clashlab {

std::shared_ptr<Catalog> make_catalog(const std::vector<fs::path>& folders) {
  auto catalog = std::make_shared<Catalog>(folders);
  catalog->scripted = lua::construct_model;
  return catalog;
}

Session::Session(const Node& written, const std::vector<Setting>& settings, SessionOptions options, Files files)
    : options_{std::move(options)}, written_{written}, scenario_{with_settings(written, settings)},
      models_{scenario_.tree["models"]}, files_{std::move(files)},
      game_{scenario_.game, *options_.catalog, files_, options_.threads}, lua_{game_} {
  for (const Setting& setting : settings) flags_.push_back(setting.text());
  prepare();
}

void Session::prepare() {
  game_.observers.push_back(this);
  game_.after_step = [this] {
    for (std::size_t at = 0; at < holds.size();)
      if (reapply_hold(*this, holds[at])) {
        ++at;
      } else {
        holds.erase(holds.begin() + static_cast<std::ptrdiff_t>(at));
      }
  };
  fired_.resize(scenario_.script.size());
  outcomes_.resize(scenario_.expectations.size());
  for (const ScriptEntry& entry : scenario_.script)
    for (const Line& line : entry.commands)
      options_.keep_log = options_.keep_log || (options_.print && saves_the_game(line));
}

void Session::begin() {
  game_.begin();
  validate();
  // The script of turn 0 may add a civ that a parameter names, or rename one.
  bool named_before = true;
  try {
    game_.check_civ_names();
  } catch (const Error&) {
    named_before = false;
  }
  run_script();
  if (!named_before) game_.check_civ_names();
}

void Session::validate() {
  check_swaps();
  for (const Node& alias : scenario_.tree["aliases"].as_map()) {
    world().aliases.erase(alias.key);
    world().aliases[alias.key] = at_place(alias.place, [&] { return world().table(alias.as_text()).spec.name; });
  }
  for (const ScriptEntry& entry : scenario_.script) {
    if (entry.when) lua_.check(*entry.when);
    if (entry.at.value_or(entry.only.last) < turn()) continue;
    for (const Line& line : entry.commands) run_command(*this, line, Mode::check);
  }
  for (const Expectation& expectation : scenario_.expectations) lua_.check(expectation.condition);
  for (const Metric& metric : scenario_.metrics) lua_.check(metric.expression);
  recorded();
}

std::vector<std::pair<Table*, std::vector<FieldRef>>> Session::recorded() {
  std::vector<std::pair<Table*, std::vector<FieldRef>>> tables;
  for (const Node& entry : scenario_.tree["record"].as_map()) {
    Table& table = at_place(entry.place, [&]() -> Table& { return world().table(entry.key); });
    if (contains({"metrics", "events", "runs"}, table.spec.name))
      throw bad_input(entry.place, "{}.csv is a result of its own", table.spec.name);
    // Each row comes with what people know it by, and with its turn.
    Names fields = table.spec.name == "square"     ? Names{"x", "y"}
                   : name_column(table) != nullptr ? Names{"name"}
                                                   : table.spec.key;
    std::vector<FieldRef> parts;
    for (const std::string& field : fields) parts.push_back(find_field(table, field));
    for (const Node& field : entry.is_scalar() ? std::vector{entry} : entry.as_list()) {
      if (contains(fields, field.as_text()) || field.text == "id" || field.text == "turn") continue;
      for (const FieldRef& part : at_place(field.place, [&] { return elements_of(find_field(table, field.text)); }))
        parts.push_back(part);
      fields.push_back(field.text);
    }
    tables.emplace_back(&table, std::move(parts));
  }
  return tables;
}

void Session::play_turn() {
  stopped_ = false;
  game_.play_turn();
  run_script();
}

bool Session::is_due(std::size_t entry) {
  const ScriptEntry& when = scenario_.script[entry];
  if (!when.only.has(turn()) || (when.at && *when.at != turn())) return false;
  if (when.every > 0 ? turn() == 0 || turn() % when.every != 0 : fired_[entry]) return false;
  return !when.when || lua_.holds(*when.when);
}

void Session::run_script() {
  for (std::size_t entry = 0; entry < scenario_.script.size(); ++entry) {
    if (!is_due(entry)) continue;
    fired_[entry] = true;
    for (const Line& line : scenario_.script[entry].commands) {
      const std::string printed = run_command(*this, line, options_.print ? Mode::play : Mode::silent);
      if (!printed.empty() && options_.print) options_.print(printed);
    }
  }
  for (std::size_t expectation = 0; expectation < outcomes_.size(); ++expectation) judge(expectation);
  write_due_saves();
}

void Session::write_due_saves() {
  for (const fs::path& path : std::exchange(saves_due_, {})) save(path);
}

void Session::judge(std::size_t expectation) {
  using Kind = Expectation::Kind;
  const Expectation& expected = scenario_.expectations[expectation];
  if (outcomes_[expectation].state != Outcome::State::open || !expected.only.has(turn())) return;
  if (expected.kind == Kind::at_end || (expected.kind == Kind::at && expected.turn != turn())) return;
  const bool holds_now = lua_.holds(expected.condition);
  if (holds_now && expected.kind != Kind::always) outcomes_[expectation].state = Outcome::State::met;
  if (!holds_now && expected.kind != Kind::eventually) fail(expectation, fmt::format("failed at turn {}", turn()));
}

void Session::fail(std::size_t expectation, const std::string& how) {
  const lua::Expression& condition = scenario_.expectations[expectation].condition;
  std::string message = fmt::format("{}: expectation {}: {}", condition.place.text(), how, trimmed(condition.text));
  for (const std::string& term : lua_.explain(condition)) message += "\n    " + term;
  outcomes_[expectation] = {Outcome::State::failed, message};
}

void Session::finish() {
  using Kind = Expectation::Kind;
  const bool cut_short = !stopped_ && written_["turns"] && turn() < written_["turns"].as_whole(0, INT32_MAX);
  for (std::size_t at = 0; at < outcomes_.size(); ++at) {
    const Expectation& expected = scenario_.expectations[at];
    if (outcomes_[at].state != Outcome::State::open) continue;
    if (expected.kind == Kind::always || (expected.kind == Kind::at_end && lua_.holds(expected.condition))) {
      outcomes_[at].state = Outcome::State::met;
    } else if (expected.kind == Kind::at && !cut_short) {
      fail(at, fmt::format("for turn {} was not reached, as the game ended at turn {}", expected.turn, turn()));
    } else if (!cut_short) {
      fail(at,
           fmt::format(fmt::runtime(expected.kind == Kind::at_end ? "failed at turn {}" : "never held, up to turn {}"),
                       turn()));
    }
  }
}

std::vector<double> Session::metrics() {
  std::vector<double> values(scenario_.metrics.size());
  for (std::size_t at = 0; at < values.size(); ++at) values[at] = lua_.number(scenario_.metrics[at].expression);
  return values;
}

std::string Session::command(const Line& line) {
  std::string printed = run_command(*this, line, Mode::console);
  if (changes_the_game(line)) {
    Node entry = Node::map(line.place);
    entry.set("at", std::to_string(turn()));
    entry.set("do", line.text);
    Node* script = scenario_.tree.find("script");
    scenario_.script.push_back(script_entry(entry));
    (script != nullptr ? *script : scenario_.tree.set("script", Node::list(line.place))).add(std::move(entry));
    fired_.push_back(true);
  }
  write_due_saves();
  return printed;
}

void Session::rewire(Node models, const std::string& slot) {
  game_.rewire(slots_in(models), [&](const SlotConfig& config) { return config.name == slot; });
  models_ = std::move(models);
}

void Session::event(const LoggedEvent& event) {
  if (options_.keep_log) log_.push_back(event);
}

} // namespace clashlab
