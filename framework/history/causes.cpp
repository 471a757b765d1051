#include "history/causes.hpp"

#include "history/step_inputs.hpp"

namespace clashlab {
namespace {

// The tree stays small enough to read: wide at the top, and narrow below.
constexpr std::array<std::size_t, 4> most_causes{5, 3, 2, 1};
constexpr std::size_t most_events = 10;

/// The last of the largest, in the direction that it went as a whole.
const Past::Change& chief_of(const std::vector<Past::Change>& changes, double direction) {
  const auto size = [&](const Past::Change& each) {
    const double step = each.after.minus(each.before);
    return direction == 0 ? std::abs(step) : step * direction;
  };
  return *std::max_element(changes.rbegin(), changes.rend(),
                           [&](const auto& a, const auto& b) { return size(a) < size(b); });
}

class CauseFinder {
public:
  CauseFinder(const SavedGame& saved, const SessionOptions& options, int last_turn, int depth, const Patience& patience)
      : past{saved, options, last_turn, patience}, depth_{depth} {}

  void add_step(Cause& cause, const Past::Change& change, const CellAddress& cell, int level) {
    std::tie(cause.turn, cause.slot, cause.model) = std::tie(change.when.turn, change.when.slot, change.model);
    if (change.in_step) add_causes(cause, cell, level);
  }

  void add_sending(Cause& cause, const Past::Moment& sent, const NewsAddress& news, int level) {
    StepReplay then = past.new_replay();
    past.visit(sent, then);
    const Slot* slot = then.session().game().find(sent.slot);
    std::tie(cause.turn, cause.slot) = std::tie(sent.turn, sent.slot);
    cause.model = slot != nullptr ? slot->config.use : "an edit";
    add_causes(cause, news, level);
  }

  Past past;

private:
  void add_causes(Cause& cause, const StepOutcome& outcome, int level) {
    if (level == depth_) return;
    const Past::Moment step{cause.turn, cause.slot};
    const std::vector<MovingInput> inputs = moving_inputs(past, step, outcome);
    const std::size_t told = std::min(inputs.size(), most_causes[std::min<std::size_t>(level, most_causes.size() - 1)]);
    for (std::size_t at = 0; at < told; ++at) cause.causes.push_back(cause_of(inputs[at], step, level + 1));
    cause.weaker = static_cast<int>(inputs.size() - told);
  }

  Cause cause_of(const MovingInput& input, const Past::Moment& step, int level) {
    Cause cause{input.field, input.row, input.other_rows};
    cause.otherwise = input.otherwise.shown;
    if (const auto* news = std::get_if<NewsAddress>(&input.input)) {
      add_sending(cause, input.sent, *news, level);
      if (cause.slot != deity_slot || news->kind.table != "order") return cause;
      const Author giver = past.giver_of(input.key);
      std::tie(cause.slot, cause.model) = std::tie(giver.slot, giver.model);
      return cause;
    }
    std::tie(cause.from, cause.to) = std::tie(input.then.shown, input.now.shown);
    if (!input.since) return cause;
    cause.since = input.since->turn;
    const auto& cell = std::get<CellAddress>(input.input);
    if (const auto changes = past.changes(cell, *input.since, step); !changes.empty())
      add_step(cause, chief_of(changes, input.now.minus(input.then)), cell, level);
    return cause;
  }

