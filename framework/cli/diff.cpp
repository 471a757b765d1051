#include "base/json.hpp"
#include "cli/command.hpp"
#include "history/history.hpp"

namespace clashlab::cli {
namespace {

Status diff(const Arguments& arguments) {
  const Archive first = open_save(arguments.text("SAVE"));
  const Archive second = open_save(arguments.text("OTHER"));
  const std::optional<Divergence> divergence = first_divergence(first, second, session_options(arguments));
  const bool json = arguments.has("--json");
  if (!divergence) {
    const int a = SavedGame{first}.turn;
    const int b = SavedGame{second}.turn;
    const std::string more =
        a == b ? "" : fmt::format(", after which only {} goes on", (a > b ? first : second).name());
    say(json ? Json::object({{"same", true}, {"turn", std::min(a, b)}}).pretty()
             : fmt::format("The histories are the same up to turn {}{}\n", std::min(a, b), more));
    return Status::done;
  }
  if (json) {
    say(Json::object({{"same", false},
                      {"turn", divergence->turn},
                      {"slot", divergence->slot},
                      {"field", divergence->field},
                      {"row", divergence->row},
                      {"first", divergence->first},
                      {"second", divergence->second},
                      {"others", divergence->others}})
            .pretty());
  } else {
    say(printable(fmt::format("The histories part in turn {}, in the slot {}, at {} of {}\n", divergence->turn,
                              divergence->slot, divergence->field, divergence->row)));
    say(aligned({{first.name(), divergence->first}, {second.name(), divergence->second}}, "  "));
    if (!divergence->others.empty())
      say(printable("The same step also parts " + wrapped(divergence->others, 25) + "\n"));
  }
  return Status::check_failed;
}

} // namespace

Command diff_command() {
  return {"diff",
          "Find the first turn, slot, field and row at which two histories part",
          {"diff a/final.save b/final.save"},
          {options::save, {"OTHER", "", "A second save", Option::Count::required}, options::threads, options::json},
          diff};
}

} // namespace clashlab::cli
