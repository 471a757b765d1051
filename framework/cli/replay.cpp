#include "base/json.hpp"
#include "cli/command.hpp"
#include "history/tape.hpp"

namespace clashlab::cli {
namespace {

std::string replay_json(const TapeResult& result) {
  Json fields = Json::array();
  for (const auto& [name, field] : result.fields)
    fields.add(Json::object({{"field", name},
                             {"calls", field.calls},
                             {"cells", field.worst.cells},
                             {"largest", field.worst.largest},
                             {"turn", field.first_turn},
                             {"row", field.worst.row},
                             {"recorded", field.worst.first},
                             {"replayed", field.worst.second}}));
  Json dropped = Json::object();
  for (const auto& [name, value] : result.dropped) dropped.set(name, value);
  return Json::object({{"slot", result.slot},
                       {"model", result.model},
                       {"recorded_model", result.recorded_model},
                       {"calls", result.calls},
                       {"seconds", result.seconds},
                       {"recorded_seconds", result.recorded_seconds},
                       {"differences", fields},
                       {"idle_inputs", result.idle_inputs},
                       {"absent_inputs", result.absent_inputs},
                       {"dropped_parameters", dropped}})
      .pretty();
}

std::string replay_text(const TapeResult& result) {
  const std::string head =
      printable(fmt::format("{} against {} calls of {}: {:.3g} s, where the recording took {:.3g} s\n", result.model,
                            result.calls, result.recorded_model, result.seconds, result.recorded_seconds));
  std::vector<Names> lines{{"field", "calls", "cells", "largest", "first difference"}};
  for (const auto& [name, field] : result.fields)
    lines.push_back({name, std::to_string(field.calls), std::to_string(field.worst.cells),
                     field.worst.largest > 0 ? rounded(field.worst.largest, 3) : "",
                     fmt::format("turn {}, {}: {} on the tape, {} now", field.first_turn, field.worst.row,
                                 field.worst.first, field.worst.second)});
  return head + (result.fields.empty() ? "No field differs from the recording\n" : aligned(lines));
}

void warn_of_blind_spots(const TapeResult& result) {
  for (const auto& [name, value] : result.dropped)
    complain(
        fmt::format("warning: the recording had `{}: {}`, and {} has its own default; to give it that, add --set {}",
                    name, value, result.model, shell_word(fmt::format("{}.{}={}", result.slot, name, value))));
  if (!result.idle_inputs.empty())
    complain("warning: no model wrote anything but the default to these inputs, so the tape does not test "
             "what the model does with them:\n  " +
             wrapped(result.idle_inputs, 2));
  if (!result.absent_inputs.empty())
    complain("warning: the tape has none of these, so it does not test how the model answers them:\n  " +
             wrapped(result.absent_inputs, 2));
}

Status replay(const Arguments& arguments) {
  const TapeResult result = replay_tape(Archive::open("tape", arguments.text("FILE")), arguments.text("--use"),
                                        settings_of(arguments), session_options(arguments));
  if (!arguments.has("--json")) warn_of_blind_spots(result);
  say(arguments.has("--json") ? replay_json(result) : replay_text(result));
  return result.fields.empty() ? Status::done : Status::check_failed;
}

} // namespace

Command replay_command() {
  return {"replay",
          "Run one model alone against a tape, and list how it differs from the recording",
          {"replay economy.tape", "replay economy.tape --use mine.economy --plugin-path build/plugins"},
          {{"FILE", "", "A tape", Option::Count::required},
           {"--use", "MODEL", "The model to play; the recorded one by default"},
           options::set,
           options::threads,
           options::json},
          replay};
}

} // namespace clashlab::cli
