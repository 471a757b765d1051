#include <random>

#include "civ2/common/combat.hpp"
#include "civ2/tool/lint.hpp"
#include "files.hpp"

namespace civ2::test {
namespace {

std::string each_line_ending(const std::string& text, const std::string& ending) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? ending : std::string(1, letter);
  return changed;
}

std::string as_utf16(const std::string& latin1, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : latin1) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

/// The one finding for a classic file with one line changed.
Finding only_finding(const std::string& start, const std::string& line) {
  const std::string whole = whole_rules(classic_layout);
  std::vector<Finding> findings = lint(read_rules(with(whole, start, line)));
  std::erase_if(findings, [](const Finding& finding) { return is_note(finding.check); });
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].line == line_of(whole, start));
  return findings[0];
}

TEST_CASE("numbers and flags are read as the game reads them") {
  for (const auto& [text, value] : {std::pair{"1.", 1},
                                    {"10a", 10},
                                    {"1.5", 1},
                                    {"", 0},
                                    {"abc", 0},
                                    {"+0", 0},
                                    {"-2", -2},
                                    {"010", 10},
                                    {"0x1F", 31},
                                    {"0b101", 5},
                                    {"0d12", 12},
                                    {"0d", 0},
                                    {"12d", 12}})
    CHECK(number_in(text) == value);
  CHECK(flags_in("000010000000001") == 1025);
  CHECK(flags_in("0110x1") == 6);
  CHECK(advance_code(39) == "Iro");
  CHECK(advance_code(100) == "X64");
  CHECK(advance_code(252) == "XFC");
}

TEST_CASE("a rules file means the same however it was saved") {
  const auto named = [](const std::string& name) {
    return with(own_rules(), "Levies", name + ", nil, 0, 1., 0, 1a, 1d, 1h, 1f, 1, 0, 1, nil, 0");
  };
  const std::string clean = named("Schützen");
  const std::string latin = named("Sch\xfctzen");
  const Rules rules = read_rules(clean);
  CHECK(rules.units[0].name == "Schützen");
  for (const std::string& bytes :
       {"\xef\xbb\xbf" + clean, each_line_ending(clean, "\r\n"), each_line_ending(clean, " \t\n"), latin,
        as_utf16(each_line_ending(latin, "\r\n"), false), as_utf16(latin, true), clean.substr(0, clean.size() - 1),
        clean + "\x1a", with(clean, "@UNITS", " @Units ")})
    CHECK(read_rules(bytes) == rules);
  CHECK(read_rules(named("足軽 Стрельцы")).units[0].name == "足軽 Стрельцы");
  CHECK(read_rules(named("\x1b[2JLevies\xc2\x9b!")).units[0].name == " [2JLevies !");
}

TEST_CASE("tabs, surplus fields and comments with commas are passed over") {
  const Rules rules = read_rules(
      with(own_rules(), "Levies", "Levies,\tno,\t2,3.,1,4a,5d,6h,7f,8,0,2,\t...,0000000000001001,9, ; a, b"));
  const UnitType& unit = rules.units[0];
  CHECK(unit.typed == Ratings{3, 4, 5, 6, 7});
  CHECK(unit.stored == Ratings{9, 4, 5, 60, 7});
  CHECK(unit.domain == Domain::sea);
  CHECK(unit.needs == future_technology);
  CHECK(unit.has(Flag::submarine));
}

TEST_CASE("each version is known, and a whole file of it has no problem") {
  for (const Layout& layout : {classic_layout, mge_layout, tot_layout}) {
    const Rules rules = read_rules(whole_rules(layout));
    CHECK(rules.version == layout.version);
    CHECK(std::ssize(rules.units) == layout.units);
    for (const Finding& finding : lint(rules)) CHECK(finding.check == Check::wrapped);
  }
}

