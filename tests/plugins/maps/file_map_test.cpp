#include "maps.hpp"
#include "support/packages.hpp"

namespace {

constexpr const char* freeciv_folder = "/usr/share/games/freeciv/scenarios/";

Fixture freeciv(const std::string& name) {
  return Fixture{"models: {map: {use: file.map, path: " + (freeciv_folder + name) + ".sav.gz}}"};
}

std::string small_save(const std::string& topology, const std::string& second_row) {
  return "[savefile]\nextras_vector=\"Road\",\"River\",\"Wine\"\n[settings]\nset={\"name\",\"value\",\"gamestart\"\n"
         "\"topology\",\"" +
         topology +
         "\",\"WRAPX|ISO\"\n\"xsize\",4,64\n\"ysize\",2,64\n}\n[map]\n"
         "t0000=\" +:a\"\nt0001=\"" +
         second_row +
         "\"\nstartpos={\"x\",\"y\",\"exclude\",\"nations\"\n2,1,FALSE,\"A#B\"\n"
         "0,1,FALSE,\"\"\n}\ne00_0000=\"0000\"\ne00_0001=\"1364\"\n";
}

} // namespace

TEST_CASE("a typed map gives the world its size, rivers and start positions") {
  const std::string text =
      GENERATE(".gH2\n~r1d\n", "# isle\r\n\r\n. g H 2\r\n~ r 1 d  # south", "\xef\xbb\xbf.,g,H,2\no,r,1,d");
  const Fixture game = Desk{}.load("map.txt", text);
  CHECK(game.column("world.width") == Numbers{4});
  CHECK(initials(game) == "oghgoggd");
  CHECK(game.column("square.river") == Numbers{0, 0, 1, 0, 0, 1, 0, 0});
  CHECK(game.column("square.start_order") == Numbers{0, 0, 0, 2, 0, 0, 1, 0});
}

TEST_CASE("a map typed all in capitals is not all rivers") {
  CHECK(Desk{}.load("map.txt", "OGPR").column("square.river") == Numbers{0, 0, 0, 1});
}

TEST_CASE("a legend adds symbols") {
  const Fixture game =
      Desk{}.load("map.txt", "▲g*", ", legend: {▲: mountains, '*': {terrain: desert, variety: oasis, special: salt}}");
  CHECK(initials(game) == "mgd");
  CHECK(game.texts("square.special")[2] == "salt");
  CHECK(game.column("square.sites.farm")[2] == 12);
  CHECK_THROWS_WITH(Desk{}.load("map.txt", "g", ", legend: {'#': hills}"), Says("cannot stand for a square"));
  CHECK_THROWS_WITH(Desk{}.load("map.txt", "g", ", legend: {x: {terrain: desert, variety: oasys}}"), Says("'oasis'"));
}

