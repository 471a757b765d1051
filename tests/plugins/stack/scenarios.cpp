// The scripted scenarios hold on other seeds than their own, and fail without their causes.
#include <cstdlib>

#include "program.hpp"

namespace stack_test {
namespace {

const fs::path scenarios = source / "configs/scenarios";

/// `clashlab test` on a scenario in which the command that begins with `cause` does nothing.
/// Of several causes, with | between them, all are taken away.
Outcome tested_without(const std::string& name, const std::string& causes) {
  std::string text = contents(scenarios / (name + ".yaml"));
  for (const std::string& cause : split(causes, '|')) {
    const std::size_t at = text.find(cause, text.find("\nscript:"));
    REQUIRE(at != std::string::npos);
    text.replace(at, text.find('\n', at) - at, "print 0");
  }

  std::string pattern = fs::temp_directory_path() / "clashlab-XXXXXX";
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  const fs::path folder = pattern;
  fs::copy(scenarios / "truce-of-god.lua", folder);
  std::ofstream{folder / "altered.yaml"} << text;
  Outcome outcome = clashlab(sentence("test '", folder.string(), "/altered.yaml' --threads 1 2>&1"));
  fs::remove_all(folder);
  return outcome;
}

TEST_CASE("each story comes true on several seeds") {
  const std::string name = GENERATE("punic-wars", "plague-year", "tax-revolt", "prophet", "dark-age", "truce-of-god");
  const Outcome outcome = clashlab("test " + name + " --seeds 4 --threads 1 2>&1");
  INFO(outcome.printed);
  CHECK(outcome.status == 0);
}

TEST_CASE("no story comes true without its cause") {
  const auto [name, cause, missed] = GENERATE(table<std::string, std::string, std::string>({
      {"punic-wars", "add order kind=war civ=Rome", R"(province("Sicily").civ.name == "Rome")"},
      {"punic-wars", "add unit civ=Carthage", R"(province("Etruria").civ.name == "Carthage")"},
      {"punic-wars", R"(add order kind=war civ=Rome other_civ=Carthage text="Carthage must)", R"(province("Africa"))"},
      {"plague-year", "add event kind=plague", R"(province("Africa").deaths > 2)"},
      {"tax-revolt", "hold province Etruria", "grievances.taxes > 0.4"},
      {"tax-revolt", "release province Etruria", "tax_rate < 0.5"},
      {"prophet", "add event kind=prophet", R"(civ("Rome").religion.name == "The Way")"},
      {"dark-age", "hold civ *", R"(events("dark_age") >= 2)"},
      {"dark-age", "release civ", "tech_level > 15"},
      {"truce-of-god", "use church|set church", "war_began >= 8"},
      {"truce-of-god", "set church.longest_war", "war_began >= 2"},
  }));
  const Outcome outcome = tested_without(name, cause);
  INFO(name << " without " << cause << ":\n" << outcome.printed);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.printed, Says("expectation") && Says(missed));
}

} // namespace
} // namespace stack_test
