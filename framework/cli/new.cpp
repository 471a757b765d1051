#include "cli/command.hpp"
#include "kit/scaffold.hpp"

namespace clashlab::cli {
namespace {

Status new_project(const Arguments& arguments) {
  const std::string id = arguments.text("FAMILY.NAME");
  const std::string folder = arguments.has("--out") ? arguments.text("--out") : id;
  const std::string readme =
      kit::scaffold(id, arguments.has("--slot") ? arguments.text("--slot") : id.substr(id.find('.') + 1),
                    arguments.has("--lua"), folder, *session_options(arguments).catalog);
  say(fmt::format("Wrote the project {}. Its README.md says:\n\n{}", folder, readme));
  return Status::done;
}

} // namespace

Command new_command() {
  return {"new",
          "Write a working plugin project",
          {"new mine.economy --slot economy --out my-economy", "new mine.weariness --lua"},
          {{"FAMILY.NAME", "", "The model's id", Option::Count::required},
           {"--slot", "SLOT", "A standard slot to fill, or a new one; NAME by default"},
           {"--lua", "", "In Lua, which needs no build", Option::Count::flag},
           {"--out", "DIR", "The project's folder; FAMILY.NAME by default"}},
          new_project};
}

} // namespace clashlab::cli
