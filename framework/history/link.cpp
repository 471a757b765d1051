#include "history/link.hpp"

#include "session/levers.hpp"

namespace clashlab {
namespace {

const Column* kinds_of(const Table& news) {
  const Column* kind = news.find("kind");
  return kind != nullptr && (kind->spec.type == Type::word || kind->spec.type == Type::enumeration) ? kind : nullptr;
}

void add_kinds(const Table& news, Links& links) {
  const Column* kind = kinds_of(news);
  for (const std::string& name : kind != nullptr ? kind->spec.labels : Names{Link::any_kind})
    if (!name.empty()) links.insert({news.spec.name, name, true});
}

void add_sources(const Column* column, Links& links) {
  if (column == nullptr) return;
  if (column->table.spec.life == CLASH_PASSING) return add_kinds(column->table, links);
  if (column->spec.derive == CLASH_STORED && !column->fixed) links.insert(Link::of(*column));
  add_sources(column->source, links);
  add_sources(column->via, links);
}

Link checked_news(const Table& table, const std::string& kind) {
  if (table.spec.life != CLASH_PASSING)
    throw bad_input("the rows of {0} last, so name one of its fields, as {0}.FIELD", table.spec.name);
  Names known{Link::any_kind};
  if (const Column* kinds = kinds_of(table))
    known.insert(known.end(), kinds->spec.labels.begin(), kinds->spec.labels.end());
  if (!contains(known, kind))
    throw bad_input("no model names the {} '{}'{}", table.spec.name, kind, suggestion(kind, known));
  return {table.spec.name, kind, true};
}

} // namespace

Link Link::parse(std::string_view text) {
  const std::size_t mark = text.find_first_of(".:");
  if (mark == std::string_view::npos)
    throw bad_input("a link is TABLE.FIELD, event:KIND or order:KIND, not '{}'", text);
  return {std::string{trimmed(text.substr(0, mark))}, std::string{trimmed(text.substr(mark + 1))}, text[mark] == ':'};
}

Link Link::of(const Column& column) {
  return {column.table.spec.name, (column.share_of != nullptr ? *column.share_of : column).spec.name};
}

Link Link::of(const Table& news, int row) {
  return {news.spec.name, kinds_of(news) != nullptr ? kinds_of(news)->text(row) : any_kind, true};
}

Column* Link::column_in(const World& world) const {
  const Table* rows = is_news ? nullptr : world.find(table);
  return rows != nullptr ? rows->find(name) : nullptr;
}

std::vector<int> Link::rows_in(const World& world) const {
  const Table* news = world.find(table);
  const Column* kind = news != nullptr && news->count > 0 && name != any_kind ? kinds_of(*news) : nullptr;
  std::vector<int> rows;
  for (int row = 0; news != nullptr && row < news->count; ++row)
    if (kind == nullptr || kind->text(row) == name) rows.push_back(row);
  return rows;
}

Link checked(const Link& link, const World& world) {
  const Table& table = world.table(link.table);
  if (link.is_news) return checked_news(table, link.name);
  if (table.spec.life == CLASH_PASSING) throw bad_input("name a kind of {0}, as {0}:KIND", table.spec.name);
  if (const std::string whole = link.name.substr(0, link.name.find('.'));
      whole != link.name && table.find(whole) != nullptr)
    throw bad_input("an array is blocked as a whole; name {}.{}", link.table, whole);
  const Column& column = table.column(link.name);
  if (column.fixed) throw bad_input("only the host writes {}", column.full_name());
  if (column.spec.type == Type::list)
    throw bad_input("{} lists the rows that refer to it; name {}", column.full_name(), column.via->full_name());
  return Link::of(column);
}

Links links_in(const World& world) {
  Links links;
  for (const Column* column : world.columns())
    if (column->table.spec.life != CLASH_PASSING || column == column->table.columns[0].get())
      add_sources(column, links);
  return links;
}

Links inputs_of(const Slot& slot) {
  Links links;
  for (const Slot::Binding& binding : slot.bindings) {
    const bool passes = binding.column->table.spec.life == CLASH_PASSING;
    if ((binding.access & (CLASH_READS | CLASH_NEEDS | (passes ? 0 : CLASH_OWNS | CLASH_CHANGES))) != 0)
      add_sources(binding.column, links);
  }
  return links;
}

Links outputs_of(const Slot& slot) {
  Links links;
  for (const Slot::Binding& binding : slot.bindings)
    if ((binding.access & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0) add_sources(binding.column, links);
  if (slot.config.is_player())
    for (const Lever* lever : levers_of(slot.game)) add_sources(lever->values, links);
  return links;
}

int withhold(Game& game, const Link& news) {
  const std::vector<int> rows = news.rows_in(game.world());
  if (rows.empty()) return 0;
  Table& table = game.world().table(news.table);
  for (const int row : rows) {
    table.mark_for_removal(row);
    if (news.table == "event") --game.event_counts[Link::of(table, row).name];
  }
  game.world().remove_marked_rows();
  return static_cast<int>(rows.size());
}

} // namespace clashlab
