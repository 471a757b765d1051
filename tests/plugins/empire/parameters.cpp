// The Deity's parameters: that they are all there, and that each does something.
#include <cstdio>
#include <fstream>
#include <map>
#include <memory>

#include <nlohmann/json.hpp>

#include "proving_ground.hpp"

namespace empire_test {
namespace {

struct Parameter {
  std::string slot;
  std::string name;
  double usual, min, max;
};

/// The numeric parameters of the model in a slot, as `clashlab models` lists them.
std::vector<Parameter> parameters_of(const std::string& slot) {
  const std::string command = sentence("'" CLASHLAB_BIN_DIR "/clashlab' models empire.", slot, " --json");
  const std::unique_ptr<FILE, int (*)(FILE*)> output{popen(command.c_str(), "r"), pclose};
  const auto model = nlohmann::json::parse(output.get());
  std::vector<Parameter> all;
  for (const auto& param : model.at("params"))
    if (param.at("default").is_number() && param.at("min").is_number())
      all.push_back({slot, param.at("name"), param.at("default"), param.at("min"), param.at("max")});
  return all;
}

/// Everything but the table `rule`, which repeats the parameters, and the passing rows.
std::string outcome(const clash::Fixture& game) {
  std::string all;
  for (const std::string& field : game.fields())
    if (!field.starts_with("rule.") && !field.starts_with("event.") && !field.starts_with("order."))
      all += game.hash(field);
  return all;
}

template <class Play> bool matters(const Parameter& parameter, const std::string& usual_outcome, const Play& play) {
  for (const double value : {parameter.min, parameter.max})
    if (value != parameter.usual && play(sentence(parameter.slot, ".", parameter.name), value) != usual_outcome)
      return true;
  return false;
}

TEST_CASE("each parameter changes some outcome, but for the three that the rules ignore") {
  const clash::Fixture ground = ProvingGround{}.build();
  const auto play = [&](const std::string& key, double value) {
    clash::Fixture game = ground.resumed();
    game.run(sentence("set ", key, " ", value));
    game.play();
    return outcome(game);
  };
  const std::string usual = play("land.gunMax", 12);
  REQUIRE(play("sea.torpCost", 3) == usual);
  Settings idle;
  int tried = 0;
  for (const char* slot : {"land", "sea", "air", "scouting", "production", "plague", "finance"})
    for (const Parameter& parameter : parameters_of(slot)) {
      if (parameter.slot == "plague" && !parameter.name.starts_with("plague")) continue; // for provinces
      ++tried;
      if (!matters(parameter, usual, play)) idle.push_back(parameter.name);
    }
  CHECK(tried == 228 - 14 + 3); // less the weather's, and with the three of 1990
  CHECK(idle == Settings{"size.submarine", "shrange.submarine", "shrange.freighter"});
}

TEST_CASE("each parameter of the weather and of creation changes the world") {
  const auto [slot, turns] = GENERATE(table<std::string, int>({{"weather", 60}, {"creation", 0}}));
  const auto play = [turns = turns](const std::string& key, double value) {
    clash::Fixture game{"empire", {"player=none", "creation.countries=4", sentence(key, "=", value)}};
    std::string harvests; // they leave no trace in a game of Empire
    for (int turn = 0; turn < turns; ++turn) {
      game.play();
      harvests += game.hash("province.harvest");
    }
    return harvests + outcome(game);
  };
  const std::string usual = play("seed", 1);
  for (const Parameter& parameter : parameters_of(slot)) {
    INFO(parameter.name);
    CHECK(matters(parameter, usual, play));
  }
}

TEST_CASE("the Deity's 228 entries have the names, defaults and ranges of the original") {
  std::ifstream file{CLASHLAB_SOURCE_DIR "/../shared/facts/empire-parameters.csv"};
  if (!file) {
    WARN("skipped: the table of the original's parameters is not here");
    return;
  }
  std::map<std::string, Parameter> ours;
  for (const char* slot : {"weather", "land", "sea", "air", "scouting", "production", "plague", "finance"})
    for (const Parameter& parameter : parameters_of(slot)) CHECK(ours.emplace(parameter.name, parameter).second);
  const auto fields = clash::Fixture{"empire"}.fields();
  int entries = 0;
  for (std::string line; std::getline(file, line);) {
    std::istringstream cells{line};
    std::string group, name, usual, min, max, meaning;
    for (std::string* cell : {&group, &name, &usual, &min, &max, &meaning}) std::getline(cells, *cell, ',');
    if (empire::one_of(group, "group", "country", "sector", "ship", "world", "creation", "later")) continue;
    INFO(line);
    ++entries;
    if (usual.starts_with("random")) {
      CHECK(std::count(fields.begin(), fields.end(), "world." + name) == 1);
      continue;
    }
    REQUIRE(ours.contains(name));
    const bool is_divisor = meaning.find("0 is unusable") != std::string::npos;
    CHECK(ours[name].usual == std::stod(usual));
    CHECK(ours[name].min == (is_divisor ? 1 : name.ends_with("Decreaser") ? 0 : std::stod(min)));
    CHECK(ours[name].max == std::stod(max));
  }
  CHECK(entries == 228);
}

} // namespace
} // namespace empire_test
