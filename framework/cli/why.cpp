#include "base/json.hpp"
#include "cli/command.hpp"
#include "history/history.hpp"

namespace clashlab::cli {
namespace {

std::string why_json(const ChangeLog& answer) {
  Json changes = Json::array();
  for (const ChangeLog::Change& each : answer.changes)
    changes.add(Json::object({{"slot", each.slot},
                              {"change", answer.is_quantity ? Json{each.change} : Json{each.from + " -> " + each.to}},
                              {"model", each.model},
                              {"steps", each.times},
                              {"reads", each.reads},
                              {"events", each.events}}));
  return Json::object({{"before", answer.is_quantity ? Json{answer.before} : Json{answer.shown_before}},
                       {"after", answer.is_quantity ? Json{answer.after} : Json{answer.shown_after}},
                       {"changes", changes}})
      .pretty();
}

Status why(const Arguments& arguments) {
  const bool has_row = arguments.has("FIELD");
  if (!has_row && arguments.text("TABLE") != "world")
    throw bad_input("why takes SAVE TABLE ROW FIELD, as: why result civ Rome treasury");
  if (arguments.has("--turn") && arguments.has("--turns")) throw bad_input("give --turn or --turns, not both");
  std::optional<TurnRange> turns;
  for (const char* flag : {"--turn", "--turns"})
    if (arguments.has(flag)) turns = TurnRange::parse(arguments.text(flag), flag);
  const ChangeLog answer =
      trace_changes(open_save(arguments.text("SAVE")), session_options(arguments), arguments.text("TABLE"),
                    has_row ? arguments.text("ROW") : "", arguments.text(has_row ? "FIELD" : "ROW"), turns);
  say(arguments.has("--json") ? why_json(answer) : answer.text());
  return Status::done;
}

} // namespace

Command why_command() {
  return {"why",
          "Say which models changed a value, and by how much",
          {"why result/final.save civ Rome treasury --turn 80", "why result square 10,12 pop --turns 50..200",
           "why result world lead_changes"},
          {options::save,
           {"TABLE", "", "Such as civ", Option::Count::required},
           {"ROW", "", "A name, an id or X,Y; left out for world", Option::Count::required},
           {"FIELD", "", "Such as treasury, or tech.farming"},
           {"--turn", "N", "The turn; the save's last by default"},
           {"--turns", "A..B", "Sum over these turns"},
           options::threads,
           options::json},
          why};
}

} // namespace clashlab::cli
