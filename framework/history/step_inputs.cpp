#include "history/step_inputs.hpp"

#include "base/sorting.hpp"
#include "history/field_values.hpp"

namespace clashlab {
namespace {

constexpr int further_back = 4;
constexpr double rounding_error = 1e-12;

/// What the model has bound, derived or not, since those are the names that it knows.
Links fields_read_by(const Slot& slot) {
  Links fields;
  for (const Slot::Binding& binding : slot.bindings) {
    const Column& column = binding.column->spec.type == Type::list ? *binding.column->via : *binding.column;
    if (!column.fixed && column.share_of == nullptr && column.table.spec.life != CLASH_PASSING)
      fields.insert(Link::of(column));
  }
  return fields;
}

class StepTrials {
public:
  StepTrials(Past& past, const Past::Moment& step, const StepOutcome& outcome)
      : past_{past}, step_{step}, outcome_{outcome}, replay_{past.new_replay()}, earlier_{past.new_replay()} {
    past.visit(step, replay_);
    before_.emplace(world());
  }

  std::vector<MovingInput> find() {
    const Slot* slot = replay_.session().game().find(step_.slot);
    const std::optional<Result> usual = slot != nullptr ? replay([] {}) : std::nullopt;
    if (!usual || (std::holds_alternative<NewsAddress>(outcome_) && usual->after.number == 0)) return {};
    usual_ = *usual;
    for (const Link& link : inputs_of(*slot))
      if (link.is_news) try_withholding(link);
    Links fields = fields_read_by(*slot);
    for (int back = 1, turn = step_.turn; turn > 0; back *= further_back) {
      const Past::Moment then{turn = std::max(0, step_.turn - back), step_.slot};
      past_.visit(then, earlier_);
      std::erase_if(fields, [&](const Link& field) {
        return try_values(field, {earlier_.world().find(field.table), field.column_in(earlier_.world())}, then);
      });
    }
    replay_.set_up(*before_);
    // What has been the same since the game was set up counts only where nothing else does.
    for (const Link& field : found_.empty() ? fields : Links{})
      try_values(field, {&replay_.set_up(*before_).world().table(field.table), nullptr}, {});
    sort_descending_by(found_, [](const auto& each) { return each.size; });
    return found_;
  }

private:
  struct Result {
    Reading before;
    Reading after;
  };
  using Rows = std::vector<int>;
  using Trial = std::function<std::optional<Result>(const Rows&)>;

  World& world() { return replay_.world(); }

  std::optional<Result> replay(const std::function<void()>& change) {
    replay_.set_up(*before_);
    change();
    if (const auto* cell = std::get_if<CellAddress>(&outcome_)) {
      const Reading before = Reading::of(world(), *cell);
      return replay_.step(step_.slot) ? std::optional<Result>{{before, Reading::of(world(), *cell)}} : std::nullopt;
    }
    const auto& news = std::get<NewsAddress>(outcome_);
    const Table& table = world().table(news.kind.table);
    const std::int32_t first_id = table.next_id;
    if (!replay_.step(step_.slot)) return std::nullopt;
    for (int row = table.first_from(first_id); row < table.count; ++row)
      if (NewsAddress::of(table, row) == news) return Result{{}, {news.kind.name, 1}};
    return Result{{}, {"no " + news.kind.name, 0}};
  }

  /// 0 unless both the value and what the step added to it are other: else the input was only carried along.
  double size_of(const std::optional<Result>& result) const {
    if (!result) return 0;
    const double moved = std::abs(result->after.minus(usual_.after));
    const double added = (result->after.number - result->before.number) - (usual_.after.number - usual_.before.number);
    if (std::isnan(added)) return moved;
    const double size = std::min(moved, std::abs(added));
    return size > rounding_error * std::max(std::abs(usual_.after.number), std::abs(result->after.number)) ? size : 0;
  }

  /// Halves the rows for as long as one half moves the outcome.
  Rows narrowed(Rows rows, const Trial& trial) const {
    while (rows.size() > 1) {
      const auto middle = rows.begin() + std::ssize(rows) / 2;
      const std::array<Rows, 2> halves{Rows{rows.begin(), middle}, Rows{middle, rows.end()}};
      const std::array sizes{size_of(trial(halves[0])), size_of(trial(halves[1]))};
      if (sizes[0] + sizes[1] == 0) break;
      rows = halves[sizes[1] > sizes[0] ? 1 : 0];
    }
    return rows;
  }

