#include "commands.hpp"
#include "lint.hpp"

namespace civ2 {
namespace {

std::string dashed(Check check) {
  std::string name{clash::name_of(check)};
  std::ranges::replace(name, '_', '-');
  return name;
}

std::vector<Finding> without(std::vector<Finding> findings, const std::vector<std::string>& ignored) {
  std::vector<std::string> names;
  names.reserve(clash::count_of<Check>);
  for (const Check check : clash::every<Check>) names.push_back(dashed(check));
  for (const std::string& name : ignored) {
    if (std::ranges::count(names, name) == 0)
      throw std::invalid_argument{sentence("--ignore: unknown check '", name, "'", clash::suggestion(name, names))};
    std::erase_if(findings, [&](const Finding& finding) { return dashed(finding.check) == name; });
  }
  return findings;
}

} // namespace

int lint_command(const std::string& file, const Rules& rules, const std::vector<std::string>& ignored, bool json) {
  Json listed = Json::array();
  int problems = 0;
  for (const auto& [line, check, text] : without(lint(rules), ignored)) {
    const char* level = is_note(check) ? "note" : "problem";
    problems += is_note(check) ? 0 : 1;
    if (json)
      listed.add(Json::object({{"line", line}, {"level", level}, {"check", dashed(check)}, {"text", text}}));
    else
      fmt::print("{}:{}: {}{} [{}]\n", file, line, is_note(check) ? "note: " : "", text, dashed(check));
  }
  if (json)
    print_json(Json::object({{"problems", problems}, {"findings", listed}}));
  else if (problems == 0)
    fmt::print("no problems\n");
  else
    fmt::print("{} problem{}\n", problems, problems == 1 ? "" : "s");
  return problems == 0 ? done : failed;
}

} // namespace civ2
