#include <chrono>
#include <set>
#include <sstream>

#include <pugixml.hpp>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "session/play.hpp"

namespace clashlab::cli {
namespace {

struct Trial {
  std::string scenario;
  std::uint64_t seed = 0;
  Status status = Status::done;
  int met = 0;
  Names messages = {};
  double seconds = 0;
};

/// A folder may hold data files beside its scenarios.
bool looks_like_scenario(const fs::path& file) {
  try {
    const Node root = read_yaml_file(file);
    return root["extends"] || root["models"] || root["expect"];
  } catch (const Error&) {
    return true; // so that its fault is reported
  }
}

Names scenarios_in(const Names& paths) {
  Names scenarios;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      scenarios.push_back(path);
      continue;
    }
    const std::size_t before = scenarios.size();
    for (const fs::path& file : std::set<fs::path>{fs::recursive_directory_iterator{path}, {}})
      if ((file.extension() == ".yaml" || file.extension() == ".yml") && looks_like_scenario(file))
        scenarios.push_back(file);
    if (scenarios.size() == before) throw bad_input("{} holds no scenario", path);
  }
  return scenarios;
}

Trial try_scenario(const std::string& scenario, int seed_offset, std::vector<Setting> settings,
                   const SessionOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  Trial trial{scenario};
  try {
    const Node written = load_scenario(scenario);
    trial.seed = Scenario{with_settings(written, settings)}.game.seed + seed_offset;
    settings.push_back(Setting::of("seed", std::to_string(trial.seed), Place::named("--seeds")));
    Session session{written, settings, options};
    session.begin();
    play_out(session);
    session.metrics();
    session.finish();
    for (const Session::Outcome& outcome : session.outcomes()) {
      trial.met += outcome.state == Session::Outcome::State::met ? 1 : 0;
      if (outcome.state == Session::Outcome::State::failed) trial.messages.push_back(outcome.message);
    }
    if (!trial.messages.empty()) trial.status = Status::check_failed;
  } catch (const Error& error) {
    trial.status = error.status();
    trial.messages = {error.what()};
  }
  trial.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return trial;
}

/// XML has no way to write control characters, U+FFFE or U+FFFF.
std::string xml_text(std::string_view bytes) {
  std::string text = printable(bytes);
  for (const std::string_view banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"})
    for (std::size_t at = text.find(banned); at != std::string::npos; at = text.find(banned, at))
      text.replace(at, banned.size(), "\ufffd");
  return text;
}

void add_test_case(pugi::xml_node suite, const Trial& trial) {
  pugi::xml_node item = suite.append_child("testcase");
  item.append_attribute("classname") = xml_text(trial.scenario).c_str();
  item.append_attribute("name") = xml_text(fmt::format("{}, seed {}", trial.scenario, trial.seed)).c_str();
  item.append_attribute("time") = fmt::format("{:.3f}", trial.seconds).c_str();
  if (trial.status == Status::done) return;
  const std::string said = xml_text(joined(trial.messages, "\n"));
  pugi::xml_node fault = item.append_child(trial.status == Status::check_failed ? "failure" : "error");
  fault.append_attribute("message") = said.substr(0, said.find('\n')).c_str();
  fault.text() = said.c_str();
}

std::string junit(const std::vector<Trial>& trials) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  const pugi::xml_node suites = document.append_child("testsuites");
  pugi::xml_node suite = document.last_child().append_child("testsuite");
  suite.append_attribute("name") = "clashlab";
  const auto passed = std::ranges::count(trials, Status::done, &Trial::status);
  const auto failures = std::ranges::count(trials, Status::check_failed, &Trial::status);
  for (pugi::xml_node counted : {suites, suite}) {
    counted.append_attribute("tests") = trials.size();
    counted.append_attribute("failures") = failures;
    counted.append_attribute("errors") = std::ssize(trials) - passed - failures;
  }
  for (const Trial& trial : trials) add_test_case(suite, trial);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

Status test(const Arguments& arguments) {
  SessionOptions options = session_options(arguments);
  options.print = nullptr;
  const int seeds = arguments.whole("--seeds", 1, 1);
  const bool json = arguments.has("--json");
  std::vector<Trial> trials;
  Json list = Json::array();
  Status worst = Status::done;
  int passed = 0;
  for (const std::string& scenario : scenarios_in(arguments.all("PATH")))
    for (int offset = 0; offset < seeds && (offset == 0 || trials.back().status != Status::bad_input); ++offset) {
      const Trial& trial = trials.emplace_back(try_scenario(scenario, offset, settings_of(arguments), options));
      const bool ok = trial.status == Status::done;
      passed += ok ? 1 : 0;
      worst = std::max(worst, trial.status);
      list.add(
          Json::object({{"scenario", scenario}, {"seed", trial.seed}, {"passed", ok}, {"messages", trial.messages}}));
      if (json) continue;
      say(printable(
          fmt::format("{} {}, seed {}{}\n", ok ? "ok  " : "FAIL", scenario, trial.seed,
                      ok ? fmt::format(": {} expectation{} met", trial.met, trial.met == 1 ? "" : "s") : "")));
      for (const std::string& message : trial.messages) say(printable(message) + "\n");
    }
  if (arguments.has("--junit")) write_file(arguments.text("--junit"), junit(trials));
  say(json ? list.pretty() : fmt::format("{} passed, {} failed\n", passed, trials.size() - passed));
  return worst;
}

} // namespace

Command test_command() {
  return {"test",
          "Play scenarios for their expectations",
          {"test configs/scenarios", "test plague.yaml --seeds 20 --junit results.xml"},
          {{"PATH", "", "Scenarios, or folders of them", Option::Count::required_many},
           {"--seeds", "N", "Play each on this many seeds, from its own upward"},
           {"--junit", "FILE", "Write the results as JUnit XML too"},
           options::seed,
           options::turns,
           options::set,
           options::threads,
           options::json},
          test};
}

} // namespace clashlab::cli
