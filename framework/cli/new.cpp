#include "cli/command.hpp"
#include "kit/scaffold.hpp"

namespace clashlab::cli {
namespace {

Status new_game(const Arguments& arguments) {
  for (const char* flag : {"--slot", "--player"})
    if (arguments.has(flag)) throw bad_input("a game has slots and players of its own; leave out {}", flag);
  const std::string name = arguments.has("FAMILY.NAME") ? arguments.text("FAMILY.NAME") : "fishery";
  const std::string folder = arguments.has("--out") ? arguments.text("--out") : name;
  const std::string readme = kit::scaffold_game(name, folder, *session_options(arguments).catalog);
  say(fmt::format("Wrote the game {}. Its README.md says:\n\n{}", folder, readme));
  return Status::done;
}

Status new_project(const Arguments& arguments) {
  if (arguments.has("--game")) return new_game(arguments);
  if (!arguments.has("FAMILY.NAME")) throw bad_input("new needs FAMILY.NAME, such as mine.economy, or --game");
  const std::string id = arguments.text("FAMILY.NAME");
  const std::string folder = arguments.has("--out") ? arguments.text("--out") : id;
  if (arguments.has("--player") && arguments.has("--slot"))
    throw bad_input("a player has a civ, and no slot; leave out --slot");
  kit::Project project{id, id.substr(id.find('.') + 1), arguments.has("--lua"), arguments.has("--player")};
  if (arguments.has("--slot")) project.slot = arguments.text("--slot");
  if (project.player && is_identifier(id)) project.lua = true; // only a library needs a family
  const std::string readme = kit::scaffold(project, folder, *session_options(arguments).catalog);
  say(fmt::format("Wrote the project {}. Its README.md says:\n\n{}", folder, readme));
  return Status::done;
}

} // namespace

Command new_command() {
  return {"new",
          "Write a working plugin project, or a whole game",
          {"new mine.economy --slot economy --out my-economy", "new mine.weariness --lua", "new --player miser",
           "new --game fishery"},
          {{"FAMILY.NAME", "", "The model's id; for a game, any name"},
           {"--slot", "SLOT", "A standard slot to fill, or a new one; NAME by default"},
           {"--lua", "", "In Lua, which needs no build", Option::Count::flag},
           {"--player", "", "A player of one civ; a plain NAME makes it in Lua", Option::Count::flag},
           {"--game", "", "A small whole game in Lua, with no Clash in it", Option::Count::flag},
           {"--out", "DIR", "The project's folder; FAMILY.NAME by default"}},
          new_project};
}

} // namespace clashlab::cli
