#include "session/players.hpp"

#include "session/levers.hpp"
#include "world/naming.hpp"

namespace clashlab {
namespace {

constexpr int any_writing = CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES;
constexpr const char* players_rights =
    "a player may only set its civ's levers, give its orders, and keep its memory in fields of civ that it declares";

/// The rows of a column that a player must leave as they are.
class Seal {
public:
  Seal(const Column& column, int own_row)
      : column_{column}, own_row_{own_row}, rows_{column.table.count}, bytes_{column.bytes()} {
    for (int row = 0; column.spec.type == Type::text && row < rows_; ++row) texts_.push_back(column.text(row));
  }

  void check() const {
    const std::size_t cell = column_.cell_size();
    for (int row = 0; row < rows_; ++row) {
      const bool same =
          texts_.empty() ? column_.bytes().substr(row * cell, cell) == std::string_view{bytes_}.substr(row * cell, cell)
                         : texts_[row] == column_.text(row);
      if (same || row == own_row_) continue;
      throw column_.table.spec.name == "civ"
          ? model_failed("it wrote {} of {}, which is not its civ", column_.full_name(), row_name(column_.table, row))
          : model_failed("it changed an order that had been given already");
    }
  }

private:
  const Column& column_;
  int own_row_;
  int rows_;
  std::string bytes_;
  Names texts_;
};

class SeatedPlayer final : public Model {
public:
  SeatedPlayer(Slot& slot, std::unique_ptr<Model> inner) : slot_{slot}, inner_{std::move(inner)} {
    id = "levers";
    if (inner_)
      std::tie(id, written_for, summary, fingerprint, library) =
          std::tie(inner_->id, inner_->written_for, inner_->summary, inner_->fingerprint, inner_->library);
  }

  void link() override {
    if (inner_) inner_->link();
    if (inner_ && (inner_->has(Call::create) || inner_->has(Call::init))) throw refusal("has create or init");
    if (!slot_.levers.empty()) throw refusal("declares the lever " + slot_.levers[0].name);
    for (const Slot::RowBinding& rows : slot_.row_bindings)
      if ((rows.access & CLASH_ADDS_ROWS) != 0 && rows.table->spec.name != "order")
        throw refusal("adds rows to " + rows.table->spec.name);
    for (const Column* column : written())
      if (column->table.spec.name != "order" &&
          (column->table.spec.name != "civ" || column->standard || column->share_of != nullptr || column->is_lever()))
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
    const bool would_plan_in_a_future = (slot_.roles & CLASH_LOOKS_AHEAD) != 0 && slot_.game.steering().is_future();
    if (slot_.world.column("civ.alive").get(civ) == 0 || would_plan_in_a_future) return;
    for (const Node& given : slot_.config.levers) {
      const Lever& lever = find_lever(levers_of(slot_.game), given.key);
      set_lever(lever, civ, lever_value(lever, given.text));
    }
    if (!inner_ || !inner_->has(call)) return;
    Table& orders = slot_.world.table("order");
    const int first_new_order = orders.count;
    std::vector<Seal> seals;
    for (const Column* column : written()) seals.emplace_back(*column, &column->table == &orders ? CLASH_NO_ROW : civ);
    inner_->call(call);
    for (const Seal& seal : seals) seal.check();
    sign_orders(orders, first_new_order, civ);
  }

private:
  Error refusal(const std::string& what) const { return bad_input("{} {}; {}", slot_.title(), what, players_rights); }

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
    for (int row = 0; row < orders.count; ++row) {
      if (row < first_new && orders.is_marked(row))
        throw model_failed("it removed an order that had been given already");
      if (row < first_new) continue;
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
  if (!model && slot.config.levers.empty()) return nullptr;
  return std::make_unique<SeatedPlayer>(slot, std::move(model));
}

int civ_played_by(const Slot& slot) {
  if (!slot.config.is_player()) throw model_failed("it is not a player, so it has no civ of its own");
  try {
    return find_row(slot.world.table("civ"), slot.config.civ);
  } catch (const Error& error) {
    throw error.with(slot.world.turn() > 0 ? " (for a civ that changes its name, give the player its id)" : "")
        .at(slot.config.place);
  }
}

void check_seats(const Game& game) {
  std::map<int, const Slot*> seats;
  for (const auto& slot : game.slots()) {
    if (!slot->config.is_player()) continue;
    if (const int civ = civ_played_by(*slot); slot->model && !seats.emplace(civ, slot.get()).second)
      throw bad_input(slot->config.place, "{} and {} are players of the same civ", seats[civ]->config.name,
                      slot->config.name);
  }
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
