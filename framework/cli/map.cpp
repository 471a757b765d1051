#include "cli/command.hpp"
#include "session/map_view.hpp"

namespace clashlab::cli {
namespace {

Status draw_map(const Arguments& arguments) {
  constexpr int usual_width = 960;
  constexpr int longest_side = 16'384;
  World world;
  read_saved_world(open_save(arguments.text("SAVE")), world);
  const MapView view{world, arguments.has("--layer") ? arguments.text("--layer") : ""};
  if (!arguments.has("--out")) {
    say(view.as_text(session_options(arguments).colour));
    return Status::done;
  }
  const int side = std::max(world.shape().width, world.shape().height);
  const int size = arguments.whole("--scale", std::clamp(usual_width / side, 1, 32), 1, longest_side / side);
  const auto claim = claim_file(arguments.text("--out"), arguments);
  AtomicFile file{arguments.text("--out")};
  view.as_picture(size).save(file.path());
  file.commit();
  if (const std::string ending = fs::path{arguments.text("--out")}.extension(); !contains({"", ".png", ".PNG"}, ending))
    complain(fmt::format("warning: {} is a PNG picture, whatever its name; map writes no other kind",
                         arguments.text("--out")));
  return Status::done;
}

} // namespace

Command map_command() {
  return {"map",
          "Draw the map of a save",
          {"map result/final.save --layer civ --out borders.png", "map result --layer province.unrest",
           "map result --layer grass,sheep.energy"},
          {options::save,
           {"--layer", "FIELD,AGENTS",
            "A field of square, province or civ, and agents as TABLE.FIELD; by default, terrain and all agents"},
           {"--out", "FILE.png", "The picture; without it, the map is printed as text"},
           {"--scale", "N", "Pixels to a square"},
           options::overwrite},
          draw_map};
}

} // namespace clashlab::cli
