#include "reader.hpp"

#include <span>

#include <clash/encoding.hpp>

namespace civ2 {
namespace {

class Reader {
public:
  explicit Reader(const Sections& file) : file_{file}, layout_{layout_of(file)} {
    for (int row = 0; row < std::max(100, layout_.advances); ++row) codes_.push_back(advance_code(row));
  }

  Rules read() && {
    rules_.version = layout_.version;
    rules_.findings = count_rows(file_, layout_);
    rules_.advance_lines = file_["@CIVILIZE"].size();
    rules_.unit_slots = layout_.units;
    read_cosmic();
    if (layout_.version == Version::totpp) read_patch_settings();
    for (const Line& line : first("@CIVILIZE", layout_.advances)) rules_.advances.push_back(advance(line));
    for (const Line& line : file_["@UNITS"].rows) rules_.units.push_back(unit(line));
    for (const Line& line : first("@TERRAIN", layout_.terrains)) rules_.terrains.push_back(terrain(line));
    for (const Line& line : first("@IMPROVE", layout_.improvements)) rules_.improvements.push_back(improvement(line));
    check_unused_sections();
    return std::move(rules_);
  }

private:
  std::span<const Line> first(std::string_view header, int count) const {
    return std::span{file_[header].rows}.first(std::min(count, file_[header].size()));
  }

  void note(const Line& line, Check check, std::string text) {
    rules_.findings.push_back({line.number, check, std::move(text)});
  }

  void expect_fields(const Line& line, int wanted) {
    if (line.fields() < wanted)
      note(line, Check::short_row,
           sentence("the row of '", line.text(0), "' has ", line.fields(), " of its ", wanted,
                    " fields; commas part them"));
  }

  int within(const Line& line, int field, std::string_view what, int low, int high) {
    const int typed = number_in(line[field]);
    const int used = std::clamp(typed, low, high);
    if (used != typed && !line[field].empty())
      note(line, Check::out_of_range,
           sentence(what, " ", typed, " is outside ", low, " to ", high, ", and is taken as ", used));
    return used;
  }

  int whole_number(const Line& line, int field, std::string_view what) {
    const std::string_view typed = line[field];
    const std::size_t point = typed.find('.');
    if (point != std::string_view::npos && typed.find_first_of("123456789", point) != std::string_view::npos)
      note(line, Check::decimal,
           sentence(line.text(0), " has ", what, " '", line.text(field), "', which the game reads as ",
                    number_in(typed)));
    return number_in(typed);
  }

  /// Test of Time does not keep to the ranges of the earlier versions.
  int cosmic(int place, std::string_view what, int low, int high) {
    const Section& section = file_["@COSMIC"];
    const Line line = place < section.size() ? section.rows[place] : Line{};
    return layout_.version >= Version::tot ? within(line, 0, what, 1, 1000) : within(line, 0, what, low, high);
  }

  void read_cosmic() {
    for (const Line& line : file_["@COSMIC"].rows) rules_.cosmic.push_back(number_in(line[0]));
    rules_.steps.square = cosmic(0, "road multiplier", 1, 10);
    rules_.shields_per_row = cosmic(4, "shields per row", 4, 20);
    rules_.tech_paradigm = cosmic(11, "tech paradigm", 3, 10);
  }

  void read_patch_settings() {
    const auto multiplier = [&](std::string_view key, int otherwise) {
      const int value = patch_setting(file_, key, 0) != 0 ? patch_setting(file_, key, 0, 2) : 0;
      return std::min(value > 0 ? value : otherwise, 100);
    };
    const int road = multiplier("RoadMultiplier", rules_.steps.square);
    const int river = multiplier("RiverMultiplier", rules_.steps.square);
    const int alpine = multiplier("AlpineMultiplier", rules_.steps.square);
    const int common = std::lcm(std::lcm(road, river), std::lcm(alpine, multiplier("RailroadMultiplier", 1)));
    const int square = std::min(common, 1000);
    rules_.steps = {square, square / road, square / river, square / alpine};

    const auto set = [&](std::string_view key, int& halves) {
      halves = std::clamp(patch_setting(file_, key, halves), 0, 255);
    };
    set("FortifyDefense", rules_.factors.fortified);
    set("FortressDefense", rules_.factors.fortress);
    set("CityWallsDefense", rules_.factors.walls);
    set("CoastalFortressDefense", rules_.factors.coastal_fortress);
    set("SAMDefense", rules_.factors.sam);
    set("SDIDefense", rules_.factors.sdi);
    set("AegisVsAirDefense", rules_.factors.aegis_against_air);
    set("AegisVsMissileDefense", rules_.factors.aegis_against_missile);
  }

