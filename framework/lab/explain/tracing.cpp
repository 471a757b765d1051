#include "lab/explain/tracing.hpp"

#include <bit>

namespace clashlab::lab {
namespace {

bool can_be_link(const Column& column) {
  return column.spec.derive == CLASH_STORED && column.share_of == nullptr && !column.fixed &&
         column.table.spec.life != CLASH_PASSING;
}

std::uint64_t row_digest(const Table& news, int row) {
  std::uint64_t digest = 0;
  for (const auto& column : news.columns) {
    if (column->fixed || column->computed() || column->spec.type == Type::text) continue;
    for (int element = 0; element < column->spec.width; ++element) {
      const double value = column->get(row, element);
      if (value == column->get(CLASH_NO_ROW, element)) continue; // the other arm may lack the field
      digest += mixed(hash_of(column->spec.name, element),
                      column->target != nullptr         ? column->target->keys[static_cast<int>(value)]
                      : column->spec.type == Type::word ? hash_of(column->text(row, element))
                                                        : std::bit_cast<std::uint64_t>(value));
    }
  }
  return digest;
}

} // namespace

std::uint64_t news_digest(const World& world, const Link& kind) {
  std::uint64_t digest = 0;
  for (const int row : kind.rows_in(world)) digest = mixed(digest, row_digest(world.table(kind.table), row));
  return digest;
}

Trace::Trace(Game& game) : world_{game.world()} { game.observers.push_back(this); }

void Trace::watch_new_fields() {
  for (; columns_seen_ < world_.columns().size(); ++columns_seen_)
    if (Column* column = world_.columns()[columns_seen_]; can_be_link(*column)) watched_.push_back({column});
}

void Trace::after(Slot* slot, Call) {
  const std::string name = slot != nullptr ? slot->config.name : deity_slot;
  ++calls_;
  watch_new_fields();
  for (auto& [column, stamp, digest] : watched_) {
    column->refresh();
    if (std::exchange(stamp, column->stamp()) == column->stamp()) continue;
    const std::uint64_t now = column->is_all_default() ? 0 : column->hash();
    if (std::exchange(digest, now) != now) writes[Link::of(*column)].push_back({name, now, calls_});
  }
  for (const auto& table : world_.tables())
    if (table->spec.life == CLASH_PASSING) note_news(*table, name);
}

void Trace::note_news(const Table& news, const std::string& slot) {
  for (int row = news.first_from(std::exchange(first_unseen_[&news], news.next_id)); row < news.count; ++row) {
    const Link kind = Link::of(news, row);
    std::vector<Write>& sent = writes[kind];
    if (sent.empty() || sent.back().call != calls_) sent.push_back({slot, 0, calls_});
    sent.back().digest = mixed(sent.back().digest, row_digest(news, row));
    ++totals[kind];
    if (!contains(senders[kind], slot)) senders[kind].push_back(slot);
  }
}

void Trace::forget(const Link& field) {
  std::erase_if(watched_, [column = field.column_in(world_)](const Watched& each) { return each.column == column; });
}

void Trace::sample() {
  for (Column* column : world_.columns()) {
    if (!can_be_link(*column) || !column->spec.is_numeric() || column->table.count == 0) continue;
    column->refresh();
    const int cells = column->table.count * column->spec.width;
    double sum = 0;
    // From the default, since one arm may lack the field.
    for (int cell = 0; cell < cells; ++cell)
      sum += load_element(column->spec.type, column->data, cell) - column->spec.initial[cell % column->spec.width];
    totals[Link::of(*column)] += sum / cells;
  }
}

} // namespace clashlab::lab
