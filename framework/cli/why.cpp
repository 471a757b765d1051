#include "base/json.hpp"
#include "cli/command.hpp"
#include "history/causes.hpp"

namespace clashlab::cli {
namespace {

Json causes_json(const std::vector<Cause>& causes) {
  const auto if_any = [](const std::string& text) { return text.empty() ? Json{} : Json{text}; };
  Json all = Json::array();
  for (const Cause& each : causes)
    all.add(Json::object({{"link", each.field},
                          {"row", each.row},
                          {"other_rows", each.other_rows},
                          {"from", if_any(each.from)},
                          {"to", if_any(each.to)},
                          {"since", each.since ? Json{*each.since} : Json{}},
                          {"otherwise", if_any(each.otherwise)},
                          {"turn", each.turn},
                          {"slot", if_any(each.slot)},
                          {"model", if_any(each.model)},
                          {"causes", causes_json(each.causes)},
                          {"weaker", each.weaker}}));
  return all;
}

Json changes_json(const ChangeLog& answer, bool with_reads) {
  Json changes = Json::array();
  for (const ChangeLog::Change& each : answer.changes) {
    Json change = Json::object({{"slot", each.slot},
                                {"change", answer.is_quantity ? Json{each.change} : Json{each.from + " -> " + each.to}},
                                {"model", each.model},
                                {"steps", each.times}});
    if (with_reads) change.set("reads", each.reads);
    changes.add(change.set("events", each.events));
  }
  return Json::object({{"before", answer.is_quantity ? Json{answer.before} : Json{answer.shown_before}},
                       {"after", answer.is_quantity ? Json{answer.after} : Json{answer.shown_after}},
                       {"changes", changes}});
}

std::optional<TurnRange> turns_asked_about(const Arguments& arguments) {
  if (arguments.has("--turn") && arguments.has("--turns")) throw bad_input("give --turn or --turns, not both");
  for (const char* flag : {"--turn", "--turns"})
    if (arguments.has(flag)) return TurnRange::parse(arguments.text(flag), flag);
  return std::nullopt;
}

std::string why_event(const Arguments& arguments) {
  if (arguments.has("TABLE")) throw bad_input("why takes TABLE ROW FIELD or --event, not both");
  const EventQuestion question{arguments.text("--event"), turns_asked_about(arguments), arguments.text("--civ")};
  const int depth = arguments.whole("--depth", usual_event_depth, 1, greatest_depth);
  const EventCauses found =
      trace_events(open_save(arguments.text("SAVE")), session_options(arguments), question, depth);
  if (!arguments.has("--json")) return found.text();
  return Json::object({{"causes", causes_json(found.causes)}, {"more", found.more}}).pretty();
}

std::string why_value(const Arguments& arguments) {
  const bool has_row = arguments.has("FIELD");
  if (!arguments.has("ROW") || (!has_row && arguments.text("TABLE") != "world"))
    throw bad_input("why takes SAVE TABLE ROW FIELD, as: why result civ Rome treasury; or SAVE --event KIND");
  if (arguments.has("--civ")) throw bad_input("--civ goes with --event");
  const std::optional<TurnRange> turns = turns_asked_about(arguments);
  const int depth = arguments.whole("--depth", 0, 0, greatest_depth);
  const Archive save = open_save(arguments.text("SAVE"));
  const SessionOptions options = session_options(arguments);
  const ChangeLog answer = trace_changes(save, options, arguments.text("TABLE"), has_row ? arguments.text("ROW") : "",
                                         arguments.text(has_row ? "FIELD" : "ROW"), turns);
  if (depth == 0) return arguments.has("--json") ? changes_json(answer, true).pretty() : answer.text();
  const std::vector<Cause> causes = trace_value(save, options, answer, depth);
  return arguments.has("--json") ? changes_json(answer, false).set("causes", causes_json(causes)).pretty()
                                 : answer.text(false) + "\n" + causes_text(causes);
}

Status why(const Arguments& arguments) {
  say(arguments.has("--event") ? why_event(arguments) : why_value(arguments));
  return Status::done;
}

} // namespace

Command why_command() {
  return {"why",
          "Say which models changed a value, and follow a value or an event back to its causes",
          {"why result/final.save civ Rome treasury --turn 80", "why result square 10,12 pop --turns 50..200",
           "why result world lead_changes", "why result civ Rome treasury --turn 80 --depth 2",
           "why result --event secession"},
          {options::save,
           {"TABLE", "", "Such as civ"},
           {"ROW", "", "A name, an id or X,Y; left out for world"},
           {"FIELD", "", "Such as treasury, or tech.farming"},
           {"--turn", "N", "The turn; by default the save's last, or the last with such an event"},
           {"--turns", "A..B", "Sum over these turns"},
           {"--depth", "N", "Follow it back through the inputs that moved it, so many steps; 2 for an event"},
           {"--event", "KIND", "Ask about an event, in place of a value"},
           {"--civ", "CIV", "Only an event that names this civ"},
           options::threads,
           options::json},
          why};
}

} // namespace clashlab::cli