  template <class Codes> void unknown(const Line& line, int field, std::string_view kind, const Codes& codes) {
    if (field >= line.fields()) return; // a short row is reported as that
    const auto but_for_case = std::ranges::find(codes, in_capitals(line[field]), in_capitals);
    const std::string hint = but_for_case == codes.end() ? "" : sentence("; did you mean '", *but_for_case, "'?");
    note(line, Check::unknown_code,
         sentence("unknown ", kind, " code '", line.text(field), "' in field ", field + 1, hint));
  }

  int prerequisite(const Line& line, int field) {
    const std::string_view code = line[field];
    if (code == "nil") return nothing_needed;
    if (code == "no") return never_met;
    if (code == "...") return future_technology;
    if (const auto found = std::ranges::find(codes_, code); found != codes_.end())
      return static_cast<int>(found - codes_.begin());
    unknown(line, field, "advance", codes_);
    return nothing_needed; // so that one slip is one finding
  }

  Advance advance(const Line& line) {
    expect_fields(line, 7);
    return {.line = line.number,
            .name = line.text(0),
            .ai_value = wrapped(number_in(line[1])),
            .ai_modifier = wrapped(number_in(line[2])),
            .needs = {prerequisite(line, 3), prerequisite(line, 4)},
            .category = static_cast<Category>(within(line, 6, "category", 0, 4))};
  }

  UnitType unit(const Line& line) {
    expect_fields(line, 14);
    const Ratings typed{whole_number(line, 3, "movement"), whole_number(line, 5, "attack"),
                        whole_number(line, 6, "defense"), whole_number(line, 7, "hit points"),
                        whole_number(line, 8, "firepower")};
    return {.line = line.number,
            .row = static_cast<int>(rules_.units.size()),
            .name = line.text(0),
            .domain = std::array{Domain::land, Domain::air, Domain::sea}[within(line, 2, "domain", 0, 2)],
            .typed = typed,
            .stored = stored_ratings(typed, rules_.steps.square, layout_.version != Version::totpp),
            .fuel = number_in(line[4]),
            .cost = whole_number(line, 9, "cost"),
            .role = static_cast<Role>(within(line, 11, "role", 0, 7)),
            .needs = prerequisite(line, 12),
            .obsoleted_by = prerequisite(line, 1),
            .flags = flags_in(line[13])};
  }

  Improvement improvement(const Line& line) {
    expect_fields(line, 4);
    return {line.number, line.text(0), prerequisite(line, 3)};
  }

  void check_terrain_codes(const Line& line) {
    const auto codes = std::span{terrain_codes}.first(layout_.version == Version::totpp ? 16 : 11);
    for (const int field : {6, 10, 14}) { // what irrigation, mining and transforming make of it
      const std::string word = in_capitals(line[field]);
      if (word != "YES" && word != "NO" && std::ranges::count(codes, line[field]) == 0)
        unknown(line, field, "terrain", codes);
    }
  }

  TerrainType terrain(const Line& line) {
    expect_fields(line, 3);
    check_terrain_codes(line);
    return {line.text(0), within(line, 1, "move cost", 0, largest_byte), within(line, 2, "defense", 0, largest_byte)};
  }

  /// The game stops at an unknown code in these too.
  void check_unused_sections() {
    for (const Line& line : first("@ENDWONDER", 28)) prerequisite(line, 0);
    for (const std::string_view header : {"@TERRAIN1", "@TERRAIN2", "@TERRAIN3"})
      for (const Line& line : first(header, std::min(16, file_[header].size() / 3))) check_terrain_codes(line);
  }

  const Sections& file_;
  Layout layout_;
  std::vector<std::string> codes_;
  Rules rules_;
};

} // namespace

Rules read_rules(std::string_view bytes) {
  if (bytes.size() > most_bytes) throw NotRules{1, "this is not a Civilization II rules.txt: it is over 4 MB"};
  const std::string text = clash::decoded(bytes);
  const Sections file{text};
  refuse_unless_whole(file);
  return Reader{file}.read();
}

void refuse(const Rules& rules, Check check) {
  const auto found = std::ranges::find(rules.findings, check, &Finding::check);
  if (found != rules.findings.end()) throw NotRules{found->line, found->text};
}

} // namespace civ2