TEST_CASE("the patch project sizes its sections from the end of the file, and does not wrap") {
  Layout layout = tot_layout;
  layout.units = 90;
  const Rules rules =
      read_rules(whole_rules(layout) + "\n@COSMIC2\nNumberofunittypes, 90\n; a comment\nRailroadMultiplier, 1, 4\n"
                                       "RiverMultiplier, 0, 5\nFortifyDefense, 0b101\n");
  CHECK(rules.version == Version::totpp);
  CHECK(rules.findings.empty());
  CHECK(rules.steps == Steps{12, 4, 4, 4});
  CHECK(rules.factors.fortified == 5);
  CHECK(rules.units[3].stored.movement == 172 * 12);
  CHECK_THAT(lint(rules).at(0).text, Says("holds 0 to 255"));
}

TEST_CASE("only the earlier versions clamp @COSMIC") {
  CHECK(read_rules(with(whole_rules(mge_layout), "10  ; tech", "30")).tech_paradigm == 10);
  CHECK(read_rules(with(whole_rules(tot_layout), "10  ; tech", "30")).tech_paradigm == 30);
  CHECK(only_finding("10  ; shields", "3").check == Check::out_of_range);
}

TEST_CASE("foreign files are refused, and so is a whole file cut anywhere before its last sections") {
  CHECK_THROWS_WITH(read_rules(""), Says("not a Civilization II rules.txt"));
  CHECK_THROWS_WITH(read_rules(std::string("\x89PNG\r\n\x1a\n\0\0\0", 11)), Says("not a Civilization II rules.txt"));
  CHECK_THROWS_WITH(read_rules(std::string(most_bytes + 1, '\n')), Says("over 4 MB"));
  CHECK_THROWS_WITH(read_rules(with(own_rules(), "@UNITS", "@UNITS\n")), Says("very next line"));
  const std::string own = own_rules();
  for (std::size_t size = 0; size < own.find("Rich Ocean"); size += 97)
    CHECK_THROWS_AS(read_rules(own.substr(0, size)), NotRules);
  const std::string tot = whole_rules(tot_layout);
  CHECK_THROWS_WITH(read_rules(tot.substr(0, tot.find("@CARAVAN"))), Says("cut short"));
  CHECK_THROWS_WITH(read_rules(tot.substr(0, tot.find("@CIVILIZE2"))), Says("no @CIVILIZE2"));
}

TEST_CASE("lint finds units that overflow") {
  const auto levies = [](const std::string& moves, const std::string& attack, const std::string& hit_points) {
    return only_finding("Levies",
                        "Levies, nil, 0, " + moves + ", 0, " + attack + ", 1d, " + hit_points + ", 1f, 1, 0, 1, nil, 0")
        .text;
  };
  CHECK_THAT(levies("43.", "1a", "1h"),
             Says("cannot move unless damaged") && Says("stored as -127") && Says("fits is 42"));
  CHECK_THAT(levies("256.", "1a", "1h"), Says("cannot move: ") && Says("stored as 0"));
  CHECK_THAT(levies("1.", "1a", "13h"), Says("has no hit points") && Says("-126"));
  CHECK_THAT(levies("1.", "1a", "0h"), Says("has no hit points"));
  CHECK_THAT(levies("1.", "200a", "1h"), Says("attack 200 is stored as -56"));
  CHECK_THAT(levies("1.5", "1a", "1h"), Says("'1.5', which the game reads as 1"));
}

TEST_CASE("lint finds unknown codes in every section that has codes") {
  CHECK_THAT(only_finding("Aerofoils", "Aerofoils, 1, 0, nil, iro, 0, 0").text,
             Says("'iro' in field 5; did you mean 'Iro'?"));
  CHECK(only_finding("Levies", "Levies, X64, 0, 1., 0, 1a, 1d, 1h, 1f, 1, 0, 1, nil, 0").check == Check::unknown_code);
  CHECK(only_finding("Hall", "Hall, 4, 1, Zzz").check == Check::unknown_code);
  CHECK(only_finding("nil,", "Zzz,").check == Check::unknown_code);
  CHECK_THAT(only_finding("Desert", "Desert, 1,2, 0,1,0, Yes, 1,5,5, NO, 1,5,3, Bbb").text, Says("terrain code 'Bbb'"));
}

