#include "host/slot.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <Random123/philox.h>

#include "host/game.hpp"
#include "world/naming.hpp"

namespace clashlab {
namespace {

constexpr int writing = CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES;
constexpr int squares_worth_threads = 50'000;
constexpr int rows_in_piece = 1 << 16;

void check_access(const Column& column, int access) {
  const bool modifier = column.spec.shares != CLASH_NO_SHARES;
  if ((access & CLASH_NEEDS) != 0 && column.standard)
    throw bad_input("{} is a standard field, so it must be read, not needed: any slot may be none", column.full_name());
  if ((access & CLASH_CONTRIBUTES) != 0 && !modifier)
    throw bad_input("{} is not a modifier, so it has no shares to contribute", column.full_name());
  if ((access & (CLASH_OWNS | CLASH_CHANGES)) != 0 && modifier)
    throw bad_input("{} is a modifier: contribute a share to it", column.full_name());
  if ((access & writing) != 0) check_editable(column);
}

} // namespace

Slot::Slot(Game& owner, SlotConfig configuration, bool lenient)
    : game{owner}, world{owner.world()}, config{std::move(configuration)},
      params{config.name, config.params, config.place, lenient}, name_hash_{hash_of(config.name)} {}

std::string Slot::title() const { return fmt::format("{} ({})", config.name, config.use); }

int Slot::access_to(const Column& column) const {
  int access = 0;
  for (const Binding& binding : bindings)
    if (binding.column == &column || binding.column->share_of == &column) access |= binding.access;
  return access;
}

int Slot::access_to(const Table& table) const {
  for (const RowBinding& binding : row_bindings)
    if (binding.table == &table) return binding.access;
  return 0;
}

void Slot::construct() {
  try {
    if (config.use != "none") model = game.catalog().construct(*this);
    // Players came after hexes did, so only another model's silence may mean that it takes squares for granted.
    if (model && grids == 0) plays_on((roles & CLASH_PLAYS) != 0 ? CLASH_SQUARES | CLASH_HEXES : CLASH_SQUARES);
    if (config.is_player()) model = game.catalog().seat(*this, std::move(model));
    params.refuse_unknown(config.use);
  } catch (const Error& error) {
    if (error.status() == Status::bad_input) throw error.at(config.place);
    throw Error{Status::model_failed,
                fmt::format("model {} failed while it was being constructed: {}", title(), error.what()), false,
                error.cause()};
  }
}

void Slot::link() {
  at_place(config.place, [&] {
    if (model) model->link();
    for (const Binding& binding : bindings) {
      if ((binding.access & writing) != 0) outputs_.push_back(binding);
      list_computed(binding.column);
    }
  });
  phase_ = Phase::idle;
}

/// Returns how many waves it takes to bring the column up to date.
std::size_t Slot::list_computed(Column* column) {
  if (column == nullptr || !column->computed()) return 0;
  const std::size_t wave = std::max(list_computed(column->source), list_computed(column->via));
  if (wave == computed_inputs_.size()) computed_inputs_.emplace_back();
  if (std::ranges::count(computed_inputs_[wave], column) == 0) computed_inputs_[wave].push_back(column);
  return wave + 1;
}

int Slot::plays_on(int able) {
  require_setup("say which grids it plays on");
  grids = able;
  const int grid = game.shape().hex ? CLASH_HEXES : CLASH_SQUARES;
  if ((able & grid) != 0 || params.lenient()) return grid;
  if (grid == CLASH_SQUARES) throw bad_input("{} cannot play on squares; write world: {{grid: hex}}", title());
  throw bad_input("{} cannot play on hexes; a model that can says so, with setup.plays_on({})", title(),
                  Catalog::is_script(config.use) ? R"("square", "hex")" : "Grid::squares | Grid::hexes");
}

void Slot::require_setup(const char* what) const {
  if (phase_ != Phase::setup) throw model_failed("it can {} only while it is being constructed", what);
}

void Slot::require_serial(const char* what) const {
  if (phase_ == Phase::parallel) throw model_failed("it cannot {} inside a parallel loop", what);
  if (phase_ != Phase::create && phase_ != Phase::play)
    throw model_failed("it can {} only in create, init or step", what);
}

const Param& Slot::param(Param wanted) {
  require_setup("declare a parameter");
  return params.declare(std::move(wanted));
}

Column& Slot::bind(Column& column, int access) {
  require_setup("bind a field");
  check_access(column, access);
  Column& bound = (access & CLASH_CONTRIBUTES) != 0 ? world.share(column, config.name) : column;
  const bool tracked = (access & CLASH_TRACKED) != 0;
  if (tracked) bound.offer_marks();
  access &= ~CLASH_TRACKED;
  if (access == 0) return bound;
  const auto known = std::ranges::find(bindings, &bound, &Binding::column);
  Binding& binding = known != bindings.end() ? *known : bindings.emplace_back(Binding{&bound, 0});
  binding.access |= access;
  if ((access & writing) != 0 && (!tracked || bound.spec.type == Type::text)) binding.tracked = false;
  return bound;
}

void Slot::bind(Table& table, int access) {
  require_setup("bind a table");
  if ((access & CLASH_ADDS_ROWS) != 0 && table.spec.life == CLASH_FIXED)
    throw bad_input("rows cannot be added to {}", table.spec.name);
  const auto known = std::ranges::find(row_bindings, &table, &RowBinding::table);
  (known != row_bindings.end() ? *known : row_bindings.emplace_back(RowBinding{&table, 0})).access |= access;
}

Column& Slot::lever(Lever wanted) {
  require_setup("declare a lever");
  if (!is_identifier(wanted.name)) throw bad_input("the lever '{}' needs a name of letters, digits and _", wanted.name);
  if (!(wanted.min < wanted.max && std::isfinite(wanted.max - wanted.min)) || wanted.min == CLASH_UNSET)
    throw bad_input("the lever {} needs a range with two finite ends, the lower first", wanted.name);
  FieldSpec spec;
  spec.name = lever_prefix + wanted.name;
  spec.doc = wanted.doc;
  spec.initial = {CLASH_UNSET};
  wanted.values = &bind(world.declare(world.table("civ"), spec, config.use), CLASH_READS);
  return *levers.emplace_back(std::move(wanted)).values;
}

void Slot::describe_order(const std::string& kind, const std::string& field, const std::string& doc) {
  require_setup("describe an order");
  if (field.empty()) orders[kind].doc = doc;
  if (!field.empty()) orders[kind].arguments[world.table("order").column(field).spec.name] = doc;
}

Files::Opened Slot::open(const Node& path, std::size_t most_bytes) {
  require_setup("read a file");
  const fs::path file = Files::locate(path.as_text(), path.place);
  const bool lies_beside = path.place.source == params.home.source && !Catalog::is_script(config.use);
  if (std::error_code unreadable; lies_beside && game.files().held(path) == nullptr && !fs::exists(file, unreadable))
    throw bad_input("{} is missing: list it under DATA in clashlab_add_plugin, and keep its folder beside the library",
                    file.string());
  Files::Opened opened = game.files().open(path.as_text(), path.place, most_bytes);
  hash_of_files = hash_of(opened.bytes, hash_of_files);
  return opened;
}

std::array<std::uint64_t, 2> Slot::random(std::uint64_t purpose, std::uint64_t key, std::uint32_t block) const {
  const auto low = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
  const std::uint64_t stream = luck_ ^ purpose;
  const philox4x32_ctr_t counter{{low(key), low(key >> 32), static_cast<std::uint32_t>(turn_), block}};
  const philox4x32_key_t cipher{{low(stream), low(stream >> 32)}};
  const philox4x32_ctr_t drawn = philox4x32(counter, cipher);
  return {std::uint64_t{drawn.v[0]} << 32 | drawn.v[1], std::uint64_t{drawn.v[2]} << 32 | drawn.v[3]};
}

void Slot::require_adding(const Table& table) const {
  require_serial("add or remove rows");
  if ((access_to(table) & CLASH_ADDS_ROWS) == 0 && !(authored_ && phase_ == Phase::create))
    throw model_failed("it has not declared that it adds or removes rows of {}", table.spec.name);
}

int Slot::add_rows(Table& table, int count, std::uint64_t source_key) {
  require_adding(table);
  // The key goes by the seed too. Otherwise a slot with a seed of its own would throw the same dice
  // for the first civ of every game, and that one throw would pass for an effect.
  const std::uint64_t seeds_before = game.seed_for(config) - 1;
  return game.add_rows(table, count, mixed(name_hash_ + seeds_before, source_key), config.name);
}

int Slot::find_or_add(Table& table, const std::int32_t* key) {
  if (const int row = table.find_key(key); row != CLASH_NO_ROW) return row;
  require_adding(table);
  const int row = table.add_key(key, hash_of(table.spec.name));
  game.set_author(table, row, config.name);
  return row;
}

void Slot::remove_row(Table& table, int row) {
  require_adding(table);
  if (table.spec.life >= CLASH_PERMANENT) throw model_failed("rows of {} are never removed", table.spec.name);
  if (row < 0 || row >= table.count) throw model_failed("it removed a row of {} that is not there", table.spec.name);
  table.mark_for_removal(row);
}

int Slot::first_new(const Table& table) const {
  for (const RowBinding& binding : row_bindings)
    if (binding.table == &table) return table.first_from(binding.first_unseen);
  return table.count;
}

bool Slot::has_new_rows() const {
  return std::any_of(row_bindings.begin(), row_bindings.end(), [](const RowBinding& binding) {
    return (binding.access & CLASH_WATCHES_ROWS) != 0 && binding.first_unseen < binding.table->next_id;
  });
}

void Slot::mark_rows(bool seen) {
  for (RowBinding& binding : row_bindings) binding.first_unseen = seen ? binding.table->next_id : 0;
}

bool Slot::worth_threads() const { return game.shape().width * game.shape().height > squares_worth_threads; }

void Slot::refresh_inputs() {
  for (const std::vector<Column*>& wave : computed_inputs_) {
    const int count = static_cast<int>(wave.size());
    game.threads().run(count, worth_threads() ? 1 : count, [&wave](int first, int end) {
      for (int at = first; at < end; ++at) wave[at]->refresh();
    });
  }
  for (const RowBinding& binding : row_bindings) binding.table->index();
}

void Slot::refresh() {
  require_serial("refresh");
  for (const Binding& output : outputs_) {
    Column* column = output.column;
    if (!column->written()) continue;
    // Deriving follows references, so they must be sound first.
    if (column->spec.type == Type::ref)
      if (const std::string fault = column->check(); !fault.empty()) throw model_failed("{}", fault);
    column->touch();
  }
  refresh_inputs();
}

void Slot::parallel(int count, int grain, const std::function<void(int, int)>& body) {
  require_serial("begin a parallel loop");
  const Phase outer = std::exchange(phase_, Phase::parallel);
  game.threads().run(count, std::max(grain, 1), body);
  phase_ = outer;
}

Table& Slot::authored(std::string_view table) {
  if (phase_ != Phase::create) throw model_failed("it can write tables by name only in create");
  authored_ = true;
  return world.table(table);
}

void Slot::call(Call call) {
  turn_ = world.turn();
  luck_ = mixed(game.seed_for(config), name_hash_);
  refresh_inputs();
  for (const Binding& output : outputs_) output.column->open(output.tracked);
  phase_ = call == Call::create ? Phase::create : Phase::play;
  const auto start = std::chrono::steady_clock::now();
  const auto close = [&] {
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    phase_ = Phase::idle;
    for (const Binding& output : outputs_) output.column->close();
  };
  try {
    model->call(call);
  } catch (const Error& error) {
    close();
    throw with_context(error);
  }
  close();
}

void Slot::check_outputs() {
  struct Piece {
    Column* column;
    int first, end;
    std::string fault{};
  };
  std::vector<Piece> pieces;
  pieces.reserve(outputs_.size());
  for (const Binding& output : outputs_) {
    if (!output.column->written()) continue;
    const int rows = output.column->table.count;
    for (int first = 0; first == 0 || first < rows; first += rows_in_piece)
      pieces.push_back({output.column, first == 0 ? CLASH_NO_ROW : first, std::min(rows, first + rows_in_piece)});
  }
  const int count = static_cast<int>(pieces.size());
  game.threads().run(count, worth_threads() ? 1 : std::max(count, 1), [&pieces](int first, int end) {
    for (Piece& piece : std::span{pieces}.subspan(first, end - first))
      piece.fault = piece.column->check_written(piece.first, piece.end);
  });
  for (const Piece& piece : pieces)
    if (!piece.fault.empty()) throw model_failed("{}", piece.fault);
}

void Slot::check() {
  try {
    check_outputs();
    for (const RowBinding& binding : row_bindings) binding.table->index();
    if (std::exchange(authored_, false))
      for (const auto& table : world.tables())
        if (table->count > 0) table->index();
  } catch (const Error& error) {
    throw with_context(error);
  }
}

Error Slot::with_context(const Error& error) const {
  if (error.placed()) return error;
  return {Status::model_failed, fmt::format("model {} failed in turn {}: {}", title(), world.turn(), error.what()),
          true, error.cause()};
}

} // namespace clashlab