  int depth_;
};

bool is_about(const LoggedEvent& event, const std::string& civ) {
  return civ.empty() || event.civ == civ || event.other_civ == civ;
}

/// A civ may be given by its id, or by the name that it has at the end.
std::string civ_in_log(const Archive& save, const std::vector<LoggedEvent>& log, const std::string& given) {
  if (std::any_of(log.begin(), log.end(), [&](const LoggedEvent& event) { return is_about(event, given); }))
    return given;
  World last;
  read_saved_world(save, last);
  return row_name(last.table("civ"), find_row(last.table("civ"), given));
}

std::vector<LoggedEvent> events_asked_about(const Archive& save, const EventQuestion& question) {
  std::vector<LoggedEvent> log = read_log(save);
  std::set<std::string> kinds;
  for (const LoggedEvent& event : log) kinds.insert(event.kind);
  if (!kinds.contains(question.kind))
    throw bad_input("this history has no event '{}'{}", question.kind,
                    suggestion(question.kind, Names{kinds.begin(), kinds.end()}));
  const std::string civ = civ_in_log(save, log, question.civ);
  std::erase_if(log, [&](const LoggedEvent& event) { return event.kind != question.kind || !is_about(event, civ); });
  const std::string what = question.kind + (civ.empty() ? "" : " of " + civ);
  if (log.empty()) throw bad_input("this history has no {}", what);
  const TurnRange turns = question.turns.value_or(TurnRange{log.back().turn, log.back().turn});
  const int nearest = std::min_element(log.begin(), log.end(), [&](const auto& a, const auto& b) {
                        return std::abs(a.turn - turns.first) < std::abs(b.turn - turns.first);
                      })->turn;
  std::erase_if(log, [&](const LoggedEvent& event) { return !turns.has(event.turn); });
  if (log.empty()) throw bad_input("there was no {} then; the nearest was in turn {}", what, nearest);
  if (log.size() > most_events && log.front().turn != log.back().turn)
    throw bad_input("that is {} events, and the limit is {}; give one --turn, or a --civ", log.size(), most_events);
  return log;
}

/// The row that the log's entry was made from. Empty if it was not raised in a step.
NewsAddress address_of(const LoggedEvent& event, Past& past) {
  StepReplay replay = past.new_replay();
  past.visit({event.turn, event.slot}, replay);
  if (event.turn == 0 || replay.session().game().find(event.slot) == nullptr) return {{"event", event.kind, true}, {}};
  const Table& events = replay.world().table("event");
  const std::int32_t first_id = events.next_id;
  replay.step(event.slot);
  for (int row = events.first_from(first_id); row < events.count; ++row)
    if (logged(events, row) == event) return NewsAddress::of(events, row);
  return {{"event", event.kind, true}, {}};
}

std::string line_for(const Cause& cause) {
  const bool is_news = cause.from.empty() && cause.to.empty();
  std::string text = cause.field + (cause.row.empty() ? "" : is_news ? " (" + cause.row + ")" : " of " + cause.row);
  if (cause.other_rows > 0) text += fmt::format(" and {} more", cause.other_rows);
  if (!is_news)
    text += cause.slot.empty() && !cause.since
                ? fmt::format(" is {}, as it was set up, and not {}", cause.to, cause.from)
                : fmt::format(": {} -> {}", cause.from, cause.to);
  if (cause.since && *cause.since + 1 < cause.turn)
    text += fmt::format(" since turn {}, most of all", *cause.since);
  else if (!cause.slot.empty())
    text += ",";
  if (!cause.slot.empty()) text += fmt::format(" in turn {}, by {} ({})", cause.turn, cause.slot, cause.model);
  return text + (cause.otherwise.empty() ? "" : "; without that, " + cause.otherwise);
}

void add_lines(const Cause& cause, std::size_t indent, std::string& text) {
  text += std::string(indent, ' ') + line_for(cause) + "\n";
  for (const Cause& each : cause.causes) add_lines(each, indent + 2, text);
  if (cause.weaker > 0) text += fmt::format("{}  and {} weaker\n", std::string(indent, ' '), cause.weaker);
}

} // namespace

std::vector<Cause> trace_value(const Archive& save, const SessionOptions& options, const ChangeLog& log, int depth,
                               const Patience& patience) {
  CauseFinder finder{SavedGame{save}, options, log.turns.last, depth, patience};
  const CellAddress cell{Link::parse(log.field), log.element, log.row_key};
  const std::vector<Past::Change> changes = finder.past.changes(cell, {log.turns.first}, {log.turns.last + 1});
  std::vector<Cause> causes;
  for (const ChangeLog::Change& total : log.changes) {
    std::vector<Past::Change> own = changes;
    std::erase_if(own, [&](const Past::Change& each) {
      return each.when.slot != total.slot || each.model != total.model || !each.in_step;
    });
    if (own.empty()) continue;
    const Past::Change& chief = chief_of(own, total.change);
    finder.add_step(
        causes.emplace_back(Cause{log.field_with_element, log.row, 0, chief.before.shown, chief.after.shown}), chief,
        cell, 0);
  }
  return causes;
}

EventCauses trace_events(const Archive& save, const SessionOptions& options, const EventQuestion& question, int depth,
                         const Patience& patience) {
  const std::vector<LoggedEvent> all = events_asked_about(save, question);
  const std::span events = std::span{all}.first(std::min(all.size(), most_events));
  const SavedGame saved{save};
  Replay replay{saved, options};
  replay.begin();
  play(replay.session, patience.replay_to(saved.turn));
  replay.confirm(save.name());
  CauseFinder finder{saved, options, events.back().turn, depth, patience};
  std::vector<Cause> causes;
  for (const LoggedEvent& event : events)
    finder.add_sending(causes.emplace_back(Cause{"event:" + event.kind, event.text.empty() ? event.civ : event.text}),
                       {event.turn, event.slot}, address_of(event, finder.past), 0);
  return {causes, static_cast<int>(all.size() - events.size())};
}

std::string EventCauses::text() const {
  return causes_text(causes) + (more > 0 ? fmt::format("and {} more in that turn\n", more) : "");
}

std::string causes_text(const std::vector<Cause>& causes) {
  std::string text;
  for (const Cause& cause : causes) {
    add_lines(cause, 0, text);
    if (cause.causes.empty() && cause.slot != deity_slot) text += "  No one input moved it.\n";
  }
  return printable(text);
}

} // namespace clashlab