TEST_CASE("lint finds missing, surplus and short rows") {
  CHECK_THAT(only_finding("Levies", "Levies, nil, 0, 1.").text, Says("4 of its 14 fields"));
  const std::string whole = whole_rules(mge_layout);
  const Finding gap = lint(read_rules(with(whole, "Raiders", "; Raiders"))).at(0);
  CHECK(gap.line == line_of(whole, "Levies"));
  CHECK_THAT(gap.text, Says("@UNITS stops here with 1 of its 62 rows"));
  Layout longer = mge_layout;
  longer.advances = 101;
  CHECK_THAT(read_rules(whole_rules(longer)).findings.at(0).text, Says("101 rows, and the game reads only 100"));
  CHECK_THAT(read_rules(with(whole, "@LEADERS", "")).findings.at(0).text, Says("also needs @LEADERS"));
}

TEST_CASE("lint tells a cycle once, and says why each other advance cannot be reached") {
  CHECK_THAT(only_finding("Aerofoils", "Aerofoils, 1, 0, nil, Mas, 0, 0").text,
             Says("cycle of prerequisites: Aerofoils (Mas) needs Aerofoils"));
  CHECK_THAT(only_finding("Aerofoils", "Aerofoils, 1, 0, nil, no, 0, 0").text, Says("second prerequisite"));
  CHECK_THAT(only_finding("Aerofoils", "Aerofoils, 1, 0, U1, nil, 0, 0").text, Says("Unused (U1), which is disabled"));
  std::vector<Finding> findings =
      lint(read_rules(with(whole_rules(classic_layout), "Dynamos", "Dynamos, 1, 0, Map, nil, 0, 0")));
  REQUIRE(findings.size() == 4); // with the two notes on wrapped units
  CHECK(findings[0].text == "a cycle of prerequisites: Dynamos (Too) needs Armoured Warfare (Map), which needs "
                            "Petrol Engines (Mag), which needs Dynamos (Too); so nobody can build Tanks");
  CHECK(
      findings[1].text ==
      "Aerofoils (Mas) cannot be reached: it needs Petrol Engines (Mag), which cannot be reached; so nobody can build Biplanes");
}

TEST_CASE("a mutated file is refused at one of its lines, or else is safe to use") {
  const std::string seed = own_rules() + "\n@COSMIC2\nRoadMultiplier, 1, 3\n";
  const std::array<std::string, 12> pieces{
      ",", "\n", ";", "@", "-", "99999999999", "0x", "no", "\xff", std::string(1, '\0'), "Alp", "."};
  std::mt19937 dice{1996};
  int read = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes = trial % 2 == 0 ? seed : own_rules();
    for (int edits = 1 + trial % 9; edits > 0; --edits) {
      const std::size_t at = dice() % bytes.size();
      const std::size_t cut = dice() % 4;
      bytes.replace(at, cut, pieces[dice() % pieces.size()]);
    }
    const auto lines = 1 + std::ranges::count(bytes, '\n');
    try {
      const Rules rules = read_rules(bytes);
      REQUIRE(std::ranges::all_of(lint(rules),
                                  [&](const Finding& finding) { return finding.line >= 1 && finding.line <= lines; }));
      const UnitType& unit = rules.units[dice() % rules.units.size()];
      const double chance =
          win_chance(duel_of(rules, {&unit, unit.stored.hit_points}, {rules.units.data(), 10}, {.terrain = 10}));
      REQUIRE((chance >= 0 && chance <= 1 + 1e-12));
      ++read;
    } catch (const NotRules& error) {
      REQUIRE((error.line >= 1 && error.line <= lines));
    }
  }
  CHECK(read > 150);
  CHECK(read < 300);
}

} // namespace
} // namespace civ2::test
