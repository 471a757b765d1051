// Expressions, tables, levers, the log and the map.
#include <cmath>

#include "api/handle.hpp"
#include "session/agents.hpp"
#include "session/levers.hpp"
#include "session/map_view.hpp"

using namespace clashlab;
using namespace clashlab::api;

namespace {

lua::Expression expression_of(const char* text) { return {given_text(text, "expression"), Place::named(text)}; }

Table& table_named(Sitting& sitting, const char* table) {
  return sitting.session().world().table(given_text(table, "table"));
}

FieldRef field_named(Sitting& sitting, const char* field) {
  const auto [table, name] = split_field_name(given_text(field, "field"));
  const FieldRef part = find_field(sitting.session().world().table(table), name);
  part.column->refresh();
  return part;
}

template <class Cell, class Read> std::vector<Cell> cells_of(const FieldRef& field, const Read& read) {
  const std::vector<FieldRef> parts = elements_of(field);
  std::vector<Cell> cells;
  for (int row = 0; row < field.column->table.count; ++row)
    for (const FieldRef& part : parts) cells.push_back(read(part, row));
  return cells;
}

/// A program may read a large map at every turn.
std::vector<double> numbers_of(const FieldRef& field) {
  const Column& column = *field.column;
  if ((field.element != FieldRef::whole && column.spec.width > 1) || column.spec.type == Type::list)
    return cells_of<double>(field, std::mem_fn(&FieldRef::get));
  const std::size_t count = static_cast<std::size_t>(column.table.count) * column.spec.width;
  if (column.spec.type == Type::number) return {column.as<double>(), column.as<double>() + count};
  if (column.spec.type == Type::flag) return {column.as<std::uint8_t>(), column.as<std::uint8_t>() + count};
  return {column.as<std::int32_t>(), column.as<std::int32_t>() + count};
}

std::vector<std::uint8_t> bytes_of(const draw::Picture& picture) {
  std::vector<std::uint8_t> bytes(std::size_t{3} * picture.width() * picture.height());
  std::uint8_t* next = bytes.data();
  for (int y = 0; y < picture.height(); ++y)
    for (int x = 0; x < picture.width(); ++x) {
      const draw::Colour colour = picture.at(x, y);
      for (const std::uint8_t part : {colour.red, colour.green, colour.blue}) *next++ = part;
    }
  return bytes;
}

template <class T> void hand_out(std::vector<T> items, Results& results, const T** values, size_t* count) {
  given(count, "count") = items.size();
  given(values, "values") = results.keep(std::move(items)).data();
}

void hand_out(Names items, Results& results, const char* const** values, size_t* count) {
  given(count, "count") = items.size();
  given(values, "values") = results.texts(std::move(items));
}

} // namespace

clash_error* clash_number(clash_session* session, const char* expression, double* value) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    given(value, "value") = sitting.session().lua().number(expression_of(expression));
  });
}

clash_error* clash_text(clash_session* session, const char* expression, const char** value) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    given(value, "value") = results.text(sitting.session().lua().text(expression_of(expression)));
  });
}

clash_error* clash_number_for_each(clash_session* session, const char* table, const char* expression,
                                   const double** values, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    hand_out(sitting.session().lua().column(expression_of(expression), table_named(sitting, table)), results, values,
             count);
  });
}

clash_error* clash_levers(clash_session* session, const clash_lever_info* const** levers, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    std::vector<const clash_lever_info*> found;
    for (const Lever* lever : levers_of(sitting.session().game())) {
      std::vector<double> values = numbers_of({lever->values});
      std::replace(values.begin(), values.end(), CLASH_UNSET, double{NAN});
      found.push_back(&results.keep(clash_lever_info{results.text(lever->name), results.text(lever->doc), lever->min,
                                                     lever->max, results.keep(std::move(values)).data()}));
    }
    hand_out(std::move(found), results, levers, count);
  });
}

clash_error* clash_scores(clash_session* session, const double** values, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    hand_out(sitting.session().scores(), results, values, count);
  });
}

