#include "cli/command.hpp"
#include "kit/scaffold.hpp"

namespace clashlab::cli {
namespace {

Status new_project(const Arguments& arguments) {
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
          "Write a working plugin project",
          {"new mine.economy --slot economy --out my-economy", "new mine.weariness --lua", "new --player miser"},
          {{"FAMILY.NAME", "", "The model's id", Option::Count::required},
           {"--slot", "SLOT", "A standard slot to fill, or a new one; NAME by default"},
           {"--lua", "", "In Lua, which needs no build", Option::Count::flag},
           {"--player", "", "A player of one civ; a plain NAME makes it in Lua", Option::Count::flag},
           {"--out", "DIR", "The project's folder; FAMILY.NAME by default"}},
          new_project};
}

} // namespace clashlab::cli
