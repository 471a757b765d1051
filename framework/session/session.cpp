#include "session/session.hpp"

#include "base/sorting.hpp"
#include "lua/model.hpp"
#include "session/look_ahead.hpp"
#include "session/missing_plugins.hpp"
#include "session/players.hpp"
#include "session/run.hpp"

namespace clashlab {
namespace {

constexpr int any_turn = -1;

/// Bad input, if a per-civ parameter names a civ that is not there.
void check_civ_names(Game& game) {
  for (const auto& slot : game.slots())
    for (const Param& param : slot->params.all())
      for (const Node& exception : param.exceptions)
        at_place(exception.place, [&] {
          Table& civs = game.world().table("civ");
          if (const std::string name = row_name(civs, find_row(civs, exception.key)); name != exception.key)
            throw bad_input("after @ write the civ's name, {}", name);
        });
}

std::unique_ptr<Game> new_game(const GameConfig& config, const SessionOptions& options, Files& files,
                               const WorldImage* like) {
  try {
    return std::make_unique<Game>(config, *options.catalog, files, options.threads, like);
  } catch (const Error& error) {
    const Names missing = missing_plugins(*options.catalog, config.slots);
    if (missing.empty()) throw;
    throw error.with(fmt::format("\nA save holds no plugin, and this one needs {}. Only export and map do without.",
                                 joined(missing)));
  }
}

} // namespace

std::shared_ptr<Catalog> make_catalog(const std::vector<fs::path>& folders) {
  auto catalog = std::make_shared<Catalog>(folders);
  catalog->scripted = lua::construct_model;
  catalog->seat = seat_player;
  return catalog;
}

Session::Session(const Node& written, const std::vector<Setting>& settings, SessionOptions options, Files files)
    : options_{std::move(options)}, files_{std::move(files)} {
  Names flags(settings.size());
  std::transform(settings.begin(), settings.end(), flags.begin(), [](const Setting& each) { return each.text(); });
  const Node tree = with_settings(written, settings);
  define(written, std::move(flags), tree, tree["models"]);
  construct_game(scenario().game);
  note_fingerprints();
}

Session::~Session() = default;

Command Session::parse(const Line& line) const { return parse_command(line, game_->world().aliases); }
std::vector<double> Session::scores() { return lua_->column(scenario().score, world().table("civ")); }
std::vector<LoggedEvent> Session::log() const { return progress_.log.items(); }
void Session::save_soon(const fs::path& path) { saves_due_.push_back(path); }

void Session::define(const Node& written, Names flags, Node tree, const Node& models) {
  progress_.models = std::make_shared<const Node>(models);
  progress_.definition =
      std::make_shared<Definition>(Definition{options_.catalog, written, std::move(flags), Scenario{std::move(tree)}});
  progress_.fired.resize(scenario().script.size());
  progress_.outcomes.resize(scenario().expectations.size());
  for (const ScriptEntry& entry : scenario().script)
    for (const Line& line : entry.commands)
      options_.keep_log = options_.keep_log || (options_.print && saves_the_game(line));
}

void Session::construct_game(const GameConfig& config, const WorldImage* like) {
  auto game = new_game(config, options_, files_, like);
  game->observers = game_ ? game_->observers : std::vector<Observer*>{this};
  if (!steering_) steering_ = std::make_shared<SessionSteering>(*this);
  game->steered_by = steering_.get();
  game->after_step = [this] { progress_.holds.reapply(*this); };
  lua_ = std::make_unique<lua::Expressions>(*game);
  game_ = std::move(game);
}

void Session::note_fingerprints() {
  for (const auto& slot : game_->slots())
    if (slot->model) progress_.fingerprints.emplace(slot->model->id, slot->model->fingerprint);
}

void Session::begin() {
  game_->begin();
  validate();
  // The script of turn 0 may add a civ that a parameter names, or rename one.
  bool named_before = true;
  try {
    check_civ_names(*game_);
  } catch (const Error&) {
    named_before = false;
  }
  run_script();
  if (!named_before) check_civ_names(*game_);
  check_seats(*game_);
}

void Session::validate() {
  check_swaps();
  for (const Node& alias : scenario().tree["aliases"].as_map()) {
    world().aliases.erase(alias.key);
    world().aliases[alias.key] = at_place(alias.place, [&] { return world().table(alias.as_text()).spec.name; });
  }
  std::vector<std::vector<Command>>& script = progress_.definition->script;
  script.clear();
  progress_.definition->timetable.clear();
  for (const ScriptEntry& entry : scenario().script) {
    progress_.definition->timetable.emplace(entry.at.value_or(any_turn), script.size());
    std::vector<Command>& commands = script.emplace_back();
    if (entry.when) lua_->check(*entry.when);
    if (entry.at.value_or(entry.only.last) < turn()) continue;
    for (const Line& line : entry.commands) carry_out(*this, commands.emplace_back(parse(line)), Mode::check);
  }
  for (const Expectation& expectation : scenario().expectations) lua_->check(expectation.condition);
  for (const Metric& metric : scenario().metrics) lua_->check(metric.expression);
  if (scenario().tree["score"]) scores();
  recorded();
}

std::vector<std::pair<Table*, std::vector<FieldRef>>> Session::recorded() {
  std::vector<std::pair<Table*, std::vector<FieldRef>>> tables;
  for (const Node& entry : scenario().tree["record"].as_map()) {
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
  progress_.stopped = false;
  steering_->begin_turn();
  game_->play_turn();
  steering_->end_turn();
  if (!steering_->is_future()) run_script();
}

bool Session::is_due(std::size_t entry) {
  const ScriptEntry& when = scenario().script[entry];
  if (!when.only.has(turn()) || (when.at && *when.at != turn())) return false;
  if (when.every > 0 ? turn() == 0 || turn() % when.every != 0 : progress_.fired[entry]) return false;
  return !when.when || lua_->holds(*when.when);
}

void Session::run_entry(std::size_t entry) {
  progress_.fired[entry] = true;
  const bool aloud = options_.print && !catching_up_;
  const std::unique_ptr<const Command*, void (*)(const Command**)> done{&scripted_command_,
                                                                        [](const Command** one) { *one = nullptr; }};
  for (const Command& command : progress_.definition->script[entry]) {
    scripted_command_ = &command;
    const std::string printed = carry_out(*this, command, aloud ? Mode::play : Mode::silent);
    if (aloud && !printed.empty()) options_.print(printed);
  }
}

void Session::run_script() {
  const auto& timetable = progress_.definition->timetable;
  std::vector<std::size_t> entries;
  for (const int at : {any_turn, turn()})
    for (auto next = timetable.lower_bound({at, 0}); next != timetable.end() && next->first == at; ++next)
      entries.push_back(next->second);
  sort_ascending(entries);
  for (const std::size_t entry : entries)
    if (is_due(entry)) run_entry(entry);
  for (std::size_t expectation = 0; expectation < progress_.outcomes.size(); ++expectation) judge(expectation);
  write_due_saves();
}

void Session::write_due_saves() {
  for (const fs::path& path : std::exchange(saves_due_, {})) save(path);
}

void Session::judge(std::size_t expectation) {
  using Kind = Expectation::Kind;
  const Expectation& expected = scenario().expectations[expectation];
  if (progress_.outcomes[expectation].state != Outcome::State::open || !expected.only.has(turn())) return;
  if (expected.kind == Kind::at_end || (expected.kind == Kind::at && expected.turn != turn())) return;
  const bool holds_now = lua_->holds(expected.condition);
  if (holds_now && expected.kind != Kind::always) progress_.outcomes[expectation].state = Outcome::State::met;
  if (!holds_now && expected.kind != Kind::eventually) fail(expectation, fmt::format("failed at turn {}", turn()));
}

void Session::fail(std::size_t expectation, const std::string& how) {
  const lua::Expression& condition = scenario().expectations[expectation].condition;
  std::string message = fmt::format("{}: expectation {}: {}", condition.place.text(), how, trimmed(condition.text));
  for (const std::string& term : lua_->explain(condition)) message += "\n    " + term;
  progress_.outcomes[expectation] = {Outcome::State::failed, message};
}

void Session::finish() {
  using Kind = Expectation::Kind;
  const Node& own_length = progress_.definition->written["turns"];
  const bool cut_short = !stopped() && own_length && turn() < own_length.as_whole(0, INT32_MAX);
  for (std::size_t at = 0; at < progress_.outcomes.size(); ++at) {
    const Expectation& expected = scenario().expectations[at];
    if (progress_.outcomes[at].state != Outcome::State::open) continue;
    if (expected.kind == Kind::always || (expected.kind == Kind::at_end && lua_->holds(expected.condition))) {
      progress_.outcomes[at].state = Outcome::State::met;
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
  std::vector<double> values(scenario().metrics.size());
  for (std::size_t at = 0; at < values.size(); ++at) values[at] = lua_->number(scenario().metrics[at].expression);
  return values;
}

std::string Session::command(const Command& command) {
  const bool may_read = command.as<commands::Set>() != nullptr || command.as<commands::Reset>() != nullptr;
  const Files before = may_read ? files_ : Files{};
  const std::uint64_t world_before = may_read ? world().stamp() : 0;
  std::string printed;
  try {
    printed = carry_out(*this, command, Mode::console);
  } catch (const Error&) {
    // A refused file is not for saves to carry; but a model that got as far as to play still reads from it.
    if (may_read && world().stamp() == world_before) files_ = before;
    throw;
  }
  if (command.changes_the_game()) progress_.journal.push_back({turn(), command, may_read ? files_ : Files{}});
  write_due_saves();
  return printed;
}

Node Session::scenario_with_journal() const {
  Node tree = scenario().tree;
  for (const Journal& stage : journal().stages_after(0)) {
    const Place& place = stage.back().command.source.place;
    Node entry = Node::map(place);
    entry.set("at", std::to_string(stage.back().turn));
    entry.set("do", stage.back().command.text());
    Node* script = tree.find("script");
    (script != nullptr ? *script : tree.set("script", Node::list(place))).add(std::move(entry));
  }
  return tree;
}

void Session::rewire(Node models, const std::string& slot) {
  game_->rewire(slots_in(models), [&](const SlotConfig& config) { return config.name == slot; });
  progress_.models = std::make_shared<const Node>(std::move(models));
  note_fingerprints();
}

void Session::event(const LoggedEvent& event) {
  if (options_.keep_log) progress_.log.push_back(event);
}

} // namespace clashlab
