// clashlab caesar3: answers a player's questions from a .map or .sav. See docs/caesar3.md.
#include <iostream>

#include "base/command_line.hpp"
#include "commands.hpp"

namespace {

using clashlab::CommandLine;
using Action = std::string (*)(const caesar3::Request&);

constexpr int no_solution = 1;
constexpr int bad_input = 2;

constexpr const char* examples = R"(Examples:
  clashlab caesar3 tiles Valentia.sav --png seeds.png
  clashlab caesar3 buildings Valentia.sav
  clashlab caesar3 walk Valentia.sav 27,18

Tile 0,0 is the north corner; x grows to the south-east and y to the south-west.
Exit status: 0 done; 1 nobody sets out; 2 bad input.)";

constexpr const char* tiles_examples = R"(Examples:
  clashlab caesar3 tiles Valentia.sav > tiles.csv
  clashlab caesar3 tiles Valentia.sav --area 40,40..79,69 --png block.png)";

constexpr const char* walk_examples = R"(Examples:
  clashlab caesar3 walk Valentia.sav 27,18
  clashlab caesar3 walk Valentia.sav 27,18 --kind labor_seeker --png walks.png
  clashlab caesar3 walk Valentia.map 31,20 --build prefecture)";

int run(int argc, char** argv) {
  CommandLine line{"clashlab caesar3", "Tile seeds and walkers' routes, from Caesar III's .map and .sav files"};
  caesar3::Request request;
  std::vector<std::pair<CommandLine, Action>> commands;

  const auto command = [&](const char* name, const char* about, Action action, const std::string& footer) {
    CommandLine added = line.add_command(name, about);
    added.set_footer(footer);
    added.add_option("FILE", &request.file, "A .map or .sav").required();
    commands.emplace_back(added, action);
    return added;
  };
  const auto draws = [&](CommandLine& drawer, const char* about) {
    drawer.add_option("--png,--out", &request.png, about).value_name("FILE");
    drawer.add_flag("--overwrite", request.overwrite, "Replace the picture if it exists");
  };

  CommandLine tiles =
      command("tiles", "Each tile's seed and what follows from it, as CSV", caesar3::run_tiles, tiles_examples);
  tiles.add_option("--area", &request.area, "Only the tiles between two corners").value_name("X,Y..X,Y");
  draws(tiles, "Draw a chart to plan a city on, in place of the CSV");

  CommandLine walk = command("walk", "The routes of a building's next four walkers", caesar3::run_walk, walk_examples);
  walk.add_option("TILE", &request.tile, "A tile of the building").value_name("X,Y").required();
  walk.add_option("--kind", &request.kind, "Which walker; by default the building's own").value_name("WALKER");
  walk.add_option("--build", &request.build, "Try out a new building with its north tile at X,Y").value_name("TYPE");
  walk.add_flag("--json", request.json, "Print every tile entered, as JSON");
  draws(walk, "Draw the routes too");

  command("buildings", "The buildings of a save and where they are, as CSV", caesar3::run_buildings,
          "Example:\n  clashlab caesar3 buildings Valentia.sav | grep prefecture");
  command("info", "The size of the map, and counts of its seeds", caesar3::run_info,
          "Example:\n  clashlab caesar3 info Valentia.map")
      .add_flag("--json", request.json, "Print JSON");
  line.set_footer(examples);

  if (const auto status = line.parse(argc, argv)) return *status;
  for (const auto& [each, action] : commands) {
    if (!each.was_given()) continue;
    if (!(std::cout << action(request) << std::flush)) throw std::runtime_error{"cannot write to standard output"};
    return 0;
  }
  std::cerr << line.help();
  return bad_input;
}

} // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const caesar3::NoWalker& answer) {
    std::cerr << answer.what() << '\n';
    return no_solution;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return bad_input;
  }
}
