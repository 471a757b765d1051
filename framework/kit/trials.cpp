#include "kit/trials.hpp"

#include "session/manifest.hpp"
#include "session/play.hpp"

namespace clashlab::kit {
namespace {

constexpr int usual_turns = 60;
constexpr const char* usual_stack = "clash";

std::string slot_holding(const Node& scenario, const std::string& id) {
  for (const Node& slot : scenario["models"].items)
    if (slot["use"].text == id ||
        (Catalog::is_path(slot["use"].text) && fs::path{slot["use"].text}.filename() == fs::path{id}.filename()))
      return slot.key;
  return "";
}

std::string bundled_holding(const std::string& id, const std::string& folder) {
  for (const auto& [name, path] : bundled({folder}))
    if (!slot_holding(load_scenario(name), id).empty()) return name;
  return "";
}

std::string scenario_for(const ModelDescription& model) {
  const Node usual = load_scenario(usual_stack);
  if (model.is_player() || !slot_holding(usual, model.id).empty()) return usual_stack;
  if (std::string stack = bundled_holding(model.id, "stacks"); !stack.empty()) return stack;
  const auto& params = model.slot().params.all();
  const bool needs_files =
      std::any_of(params.begin(), params.end(), [](const Param& param) { return param.required; }) ||
      !model.slot().model;
  const bool fits_usual = usual["models"].find(model.written_for) != nullptr &&
                          !contains({"map", "start"}, model.written_for) && !needs_files;
  const std::string own = fits_usual ? "" : bundled_holding(model.id, "scenarios");
  return own.empty() ? usual_stack : own;
}

/// A player takes the place of the scenario's first, or else plays the first civ.
std::string slot_for(const ModelDescription& model, const Node& scenario) {
  if (!model.is_player()) return model.written_for.empty() ? "extra" : model.written_for;
  for (const Node& slot : scenario["models"].items)
    if (slot.key.starts_with(player_prefix)) return slot.key;
  return std::string{player_prefix} + "1";
}

/// Keeps a copy of what a slot only reads, or tracks, and compares it when the call ends.
class ReadGuard final : public Observer {
public:
  explicit ReadGuard(std::string slot) : slot_{std::move(slot)} {}

