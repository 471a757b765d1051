#include <cstdio>

#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "files.hpp"

namespace civ2::test {
namespace {

using Json = nlohmann::json;

struct Outcome {
  int status = 0;
  std::string text; ///< standard output and error
};

Outcome tool(const std::string& arguments) {
  FILE* pipe = popen(("'" CLASHLAB_BIN_DIR "/clashlab-civ2' " + arguments + " 2>&1").c_str(), "r");
  REQUIRE(pipe != nullptr);
  std::string text;
  for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe)) text += static_cast<char>(letter);
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, text};
}

Outcome tool(const std::string& command, const std::string& file, const std::string& rest = "") {
  return tool(command + " '" + file + "' " + rest);
}

void expect(const Outcome& outcome, int status, const std::string& words) {
  CHECK_THAT(outcome.text, Says(words));
  CHECK(outcome.status == status);
}

TEST_CASE("units shows what was typed beside what the game will use") {
  const TempFile file{"\xef\xbb\xbf" +
                      with(own_rules(), "Levies", "足軽, nil, 0, 43., 0, 1a, 1d, 13h, 1f, 1, 0, 1, nil, 0\r")};
  const Json rules = Json::parse(tool("units", file.path(), "--json").text);
  CHECK(rules["road_multiplier"] == 3);
  CHECK(rules["advance_lines"] == 48);
  CHECK(rules["base_terrains"] == 11);
  const Json& units = rules["units"];
  CHECK(units[0]["name"] == "足軽");
  CHECK(units[0]["moves"] == 0);
  CHECK(units[0]["hit_points"] == 0);
  CHECK(units[3]["movement_as_typed"] == 172);
  CHECK(units[3]["moves"] == 4.0 / 3);
  CHECK(units[5]["hit_points_as_typed"] == 78);
  CHECK(units[5]["hit_points"] == 12);
  expect(tool("units", file.path()), 0, "172.    4/3");
}

TEST_CASE("lint fails for problems, and not for notes or what is ignored") {
  const std::string whole = whole_rules(mge_layout);
  expect(tool("lint", TempFile{whole}.path()), 0, "note: Outriders moves 4/3");
  const TempFile file{with(whole, "Aerofoils", "Aerofoils, 1, 0, nil, no, 0, 0")};
  expect(tool("lint", file.path()), 1,
         sentence(file.path(), ":", line_of(whole, "Aerofoils"), ": Aerofoils (Mas) cannot be reached"));
  expect(tool("lint", file.path(), "--ignore unreachable"), 0, "no problems");
  expect(tool("lint", file.path(), "--ignore unreachble"), 2, "did you mean 'unreachable'");
  CHECK(Json::parse(tool("lint", file.path(), "--json").text)["findings"][0]["check"] == "unreachable");
}

TEST_CASE("lint names whatever can never be built, and why") {
  const std::string whole = with(whole_rules(classic_layout), "Hall", "Sky Tower, 30, 0, Mas,");
  const auto lint = [](const std::string& text) { return tool("lint", TempFile{text}.path()); };
  expect(lint(whole), 0, "no problems");

  const std::string disabled = with(whole, "Aerofoils", "Aerofoils, 5, 0, no, no, 3, 4");
  for (const char* name : {"Biplanes", "Sky Tower"})
    expect(lint(disabled), 1,
           sentence(":", line_of(whole, name), ": ", name,
                    " can never be built: it needs Aerofoils (Mas), which is disabled [unreachable]"));
  expect(tool("lint", TempFile{disabled}.path(), "--ignore unreachable"), 0, "no problems");

  for (const char* row : {"Aerofoils, 5, 0, FT, nil, 3, 4", "Aerofoils, 5, 0, Mas, nil, 3, 4"})
    expect(lint(with(whole, "Aerofoils", row)), 1, "; so nobody can build Biplanes, Sky Tower [");
  expect(lint(with(whole, "Sky Tower", "Sky Tower, 30, 0, X7,")), 1, "it needs X7, which has no row");
  expect(lint(with(whole, "Sky Tower", "Sky Tower, 30, 0, no,")), 0, "no problems");
}

TEST_CASE("solve prints what to type, or why nothing will do and what is nearest") {
  CHECK(tool("solve --moves 4/3 --road-multiplier 3").text == "172\n");
  CHECK(tool("solve --hit-points 22").text == "79\n");
  expect(tool("solve --costs 5,10"), 0, "5 shields a row");
  expect(tool("solve --hit-points 15"), 1,
         "even, since both 10 and 256 are\nnearest: type 27 for 14 hit points\nnearest: type 104 for 16");
  expect(tool("solve --moves 3/2 --road-multiplier 6"), 1,
         "steps of 1/3\nnearest: type 44 for 4/3 moves\nnearest: type 87 for 5/3");
  expect(tool("solve --moves 4/3 --road-multiplier 4"), 1, "multiplier of 3 or 6 or 9");
  expect(tool("solve --moves 43"), 1, "nearest: type 213 for 127/3");
  expect(tool("solve --costs 10,21"), 1, "nearest: 10 shields a row");
  CHECK(Json::parse(tool("solve --hit-points 200 --json").text)["nearest"][0]["typed"] == 115);
}

