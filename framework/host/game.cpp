#include "host/game.hpp"

#include <algorithm>
#include <chrono>

#include "world/naming.hpp"

namespace clashlab {
namespace {

constexpr int most_init_rounds = 100;

bool same_model(const Slot& a, const Slot& b) {
  if (!a.model || !b.model) return !a.model && !b.model;
  return a.model->id == b.model->id;
}

/// A share leaves with its model.
void drop_shares(const Slot& old, const Slot* successor) {
  for (const Slot::Binding& binding : old.bindings) {
    const bool stays =
        successor != nullptr && same_model(old, *successor) && successor->access_to(*binding.column) != 0;
    if (binding.column->share_of != nullptr && !stays) binding.column->reset();
  }
}

} // namespace

LoggedEvent logged(const Table& events, int row) {
  const auto text = [&](const char* field) { return events.column(field).text(row); };
  const auto number = [&](const char* field) { return events.column(field).get(row); };
  const auto named = [&](const char* field) { return number(field) < 0 ? "" : shown({&events.column(field)}, row); };
  const Column& place = events.column("square");
  const auto along = [&](const char* axis) {
    const int square = static_cast<int>(place.get(row));
    return square < 0 ? -1 : static_cast<int>(place.target->column(axis).get(square));
  };
  const int turn = static_cast<int>(number("turn"));
  return {turn,       text("slot"), text("kind"),   named("civ"), named("other_civ"),
          along("x"), along("y"),   number("size"), text("text")};
}

Game::Game(const GameConfig& config, Catalog& catalog, Files& files, int threads, const WorldImage* like)
    : catalog_{catalog}, files_{files}, threads_{threads}, seed_{config.seed}, shape_{config.shape} {
  if (like != nullptr) like->declare_in(world_);
  rewire(config.slots, [](const SlotConfig&) { return true; });
}

void Game::begin() {
  world_.lay_out(shape_);
  begun_ = true;
  enter("");
  for (const auto& slot : slots_) call(*slot, Call::create);
  for (const auto& slot : slots_) init_all_rows(*slot);
  init_new_rows();
  enter(deity_slot);
}

void Game::resume() {
  begun_ = true;
  reshape();
  enter(deity_slot);
  for (const auto& slot : slots_) slot->mark_rows(true);
  first_unlogged_ = world_.table("event").next_id;
}

void Game::play_turn() {
  const int turn = world_.turn() + 1;
  world_.set_turn(turn);
  for (const auto& slot : slots_) {
    expire(slot->config.name);
    if (!slot->model || !slot->model->has(Call::step) || !slot->config.steps_in(turn)) continue;
    call(*slot, Call::step);
    slot->mark_rows(true);
    init_new_rows();
    if (after_step) after_step();
  }
  expire(deity_slot);
}

void Game::call(Slot& slot, Call call) {
  if (!slot.model || !slot.model->has(call)) return;
  for (Observer* observer : observers) observer->before(&slot, call);
  slot.call(call);
  for (Observer* observer : observers) observer->returned(slot);
  const auto start = std::chrono::steady_clock::now();
  slot.check();
  check_seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  log_events();
  world_.remove_marked_rows();
  for (Observer* observer : observers) observer->after(&slot, call);
}

void Game::edit(const std::function<void()>& change) {
  for (Observer* observer : observers) observer->before(nullptr, Call::step);
  change();
  log_events();
  world_.remove_marked_rows();
  for (Observer* observer : observers) observer->after(nullptr, Call::step);
  init_new_rows();
}

void Game::init_all_rows(Slot& slot) {
  slot.mark_rows(false);
  call(slot, Call::init);
  slot.mark_rows(true);
}

/// Has each model initialise the rows that others added, which may add more.
void Game::init_new_rows() {
  for (int round = 0;; ++round) {
    bool quiet = true;
    for (const auto& slot : slots_) {
      if (!slot->has_new_rows()) continue;
      if (round == most_init_rounds)
        throw slot->with_context(model_failed("it and another model keep adding rows in init, each for the other's"));
      call(*slot, Call::init);
      slot->mark_rows(true);
      quiet = false;
    }
    if (quiet) return;
  }
}

void Game::rewire(const std::vector<SlotConfig>& configs, const std::function<bool(const SlotConfig&)>& anew) {
  std::vector<std::unique_ptr<Slot>> next(configs.size());
  std::vector<Slot*> wired(configs.size());
  for (std::size_t at = 0; at < configs.size(); ++at) {
    wired[at] = find(configs[at].name);
    if (wired[at] != nullptr && !anew(configs[at])) continue;
    next[at] = std::make_unique<Slot>(*this, configs[at]);
    wired[at] = next[at].get();
    wired[at]->construct();
  }
  for (const auto& slot : next)
    if (slot) slot->link();
  check_wiring(wired);

  std::vector<Slot*> newcomers;
  for (const auto& slot : next) {
    if (!slot) continue;
    slot->mark_rows(true);
    if (const Slot* old = find(slot->config.name); old == nullptr || !same_model(*old, *slot))
      newcomers.push_back(slot.get());
  }
  const auto replace_slots = [&] {
    for (auto& old : slots_) {
      const auto successor = std::ranges::find(wired, old->config.name, [](Slot* slot) { return slot->config.name; });
      if (successor != wired.end() && *successor == old.get()) {
        next[successor - wired.begin()] = std::move(old);
        continue;
      }
      drop_shares(*old, successor != wired.end() ? *successor : nullptr);
      if (successor != wired.end()) (*successor)->seconds = old->seconds;
    }
    slots_ = std::move(next);
  };
  if (!begun_) return replace_slots();
  edit(replace_slots);
  for (Slot* slot : newcomers) init_all_rows(*slot);
  init_new_rows();
}

void Game::wire_alone(const SlotConfig& config, const World& others) {
  shape_ = others.shape();
  auto slot = std::make_unique<Slot>(*this, config);
  slot->construct();
  for (const auto& table : others.tables()) world_.declare(table->spec);
  for (const Column* field : others.columns())
    if (Table& table = world_.table(field->table.spec.name);
        field->share_of == nullptr && table.find(field->spec.name) == nullptr)
      world_.declare(table, field->spec, "the tape");
  slot->link();
  slot->mark_rows(true);
  if (!slots_.empty()) slot->seconds = slots_[0]->seconds;
  slots_.clear();
  slots_.push_back(std::move(slot));
}

Slot* Game::find(std::string_view name) const {
  for (const auto& slot : slots_)
    if (slot->config.name == name) return slot.get();
  return nullptr;
}

void Game::propose_shape(int width, int height, int wrap) {
  const Shape proposed{width, height, wrap < 0 ? shape_.wrap : wrap, shape_.hex};
  proposed.check();
  if (!begun_) shape_ = proposed;
}

int Game::add_rows(Table& table, int count, std::uint64_t source, const std::string& author) {
  if (table.spec.life == CLASH_FIXED) throw bad_input("rows cannot be added to {}", table.spec.name);
  const std::uint64_t origin = mixed(mixed(source, hash_of(table.spec.name)), world_.turn());
  // Edits can go on after a save and a load, which forgets the count of births.
  const std::uint64_t ordinal = stage_ == deity_slot ? table.next_id : rows_added_[origin]++;
  const int first = table.append(count, mixed(origin, ordinal));
  set_author(table, first, author);
  return first;
}

void Game::set_author(Table& table, int first, const std::string& author) {
  if (table.spec.life != CLASH_PASSING) return;
  // The host declares these three first: turn, slot and until.
  const std::array<int, 3> values{world_.turn(), table.columns[1]->word(author),
                                  table.columns[2]->word(stage_.empty() ? deity_slot : stage_)};
  for (std::size_t field = 0; field < values.size(); ++field) {
    auto* cells = table.columns[field]->as<std::int32_t>();
    std::fill(cells + first, cells + table.count, values[field]);
  }
}

void Game::enter(const std::string& stage) {
  stage_ = stage;
  rows_added_.clear();
}

/// Drops the events and orders that have been once round the slots.
void Game::expire(const std::string& slot) {
  enter(slot);
  const bool last = slot == deity_slot; // it also takes those of a slot that has gone
  for (const auto& table : world_.tables()) {
    if (table->spec.life != CLASH_PASSING || table->count == 0) continue;
    const std::int32_t* turn = table->columns[0]->as<std::int32_t>();
    const std::int32_t* until = table->columns[2]->as<std::int32_t>();
    const int now = table->columns[2]->word(slot);
    for (int row = 0; row < table->count && turn[row] < world_.turn(); ++row)
      if (last || until[row] == now) table->mark_for_removal(row);
  }
  world_.remove_marked_rows();
  for (Observer* observer : observers) observer->entering(slot);
}

void Game::log_events() {
  const Table& events = world_.table("event");
  if (events.next_id == first_unlogged_) return;
  for (int row = events.first_from(first_unlogged_); row < events.count; ++row) {
    const LoggedEvent event = logged(events, row);
    ++event_counts[event.kind];
    for (Observer* observer : observers) observer->event(event);
  }
  first_unlogged_ = events.next_id;
}

} // namespace clashlab