  void before(Slot* slot, Call call) override {
    copies_.clear();
    if (slot == nullptr || slot->config.name != slot_) return;
    for (const auto& [column, access, tracked] : slot->bindings) {
      const bool writes = (access & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0;
      if (writes && (!tracked || call == Call::create)) continue;
      column->refresh();
      copies_.push_back({column, std::string{column->bytes()}, touches(*column), writes});
    }
  }

  void returned(Slot& slot) override {
    for (const Copy& copy : copies_) {
      const Column& column = *copy.column;
      if (!copy.tracked && touches(column) != copy.touches) continue; // the host wrote it, at the model's asking
      if (const int row = first_stray(copy); row != CLASH_NO_ROW)
        throw model_failed("in turn {} it wrote {} of {}, {}", slot.world.turn(), column.full_name(),
                           row_name(column.table, row),
                           copy.tracked ? "which it tracks, without noting the row" : "which it only reads");
    }
  }

private:
  struct Copy {
    Column* column;
    std::string bytes;
    std::uint64_t touches;
    bool tracked;
  };

  static std::uint64_t touches(const Column& column) { return column.stamp() - column.table.reshapes(); }

  static int first_stray(const Copy& copy) {
    const std::string_view now = copy.column->bytes();
    if (now.starts_with(copy.bytes)) return CLASH_NO_ROW;
    const std::size_t cell = copy.column->cell_size();
    for (std::size_t row = 0; row < copy.bytes.size() / cell; ++row) {
      if (copy.tracked && copy.column->marks[row >> CLASH_MARK_SHIFT] == 1) continue;
      if (copy.bytes.compare(row * cell, cell, now, row * cell, cell) != 0) return static_cast<int>(row);
    }
    return CLASH_NO_ROW;
  }

  std::string slot_;
  std::vector<Copy> copies_;
};

} // namespace

TrialGames::TrialGames(const VerifyOptions& options) : catalog_{options.catalog} {
  // A script that its scenario holds is never constructed alone, since it may name the tables of the others.
  std::optional<ModelDescription> alone;
  const auto model = [&]() -> const ModelDescription& {
    return alone ? *alone : alone.emplace(*catalog_, options.model);
  };
  const std::string id = Catalog::is_script(options.model) ? fs::path{options.model}.filename().string() : model().id;
  scenario = options.scenario.empty() ? scenario_for(model()) : options.scenario;
  written_ = load_scenario(scenario);
  expectations_ = written_["expect"];
  written_.erase("expect");
  slot = options.slot.empty() ? slot_holding(written_, id) : options.slot;
  if (slot.empty()) slot = slot_for(model(), written_);
  const Place place = Place::named("verify");
  Node entry = Node::map(place);
  entry.set("use", options.model);
  const Node& models = written_["models"];
  if (models.find(slot) == nullptr && !models.items.empty() && !slot.starts_with(player_prefix))
    entry.set("after", models.items.back().key);
  if (slot_holding(written_, id) != slot || !Catalog::is_script(options.model))
    settings_.push_back({"models." + slot, entry});
  resizable = options.scenario.empty() && written_["world"].same(load_scenario(usual_stack)["world"]) &&
              models["start"]["use"].same(load_scenario(usual_stack)["models"]["start"]["use"]);
  const int turns = std::min(Scenario{written_}.turns, usual_turns);
  settings_.push_back(Setting::of("turns", std::to_string(turns), place));
  if (resizable)
    settings_.insert(settings_.end(),
                     {Setting::of("world.width", "40", place), Setting::of("world.height", "25", place)});
  settings_.insert(settings_.end(), options.settings.begin(), options.settings.end());
  for (const SlotConfig& each : slots_in(with_settings(written_, settings_)["models"])) // once, and not in every trial
    if (each.use != "none" && !Catalog::is_script(each.use))
      at_place(each.place, [&] { catalog_->library(each.use, each.place); });
}

std::unique_ptr<Session> TrialGames::construct(const Names& settings, int threads) const {
  Node scenario_now = with_settings(written_, settings_);
  for (const std::string& text : settings) apply_setting(scenario_now, Setting::parse(text, Place::named(text)));
  return std::make_unique<Session>(scenario_now, std::vector<Setting>{}, SessionOptions{catalog_, threads});
}

std::string TrialGames::play(const Names& settings, int threads,
                             const std::function<void(Session&)>& before_turn) const {
  const std::unique_ptr<Session> session = construct(settings, threads);
  session->begin();
  std::string history;
  const auto observe = [&](bool last) {
    history += (history.empty() ? "" : " ") + hex(session->world().hash());
    if (before_turn && !last) before_turn(*session);
  };
  clashlab::play(*session, {session->scenario().turns, Play::AtStop::go_on, {}, observe});
  return history;
}

wiring::LooseEnds TrialGames::loose_ends() const {
  Node whole = written_;
  if (expectations_) whole.set("expect", expectations_);
  Session session{whole, settings_, {catalog_}};
  session.begin();
  return wiring::loose_ends(session);
}

std::string TrialGames::play_constructing_anew() const {
  return play({}, 1, [&](Session& session) { session.rewire(session.models(), slot); });
}

std::string TrialGames::play_resuming() const {
  return play({}, 1, [&](Session& session) {
    if (session.turn() % 17 == 0) session.restore(Session{session.save_in_memory(), session.options()}.capture(), true);
  });
}

std::string TrialGames::play_watching_reads() const {
  ReadGuard guard{slot};
  const std::unique_ptr<Session> session = construct();
  session->game().observers.push_back(&guard);
  session->begin();
  clashlab::play(*session, {session->scenario().turns, Play::AtStop::go_on});
  return hex(session->world().hash());
}

std::string TrialGames::play_killing(int first, int last) const {
  return play({"script=[]"}, 1, [&](Session& session) {
    const Table& civs = session.world().table("civ");
    const Place place = Place::named("verify");
    for (int civ = first; session.turn() == session.scenario().turns / 3 && civ < civs.count && civ <= last; ++civ) {
      const std::string id = std::to_string(civs.ids[civ]);
      session.command({commands::Remove{"province", Word{"civ(" + id + ").provinces", true}}, place});
      session.command({commands::Edit{"civ", Word{id}, {{"alive", Word{"false"}}}}, place});
    }
  });
}

} // namespace clashlab::kit
