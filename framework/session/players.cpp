#include "session/players.hpp"

#include "session/levers.hpp"
#include "world/naming.hpp"

namespace clashlab {
namespace {

constexpr int any_writing = CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES;
constexpr const char* players_rights =
    "a player may only set its civ's levers, give its orders, and keep its memory in fields of civ that it declares";

bool is_taken(const SlotConfig& seat) { return seat.is_player() && (seat.use != "none" || !seat.levers.empty()); }

/// The rows of a column that a player must leave as they are.
class Seal {
public:
  Seal(const Column& column, int own_row)
      : column_{column}, own_row_{own_row}, rows_{column.table.count}, bytes_{column.bytes()} {
    for (int row = 0; column.spec.type == Type::text && row < rows_; ++row) texts_.push_back(column.text(row));
  }

  void check() const {
    for (int row = 0; row < rows_; ++row) {
      if (row == own_row_ || is_intact(row)) continue;
      if (column_.table.spec.name == "order") throw model_failed("it changed an order that had been given already");
      throw model_failed("it wrote {} of {}, which is not its civ", column_.full_name(), row_name(column_.table, row));
    }
  }

private:
  bool is_intact(int row) const {
    if (column_.spec.type == Type::text) return texts_[row] == column_.text(row);
    const std::size_t cell = column_.cell_size();
    return bytes_.compare(row * cell, cell, column_.bytes(), row * cell, cell) == 0;
  }

  const Column& column_;
  int own_row_;
  int rows_;
  std::string bytes_;
  Names texts_;
};

class SeatedPlayer final : public Model {
public:
  SeatedPlayer(Slot& slot, std::unique_ptr<Model> inner) : slot_{slot}, inner_{std::move(inner)} {
    id = inner_ ? inner_->id : "levers";
    if (!inner_) return;
    written_for = inner_->written_for;
    summary = inner_->summary;
    fingerprint = inner_->fingerprint;
    library = inner_->library;
  }

  void link() override {
    if (inner_) inner_->link();
    if (inner_ && (inner_->has(Call::create) || inner_->has(Call::init))) throw refusal("has create or init");
    if (!slot_.levers.empty()) throw refusal("declares the lever " + slot_.levers[0].name);
    for (const Slot::RowBinding& rows : slot_.row_bindings)
      if ((rows.access & CLASH_ADDS_ROWS) != 0 && rows.table->spec.name != "order")
        throw refusal("adds rows to " + rows.table->spec.name);
    for (const Column* column : written())
      if (!may_write(*column))
        throw refusal("writes " + (column->share_of != nullptr ? column->share_of : column)->full_name());
  }

  void check_beside(const std::vector<Slot*>& slots) const override {
    for (const Node& given : slot_.config.levers)
      at_place(given.place, [&] { lever_value(find_lever(levers_of(slots), given.key), given.as_text()); });
    for (const Column* memory : written())
      for (const Slot* other : slots)
        if (memory->table.spec.name == "civ" && !other->config.is_player() && draws_on(*other, *memory))
          throw refusal(fmt::format("writes {}, which {} uses", memory->full_name(), other->title()))
              .at(slot_.config.place);
  }

  bool has(Call call) const override { return call == Call::step; }

  void call(Call call) override {
    const int civ = civ_played_by(slot_);
    if (slot_.world.column("civ.alive").get(civ) == 0) return;
    if (const Lever* autopilot = autopilot_of(slot_.game); inner_ && autopilot != nullptr)
      if (autopilot->values->get(civ) == CLASH_UNSET) set_lever(*autopilot, civ, autopilot->min);
    set_given_levers(civ);
    const bool would_plan_in_a_future = (slot_.roles & CLASH_LOOKS_AHEAD) != 0 && slot_.game.steering().is_future();
    if (!inner_ || !inner_->has(call) || would_plan_in_a_future) return;
    play(civ);
    set_given_levers(civ); // the scenario has the last word
  }

private:
  Error refusal(const std::string& what) const { return bad_input("{} {}; {}", slot_.title(), what, players_rights); }

  void set_given_levers(int civ) const {
    for (const Node& given : slot_.config.levers) {
      const Lever& lever = find_lever(levers_of(slot_.game), given.key);
      set_lever(lever, civ, lever_value(lever, given.text));
    }
  }