  /// The row that matters most. `input` gets the outcome without it or, if it is one of many, without them all.
  std::optional<int> chief_row(const Rows& rows, const Trial& trial, MovingInput& input) const {
    const std::optional<Result> all = rows.empty() ? std::nullopt : trial(rows);
    if (size_of(all) == 0) return std::nullopt;
    const Rows few = narrowed(rows, trial);
    const std::optional<Result> some = trial(few);
    const bool enough = 2 * size_of(some) >= size_of(all);
    input.other_rows = static_cast<int>((enough ? few : rows).size()) - 1;
    input.otherwise = (enough ? some : all)->after;
    input.size = size_of(enough ? some : all);
    return few[0];
  }

  void try_withholding(const Link& kind) {
    const Trial trial = [&](const Rows& rows) {
      return replay([&] {
        for (const int row : rows) world().table(kind.table).mark_for_removal(row);
        world().remove_marked_rows();
      });
    };
    MovingInput input{{}, kind.text(), ""};
    const std::optional<int> row = chief_row(kind.rows_in(replay_.set_up(*before_).world()), trial, input);
    if (!row) return;
    const Table& news = replay_.set_up(*before_).world().table(kind.table);
    input.input = NewsAddress::of(news, *row);
    input.row = news_text(news, *row);
    input.sent = {static_cast<int>(news.column("turn").get(*row)), news.column("slot").text(*row)};
    input.key = news.keys[*row];
    found_.push_back(input);
  }

  /// With `element`, the rest of an array stays.
  std::optional<Result> replay_with(Column& column, const FieldValues& values, const Rows& rows,
                                    std::optional<int> element = {}) {
    replay_.set_up(*before_);
    const FieldValues own{&column.table, &column};
    std::optional<Result> result = replay([&] { values.pin(column, &rows, element); });
    replay_.set_up(*before_);
    if (column.computed()) own.pin(column); // no refilling reaches it, and its inputs may not have moved
    return result;
  }

  int chief_element(Column& column, const FieldValues& values, const Rows& rows) {
    std::vector<double> sizes(column.spec.width);
    for (int element = 0; column.spec.width > 1 && element < column.spec.width; ++element)
      sizes[element] = size_of(replay_with(column, values, rows, element));
    return static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
  }

  bool try_values(const Link& field, const FieldValues& values, const std::optional<Past::Moment>& since) {
    Column& column = *field.column_in(replay_.set_up(*before_).world());
    Rows rows = values.rows_that_differ(column);
    if (const auto* cell = std::get_if<CellAddress>(&outcome_);
        cell != nullptr && cell->field == field && column.spec.width == 1)
      std::erase(rows, cell->row_in(world()));
    MovingInput input{{}, "", "", 0, since};
    const std::optional<int> row = chief_row(
        rows, [&](const Rows& some) { return replay_with(column, values, some); }, input);
    if (!row) return false;
    const FieldRef part{&column, chief_element(column, values, {*row})};
    column.refresh();
    const CellAddress cell = CellAddress::of(part, *row);
    input.input = cell;
    input.field = field.table + "." + part.name();
    input.row = field.table == "world" ? "" : row_name(column.table, *row);
    input.now = Reading::of(world(), cell);
    input.then =
        since ? Reading::of(earlier_.world(), cell) : Reading{shown(part, CLASH_NO_ROW), part.get(CLASH_NO_ROW)};
    input.size /= since ? step_.turn - since->turn : 1;
    found_.push_back(input);
    return true;
  }

  Past& past_;
  const Past::Moment& step_;
  const StepOutcome& outcome_;
  StepReplay replay_;
  StepReplay earlier_;
  std::optional<WorldImage> before_;
  Result usual_;
  std::vector<MovingInput> found_;
};

} // namespace

NewsAddress NewsAddress::of(const Table& news, int row) {
  NewsAddress address{Link::of(news, row), {}};
  for (const auto& column : news.columns)
    if (column->spec.type == Type::ref && !column->computed())
      address.about.push_back(column->target->keys[static_cast<int>(column->get(row))]);
  return address;
}

std::string news_text(const Table& news, int row) {
  if (const Column* text = news.find("text"); text != nullptr && !text->text(row).empty()) return text->text(row);
  Names parts;
  for (const auto& column : news.columns)
    if (column->spec.type == Type::ref && !column->computed() && column->get(row) >= 0)
      parts.push_back(column->spec.name + " " + shown({column.get()}, row));
  return joined(parts);
}

std::vector<MovingInput> moving_inputs(Past& past, const Past::Moment& step, const StepOutcome& outcome) {
  return step.turn > 0 ? StepTrials{past, step, outcome}.find() : std::vector<MovingInput>{};
}

} // namespace clashlab