TEST_CASE("odds takes units by name or row, and terrain by name or code") {
  const TempFile file{whole_rules(classic_layout)};
  expect(tool("odds", file.path(), "swordsmen Spearmen --fortified"), 0, "0.835975");
  expect(tool("odds", file.path(), "4 2 --fortified --simplified"), 0, "with chance 0.609375 (60.9%)");
  expect(tool("odds", file.path(), "4 2 --terrain For --moves-left 2/3"), 0, "0.229252");
  expect(tool("odds", file.path(), "Swordmen Spearmen"), 2, "did you mean 'Swordsmen'");
  expect(tool("odds", file.path(), "Spare Spearmen"), 2, "give the row");
  expect(tool("odds", file.path(), "4 2 --terrain hils"), 2, "did you mean 'Hills'");
  expect(tool("odds", file.path(), "4 2 --defender-hit-points 11"), 2, "at most 10");
  expect(tool("odds", file.path(), "4 2 --moves-left 1/2"), 2, "multiple of 1/3");
}

TEST_CASE("bad input to the tool is status 2 with its cause") {
  expect(tool("--help"), 0, "Examples:");
  expect(tool(""), 2, "Usage");
  expect(tool("solve"), 2, "needs --moves");
  expect(tool("solve --moves 1,5"), 2, "not '1,5'");
  expect(tool("solve --moves 2 --road-multiplier 0"), 2, "--road-multiplier");
  expect(tool("units", "/no/such/rules.txt"), 2, "cannot read");
  expect(tool("units", CLASHLAB_SOURCE_DIR), 2, "is a folder");
  expect(tool("lint", CLASHLAB_SOURCE_DIR "/LICENSE"), 2, "LICENSE:1: this is not");
  expect(tool("units", TempFile{own_rules().substr(0, 4000)}.path()), 2, "cut short");
  expect(tool("units", TempFile{with(own_rules(), "Levies", "Levies nil 0 1.")}.path()), 2, "1 of its 14 fields");
}

TEST_CASE("real files give every expected value") {
  if (!have_real_files()) return;
  const Json expected = Json::parse(contents(real_files / "expected.json"));
  REQUIRE(expected["files"].size() == 7);
  for (const auto& entry : expected["files"].items()) {
    INFO(entry.key());
    const Json& wanted = entry.value();
    const Json read = Json::parse(tool("units", real_files / entry.key(), "--json").text);
    for (const char* key : {"road_multiplier", "cosmic_lines", "base_terrains"}) CHECK(read[key] == wanted[key]);
    CHECK(read["advance_lines"] == wanted["advances"]);
    CHECK(read["advances_read"] == wanted.value("advances_declared", wanted["advances"]));
    CHECK(read["units"].size() == wanted["unit_lines"]);
    for (const Json& sample : wanted["sample_units"])
      for (const auto& field : sample.items())
        CHECK(read["units"][sample["index"].get<int>()]
                  [field.key() == "hit_points" ? "hit_points_as_typed" : field.key()] == field.value());
  }
}

TEST_CASE("real files have just the problems that are known of them") {
  if (!have_real_files()) return;
  for (const char* name : {"mge-standard.txt", "classic-german.txt"})
    CHECK(tool("lint", real_files / name).text == "no problems\n");
  // Of 51 enabled advances 43 can be reached, and 25 things to build need a disabled one.
  expect(tool("lint", real_files / "mge-evnova.txt"), 1, "\n33 problems");
  expect(tool("lint", real_files / "totpp-over-the-reich-v5.txt"), 1, "255 rows, and the game reads only 253");
}

TEST_CASE("the standard units have the odds of FoxAhead's calculator") {
  if (!have_real_files()) return;
  for (const auto& [battle, attack, defense, wins] :
       {std::tuple{"Warriors Warriors", 8, 8, 0.289700},
        {"Legion Phalanx --fortified", 32, 24, 0.835975},
        {"Archers Phalanx --attacker-veteran --terrain hills --river", 36, 40, 0.289700},
        {"Catapult Phalanx --fortified --walls", 48, 48, 0.463340},
        {"Knights Pikemen --fortified", 32, 36, 0.268809},
        {"Legion Phalanx --moves-left 2/3 --terrain forest", 21, 24, 0.229252},
        {"Armor Riflemen --defender-veteran --fortified --fortress", 80, 96, 0.572739},
        {"Howitzer 'Mech. Inf.' --defender-veteran --fortified --walls", 96, 108, 0.931155},
        {"Battleship Riflemen --fortified --coastal-fortress", 96, 96, 0.994558},
        {"Cannon Musketeers --attacker-hit-points 7", 64, 24, 0.766972},
        {"Bomber Battleship --city", 96, 96, 0.965192}}) {
    INFO(battle);
    const Json odds = Json::parse(tool("odds", real_files / "mge-standard.txt", sentence(battle, " --json")).text);
    CHECK(odds["attacker"]["strength"] == attack);
    CHECK(odds["defender"]["strength"] == defense);
    CHECK_THAT(odds["attacker_wins"].get<double>(), WithinAbs(wins, 6e-7));
  }
}

} // namespace
} // namespace civ2::test
