#include "cities.hpp"

using namespace caesar3;

namespace {

struct CityDesk : Desk {
  CityDesk() {
    write("city.sav", Files{crossroads()}.save());
    write("city.map", Files{crossroads()}.map());
  }

  void check_refusal(const std::string& arguments, int status, const std::string& why) const {
    const Answer answer = tool(arguments);
    CAPTURE(arguments);
    CHECK(answer.status == status);
    CHECK(answer.out.empty());
    CHECK_THAT(answer.error, Says(why));
  }
};

} // namespace

TEST_CASE_METHOD(CityDesk, "the tool lists tiles and buildings") {
  const std::string csv = tool("tiles city.sav").out;
  CHECK(csv.starts_with("x,y,random,seed,merges,road,first_direction,ground_picture,"));
  CHECK(std::ranges::count(csv, '\n') == 1 + 40 * 40);
  CHECK_THAT(csv, Says("\n33,20,3,3,1,1,SE,,"));
  CHECK(std::ranges::count(tool("tiles city.map --area 5,5..3,4").out, '\n') == 1 + 3 * 2);
  CHECK_THAT(tool("buildings city.sav").out, Says("\n1,prefecture,21,19,1,3,0,0,prefect,SE\n"));
}

TEST_CASE_METHOD(CityDesk, "the tool tells four walks, of a building that stands or of one tried out") {
  const std::string text = tool("walk city.sav 21,19 --kind 'Labor seeker'").out;
  CHECK_THAT(text, Says("labor_seeker 1 starts at 21,20, looks SE and aims for 28,20\n"
                        "  outbound  7 steps: SE to 28,20\n"
                        "  random    26 steps: SE to 33,20, NE to 33,15, SW to"));
  CHECK_THAT(text, Says("labor_seeker 4 starts at 21,20, looks NE"));
  CHECK_THAT(tool("walk city.map 22,19 --build barber").out, Says("barber 4 starts at 22,20"));
}

TEST_CASE_METHOD(CityDesk, "the tool draws, and replaces a picture only when told to") {
  for (const std::string command : {"tiles city.sav", "walk city.sav 21,19"}) {
    write("chart.png", "mine");
    check_refusal(command + " --png chart.png", 2, "--overwrite");
    CHECK(contents(path("chart.png")) == "mine");
    CHECK(tool(command + " --png chart.png --overwrite").status == 0);
    CHECK(contents(path("chart.png")).starts_with("\x89PNG"));
    check_refusal(command + " --png city.sav --overwrite", 2, "the file being read");
  }
}

TEST_CASE_METHOD(CityDesk, "the tool says what is wrong") {
  write("cut.sav", contents(path("city.sav")).substr(0, 30'000));
  check_refusal("tiles cut.sav", 2, "cut.sav: the save is cut short");
  check_refusal("tiles absent.sav", 2, "cannot read absent.sav");
  check_refusal("tiles .", 2, "folder");
  check_refusal("tiles", 2, "FILE");
  check_refusal("", 2, "Examples");
  check_refusal("walk city.sav 21", 2, "write it as X,Y");
  check_refusal("walk city.sav 40,0", 2, "0,0 to 39,39");
  check_refusal("walk city.sav 0,0", 2, "no building at 0,0");
  check_refusal("walk city.sav 21,19 --kind prefcet", 2, "did you mean 'prefect'");
  check_refusal("walk city.sav 1,1 --build forum", 2, "not clear");
  check_refusal("walk city.sav 9,9 --build forum", 1, "no road touches the forum at 9,9");
}