TEST_CASE("a mistake in a map is given with line and column") {
  const Desk desk;
  CHECK_THROWS_WITH(desk.load("map.txt", "# isle\nggg\ngg\n"), Says("map.txt:3: column 3: this row has 2 squares"));
  CHECK_THROWS_WITH(desk.load("map.txt", "g g\ng g g\n"), Says("map.txt:2: column 5: this row has 3 squares"));
  CHECK_THROWS_WITH(desk.load("map.txt", "ggg\ngxg\n"), Says("map.txt:2: column 2: unknown terrain 'x'"));
  CHECK_THROWS_WITH(desk.load("map.txt", "\n"), Says("no squares"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,y,terrain\n0,0,hils\n"),
                    Says("map.csv:2: column 3: unknown terrain 'hils'; did you mean 'hills'"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,y,terrain\n0,0,hills\n0,0,ocean\n"),
                    Says("map.csv:3: square 0,0 is given twice"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,y,terrain\n0,0,hills\n1,1,ocean\n"),
                    Says("square 1,0 of this 2x2 map is missing"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,y,terrain\n-1,0,hills\n"),
                    Says("map.csv:2: column 1: x must be a whole number"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,y,terrain\n0,0,hills\n#N/A,0,hills\n"), Says("map.csv:3: column 1"));
  CHECK_THROWS_WITH(desk.load("map.csv", "x,terrain\n0,hills\n"), Says("must name the columns x, y and terrain"));
  CHECK_THROWS_WITH(desk.load("map.sav", small_save("", "gph")), Says("map.sav:11: column 11: this row has 3 squares"));
  CHECK_THROWS_WITH(desk.load("map.sav", small_save("", "g?hm")), Says("map.sav:11: column 9: unknown terrain '?'"));
  CHECK_THROWS_WITH(desk.load("map.sav.gz", "\x1f\x8b\x08"), Says("damaged or cut short"));
}

TEST_CASE("a map that is too large is refused where it passes the limit") {
  std::string rows;
  for (int y = 0; y < 3002; ++y) rows.append(3000, 'g').append("\n");
  CHECK_THROWS_WITH(Desk{}.load("map.txt", rows), Says("map.txt:3001: this map has more than the limit"));
}

TEST_CASE("a CSV map is read as spreadsheets save it") {
  const std::string text =
      GENERATE("x,y,terrain,river\n0,0,ocean,0\n1,0,hills,1\n",
               "My map, 1st try;;;\r\n;;;\r\nTerrain;Y;X;River\r\nHills;0;1,00;TRUE\r\nOcean;0;0;\r\n;;;\r\n",
               "sep=,\n\"x\", \"y\",\"terrain\",river,note\n0,0,lake,no,\"a \"\"deep\"\",\nlake\"\n1,0, hills ,yes,",
               "\tx\ty\tterrain\triver\n\t0\t0\tocean\t0\n\t1\t0\thills\t1");
  const Fixture game = Desk{}.load("map.csv", text);
  CHECK(initials(game) == "oh");
  CHECK(game.column("square.river") == Numbers{0, 1});
}

TEST_CASE("an exported map loads as it was") {
  const Desk desk;
  const std::string scenario = desk.write(
      "earth.yaml", "seed: 4\nturns: 0\nworld: {width: 40, height: 25, wrap: none}\nmodels: {map: earth.map}");
  const std::string program = "'" CLASHLAB_BIN_DIR "/clashlab' ";
  REQUIRE(std::system((program + "run " + scenario + " --threads 1 --out " + desk.path("run") + " >/dev/null && " +
                       program + "export " + desk.path("run/final.save") + " square >" + desk.path("map.csv"))
                          .c_str()) == 0);
  const Fixture made{scenario};
  const Fixture loaded{scenario, {"seed=9", "map=file.map", "map.path=" + desk.path("map.csv")}};
  for (const std::string field : {"terrain", "river", "rivers", "special", "site_type", "sites", "fish", "move_cost"})
    CHECK(loaded.column("square." + field) == made.column("square." + field));
}

TEST_CASE("a Freeciv map brings its wrapping, extras and start positions") {
  const Fixture game = Desk{}.load("map.sav", small_save("WRAPX|WRAPY", "gphm"));
  CHECK(initials(game) == "oooagphm");
  CHECK(game.texts("world.wrap") == Texts{"xy"});
  CHECK(game.column("square.river") == Numbers{0, 0, 0, 0, 0, 1, 1, 0});
  CHECK(game.texts("square.special")[7] == "wine");
  CHECK(game.column("square.start_order") == Numbers{0, 0, 0, 0, 2, 0, 1, 0});
}

TEST_CASE("the eleven maps of freeciv-data load") {
  if (!have_package("freeciv-data", std::filesystem::exists(freeciv_folder))) return;
  struct Known {
    const char* name;
    int width, height;
    const char* wrap;
    int land, rivers, starts;
  };
  for (const Known& known : std::vector<Known>{
           {"british-isles", 73, 81, "none", 1319, 248, 5},
           {"earth-large", 160, 90, "x", 4866, 259, 91},
           {"earth-small", 80, 50, "x", 1391, 116, 50},
           {"europe", 177, 100, "none", 11377, 1112, 37},
           {"europe_1900_WWI", 177, 100, "none", 11637, 1227, 0},
           {"france", 140, 90, "none", 8058, 522, 27},
           {"hagworld", 120, 60, "x", 2566, 182, 0},
           {"iberian-peninsula", 136, 100, "none", 7526, 1526, 20},
           {"italy", 114, 100, "none", 3305, 535, 0},
           {"japan", 88, 100, "none", 1183, 204, 8},
           {"north_america", 116, 100, "none", 4764, 542, 12},
       }) {
    INFO(known.name);
    const Fixture game = freeciv(known.name);
    CHECK(game.column("world.width")[0] == known.width);
    CHECK(game.texts("world.wrap")[0] == known.wrap);
    CHECK(squares_of(game, "o") == known.width * known.height - known.land);
    CHECK(total(game, "square.river") == known.rivers);
    CHECK(total(game, "square.start_order") == known.starts * (known.starts + 1) / 2.0);
  }
  CHECK_THROWS_WITH(freeciv("tutorial"), Says("has no map"));
}