  void play(int civ) const {
    Table& orders = slot_.world.table("order");
    const int first_new_order = orders.count;
    std::vector<Seal> seals;
    for (const Column* column : written()) seals.emplace_back(*column, &column->table == &orders ? CLASH_NO_ROW : civ);
    inner_->call(Call::step);
    for (const Seal& seal : seals) seal.check();
    for (int row = 0; row < first_new_order; ++row)
      if (orders.is_marked(row)) throw model_failed("it removed an order that had been given already");
    sign_orders(orders, first_new_order, civ);
  }

  static bool may_write(const Column& column) {
    const std::string& table = column.table.spec.name;
    return column.share_of == nullptr && (table == "order" || (table == "civ" && !column.standard));
  }

  std::vector<const Column*> written() const {
    std::vector<const Column*> columns;
    for (const Slot::Binding& binding : slot_.bindings)
      if ((binding.access & any_writing) != 0) columns.push_back(binding.column);
    return columns;
  }

  static bool draws_on(const Column* column, const Column& field) {
    return column != nullptr && (column == &field || draws_on(column->source, field) || draws_on(column->via, field));
  }
  static bool draws_on(const Slot& slot, const Column& field) {
    return std::ranges::any_of(slot.bindings, [&](const Slot::Binding& each) { return draws_on(each.column, field); });
  }

  /// An order that names no civ is the player's own.
  static void sign_orders(Table& orders, int first_new, int civ) {
    Column& giver = orders.column("civ");
    for (int row = first_new; row < orders.count; ++row) {
      if (giver.get(row) >= 0 && giver.get(row) != civ)
        throw model_failed("it gave an order for a civ that is not its own");
      giver.set(row, 0, civ);
      giver.touch();
    }
  }

  Slot& slot_;
  std::unique_ptr<Model> inner_;
};

} // namespace

std::unique_ptr<Model> seat_player(Slot& slot, std::unique_ptr<Model> model) {
  if (!is_taken(slot.config)) return nullptr;
  return std::make_unique<SeatedPlayer>(slot, std::move(model));
}

const Lever* autopilot_of(const Game& game) {
  for (const Lever* lever : levers_of(game))
    if (lever->name == "autopilot") return lever;
  return nullptr;
}

int civ_called(World& world, const std::string& name) {
  Table& civs = world.table("civ");
  const Column& names = civs.column("name");
  for (int civ = 0; civ < civs.count; ++civ)
    if (names.text(civ) == name) return civ;
  try {
    return find_row(civs, name);
  } catch (const Error&) {
    return CLASH_NO_ROW;
  }
}

int civ_played_by(const Slot& slot) {
  if (!slot.config.is_player()) throw model_failed("it is not a player, so it has no civ of its own");
  const int civ = civ_called(slot.world, slot.config.civ);
  if (civ == CLASH_NO_ROW)
    throw bad_input(slot.config.place,
                    "in turn {} there is no civ '{}' any more; where a civ changes its name, give the player its id",
                    slot.world.turn(), slot.config.civ);
  return civ;
}

void check_seat(World& world, const SlotConfig& player, const std::vector<SlotConfig>& all) {
  const int civ = at_place(player.place, [&] { return find_row(world.table("civ"), player.civ); });
  for (const SlotConfig& other : all)
    if (other.name != player.name && is_taken(player) && is_taken(other) && civ_called(world, other.civ) == civ)
      throw bad_input(player.place, "{} and {} are players of the same civ", player.name, other.name);
}

void check_seats(const Game& game) {
  std::vector<SlotConfig> all;
  for (const auto& slot : game.slots()) all.push_back(slot->config);
  for (const auto& slot : game.slots())
    if (slot->config.is_player()) check_seat(slot->world, slot->config, all);
}

std::vector<int> winners_of(const std::vector<double>& scores) {
  double best = -infinity;
  for (const double score : scores) best = std::max(best, score);
  std::vector<int> winners;
  for (std::size_t civ = 0; civ < scores.size(); ++civ)
    if (scores[civ] == best) winners.push_back(static_cast<int>(civ));
  return winners;
}

} // namespace clashlab
