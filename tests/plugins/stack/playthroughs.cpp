// Each bundled model behaves as it did when it was recorded. See tests/playthroughs/README.md.
#include <charconv>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>

#include "program.hpp"

namespace stack_test {
namespace {

const fs::path playthroughs = source / "tests/playthroughs";
const std::string divider = "--- recorded\n";

/// Paths in a scenario that is given as text start from the working folder.
struct InFolder {
  explicit InFolder(const fs::path& folder) { fs::current_path(folder); }
  InFolder(const InFolder&) = delete;
  ~InFolder() {
    std::error_code ignored;
    fs::current_path(before, ignored);
  }
  fs::path before = fs::current_path();
};

/// The total tells a reader which way a field has moved, where a hash only tells that it has.
std::string total_of(const Names& cells) {
  double total = 0;
  for (const std::string& cell : cells) {
    double value = cell == "true" ? 1 : 0;
    const bool is_word = cell.empty() || cell == "true" || cell == "false";
    if (!is_word && std::from_chars(cell.data(), cell.data() + cell.size(), value).ec != std::errc{}) return "";
    total += value;
  }
  std::ostringstream text;
  text << "  total " << total;
  return text.str();
}

class Recorder {
public:
  Recorder(const std::string& id, const std::string& scenario) : game_{scenario} {
    const Json bindings = json_of("models " + id)["bindings"];
    for (const char* kind : {"owns", "changes", "contributes"})
      for (const Json& field : bindings.value(kind, Json::array())) fields_.insert(field.get<std::string>());
    tables_ = bindings.value("adds", Names{});
    std::erase(tables_, "event");
    // The manifest names no fields of the passing tables, which are those with a `slot`.
    const Names all = game_.fields();
    for (const std::string& table : tables_)
      for (const std::string& field : all)
        if (field.starts_with(table + ".") && std::ranges::count(all, table + ".slot") > 0) fields_.insert(field);
    for (const std::string& table : tables_)
      for (const char* hosts_own : {".slot", ".turn", ".until"}) fields_.erase(table + hosts_own);
  }

  std::string record(int turns) {
    for (const int turn : std::set{0, 1, turns / 4, turns}) {
      game_.play(turn - game_.turn());
      text_ += sentence("\nturn ", turn, "\n");
      note_metrics();
      note_events();
      for (const std::string& table : tables_) note("rows of " + table, std::to_string(game_.rows(table)));
      for (const std::string& field : fields_) note(field, game_.hash(field) + total_of(game_.texts(field)));
    }
    return text_;
  }

private:
  void note(const std::string& what, const std::string& value) {
    if (std::exchange(latest_[what], value) != value) text_ += sentence("  ", what, ": ", value, "\n");
  }

  void note_metrics() {
    for (const char* metric : {"sum(square.pop)", "sum(civ.wealth)", "sum(civ.tech_level)", "sum(civ.alive)"})
      note(metric, game_.text(sentence("string.format('%.6g', ", metric, ")")));
  }

  void note_events() {
    std::map<std::string, int> counts;
    for (const Fixture::Event& event : game_.events()) ++counts[event.kind];
    for (const auto& [kind, count] : counts) note("events of " + kind, std::to_string(count));
  }

  Fixture game_;
  std::set<std::string> fields_;
  Names tables_;
  std::map<std::string, std::string> latest_;
  std::string text_;
};

std::string scenario_in(const std::string& file) { return file.substr(0, file.find(divider)); }

std::string first_scenario(const Model& model) {
  return sentence("extends: stages/gulf.yaml\nturns: 60\nmodels: {", model.slot, ": ", model.id, "}\n");
}

std::string played(const std::string& id, const std::string& scenario) {
  const InFolder here{playthroughs};
  const std::size_t turns = scenario.find("turns: ");
  REQUIRE(turns != std::string::npos);
  return scenario + divider + Recorder{id, scenario}.record(std::stoi(scenario.substr(turns + 7)));
}

/// Nothing if the two are the same.
std::string first_difference(const std::string& recorded, const std::string& now) {
  const Names was = split(recorded, '\n');
  const Names is = split(now, '\n');
  const auto [old_line, new_line] = std::ranges::mismatch(was, is);
  if (old_line == was.end() && new_line == is.end()) return "";
  return sentence(old_line - was.begin() + 1, ": recorded '", old_line == was.end() ? "" : *old_line, "', but now '",
                  new_line == is.end() ? "" : *new_line, "'");
}

TEST_CASE("playthroughs") {
  const char* wish = std::getenv("CLASHLAB_RECORD");
  const bool recording = wish != nullptr && std::string{wish} == "1";
  INFO("if the change is meant, record anew: CLASHLAB_RECORD=1 build/tests/bin/test_stack playthroughs");
  std::set<fs::path> wanted;
  for (const Model& model : bundled_models()) {
    const fs::path path = *wanted.insert(playthroughs / (model.id + ".txt")).first;
    if (!fs::exists(path) && !recording) {
      FAIL_CHECK(model.id << " has no playthrough");
      continue;
    }
    INFO(model.id);
    const std::string recorded = fs::exists(path) ? contents(path) : first_scenario(model);
    CHECK_THAT(scenario_in(recorded), Says(model.id));
    std::string now;
    CHECK_NOTHROW(now = played(model.id, scenario_in(recorded)));
    const std::string difference = first_difference(recorded, now);
    if (now.empty() || difference.empty()) continue;
    if (recording) {
      std::ofstream{path} << now;
    } else {
      FAIL_CHECK(path.string() << ":" << difference);
    }
  }
  for (const fs::directory_entry& file : fs::directory_iterator{playthroughs})
    if (file.path().extension() == ".txt" && !wanted.contains(file.path())) FAIL_CHECK(file.path() << " has no model");
}

TEST_CASE("a playthrough notices a change in the ninth digit of a constant, and names the line") {
  const std::string scenario = scenario_in(contents(playthroughs / "clash.population.txt"));
  const auto at_rate = [&](const char* rate) {
    const std::string script = sentence("script: [{at: 0, do: set population.birth_rate ", rate, "}]\n");
    const std::string text = played("clash.population", scenario + script);
    return text.substr(text.find(divider));
  };
  CHECK(first_difference(at_rate("0.2"), at_rate("0.2")).empty());
  CHECK_THAT(first_difference(at_rate("0.2"), at_rate("0.200000001")), Says(": recorded '  "));
  CHECK(first_difference("a\nb\n", "a\nb\nc\n") == "3: recorded '', but now 'c'");
}

TEST_CASE("each model has a README with its name") {
  for (const Model& model : bundled_models()) {
    const Names parts = split(model.id, '.');
    CHECK_THAT(contents(source / "plugins" / parts.at(0) / parts.at(1) / "README.md"), Says("# " + model.id));
  }
}

} // namespace
} // namespace stack_test