clash_error* clash_plugins(clash_session* session, const char* const** paths, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    Names all;
    for (const auto& slot : sitting.session().game().slots())
      if (slot->model && !slot->model->library.empty()) all.push_back(slot->model->library);
    hand_out(all, results, paths, count);
  });
}

clash_error* clash_hash(clash_session* session, const char* field, const char** hash) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    given(hash, "hash") = results.text(
        hex(field != nullptr ? field_named(sitting, field).column->hash() : sitting.session().world().hash()));
  });
}

clash_error* clash_metrics(clash_session* session, const char* const** names, const double** values, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    Names all;
    for (const Metric& metric : sitting.session().scenario().metrics) all.push_back(metric.name);
    hand_out(sitting.session().metrics(), results, values, count);
    given(names, "names") = results.texts(all);
  });
}

clash_error* clash_events(clash_session* session, const char* kind, const clash_event_info* const** events,
                          size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    std::vector<const clash_event_info*> found;
    for (const LoggedEvent& each : results.keep(sitting.session().log()))
      if (kind == nullptr || each.kind == kind)
        found.push_back(
            &results.keep(clash_event_info{each.turn, each.x, each.y, each.size, each.slot.c_str(), each.kind.c_str(),
                                           each.civ.c_str(), each.other_civ.c_str(), each.text.c_str()}));
    hand_out(std::move(found), results, events, count);
  });
}

clash_error* clash_draw(clash_session* session, const char* field, int32_t scale, const clash_picture** picture) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    World& world = sitting.session().world();
    const int largest = Shape::longest_side / std::max(world.shape().width, world.shape().height);
    if (scale < 1 || scale > largest) throw bad_input("the scale must be from 1 to {}, not {}", largest, scale);
    const draw::Picture drawn = MapView{world, given_text(field, "field")}.as_picture(scale);
    given(picture, "picture") =
        &results.keep(clash_picture{drawn.width(), drawn.height(), results.keep(bytes_of(drawn)).data()});
  });
}

clash_error* clash_has_map(clash_session* session, int32_t* answer) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    given(answer, "answer") = has_map(sitting.session().world()) ? 1 : 0;
  });
}

clash_error* clash_fields(clash_session* session, const char* table, const char* const** names, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    Names all;
    for (const Column* field :
         table != nullptr ? table_named(sitting, table).fields() : sitting.session().world().columns())
      if (!field->spec.is_hidden()) all.push_back(field->full_name());
    hand_out(all, results, names, count);
  });
}

clash_error* clash_describe(clash_session* session, const char* field, const clash_field_info** info) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    const Column& column = *field_named(sitting, field).column;
    const FieldSpec& spec = results.keep(column.spec);
    Names elements;
    for (int element = 0; column.is_array() && element < spec.width; ++element)
      elements.push_back(spec.element_name(element));
    given(info, "info") = &results.keep(clash_field_info{results.text(column.full_name()), type_name(spec.type),
                                                         spec.doc.c_str(), spec.unit.c_str(), spec.target.c_str(),
                                                         results.texts(elements), results.texts(spec.labels), spec.min,
                                                         spec.max, spec.width, column.computed() ? 1 : 0});
  });
}

clash_error* clash_row_ids(clash_session* session, const char* table, const int32_t** ids, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    const Table& rows = table_named(sitting, table);
    given(count, "count") = rows.count;
    if (ids != nullptr) *ids = results.keep(std::vector<int32_t>(&rows.ids[0], &rows.ids[0] + rows.count)).data();
  });
}

clash_error* clash_find_row(clash_session* session, const char* table, const char* name, int32_t* row) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    given(row, "row") = find_row(table_named(sitting, table), given_text(name, "name"));
  });
}

clash_error* clash_numbers(clash_session* session, const char* field, const double** values, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    const FieldRef part = field_named(sitting, field);
    if (part.column->spec.type == Type::text) throw bad_input("{} holds no number", part.column->full_name());
    hand_out(numbers_of(part), results, values, count);
  });
}

clash_error* clash_texts(clash_session* session, const char* field, const char* const** values, size_t* count) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    hand_out(cells_of<std::string>(field_named(sitting, field), exported), results, values, count);
  });
}
