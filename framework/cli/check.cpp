#include "cli/command.hpp"
#include "cli/wiring_text.hpp"
#include "session/agents.hpp"

namespace clashlab::cli {
namespace {

/// Agents may come only in play, so a world of several squares is told even while it is bare.
std::string map_text(Session& session) {
  const Shape& shape = session.game().shape();
  if (shape.width * shape.height == 1 && !has_map(session.world())) return "no map";
  return fmt::format("{}x{} {}", shape.width, shape.height, shape.hex ? "hexes" : "squares");
}

Status check(const Arguments& arguments) {
  SessionOptions options = session_options(arguments);
  options.print = nullptr;
  const std::unique_ptr<Session> session =
      open_session(arguments.text("SCENARIO"), "", settings_of(arguments), options);
  session->metrics();
  std::string text;
  Json slots = Json::array();
  for (const auto& slot : session->game().slots()) {
    const std::string library = Catalog::is_path(slot->config.use) ? "" : own_library(*slot);
    text += fmt::format("{}: {}{}\n{}", slot->config.name, slot->config.use, library.empty() ? "" : ", from " + library,
                        bindings_text(*slot));
    slots.add(Json::object({{"slot", slot->config.name},
                            {"model", slot->config.use},
                            {"bindings", bindings_json(*slot)},
                            {"kinds", kinds_json(*slot)}}));
  }
  const wiring::LooseEnds ends = wiring::loose_ends(*session);
  const Scenario& scenario = session->scenario();
  const std::string state =
      ends.empty() ? "is sound"
                   : fmt::format("can be played, but has {} loose end{}", ends.size(), ends.size() > 1 ? "s" : "");
  text += fmt::format("\n{} {}: {}, {} civs, {} turns\n", scenario.name, state, map_text(*session),
                      session->world().table("civ").count, scenario.turns);
  const Json json =
      Json::object({{"name", scenario.name}, {"slots", slots}, {"warnings", wiring::warnings_json(ends)}});
  say(arguments.has("--json") ? json.pretty() : printable(text));
  warn_of(ends);
  return Status::done;
}

} // namespace

Command check_command() {
  return {"check",
          "Set a scenario up without playing it, and print its wiring and loose ends",
          {"check my.yaml", "check clash --set economy=basic.economy"},
          {options::scenario, options::set, options::seed, options::turns, options::json},
          check};
}

} // namespace clashlab::cli
