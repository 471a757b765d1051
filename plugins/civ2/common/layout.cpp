#include "layout.hpp"

namespace civ2 {

int patch_setting(const Sections& file, std::string_view key, int otherwise, int field) {
  for (const Line& line : file["@COSMIC2"].rows)
    if (in_capitals(line[0]) == in_capitals(key)) return number_in(line[field]);
  return otherwise;
}

Layout layout_of(const Sections& file) {
  if (file["@COSMIC2"]) {
    Layout layout = tot_layout;
    layout.version = Version::totpp;
    layout.advances = std::clamp(patch_setting(file, "NumberOfTechs", layout.advances), 100, most_advances);
    layout.units = std::clamp(patch_setting(file, "NumberOfUnitTypes", layout.units), 1, 255);
    layout.terrains = std::clamp(patch_setting(file, "NumberOfTerrainTypes", layout.terrains), 11, 16);
    return layout;
  }
  if (file["@CIVILIZE2"]) return tot_layout;
  const bool classic = file["@UNITS"].size() <= classic_layout.units && file["@CIVILIZE"].size() < mge_layout.advances;
  return classic ? classic_layout : mge_layout;
}

std::string_view lost_section(const Sections& file) {
  for (const std::string_view header : {"@COSMIC", "@CIVILIZE", "@UNITS", "@TERRAIN"})
    if (!file[header]) return header;
  if (file["@IMPROVE"].size() < mge_layout.improvements) return {};
  if (!file["@DIFFICULTY"] && !file["@ATTITUDES"]) return "@DIFFICULTY";
  const bool like_tot = file["@COSMIC"].size() >= tot_layout.cosmic && file["@UNITS"].size() >= tot_layout.units;
  return like_tot && !file["@CIVILIZE2"] ? "@CIVILIZE2" : "";
}

void refuse_unless_whole(const Sections& file) {
  if (!file["@COSMIC"] && !file["@CIVILIZE"] && !file["@UNITS"])
    throw NotRules{1, "this is not a Civilization II rules.txt: it has no @COSMIC, @CIVILIZE or @UNITS section"};
  if (const std::string_view header = lost_section(file); !header.empty())
    throw NotRules{file.last_line(), sentence("the file ends with no ", header, " section; is it cut short?")};
  for (const std::string_view header : {"@COSMIC", "@CIVILIZE", "@UNITS", "@TERRAIN"})
    if (file[header].rows.empty())
      throw NotRules{file[header].header, sentence(header, " has no rows; they must start on the very next line")};
  const Section& terrain = file["@TERRAIN"];
  const int wanted = 3 * layout_of(file).terrains;
  const bool ends_file = terrain.last_line() == file.last_line();
  if (terrain.size() < (ends_file ? wanted : classic_layout.terrains))
    throw NotRules{terrain.last_line(), sentence("@TERRAIN stops here with ", terrain.size(), " of its ", wanted,
                                                 " rows; ", ends_file ? "is the file cut short?" : how_sections_end)};
}

std::vector<Finding> count_rows(const Sections& file, const Layout& layout) {
  std::vector<Finding> findings;
  std::string absent;
  const auto at_least = [&](std::string_view header, int wanted) {
    const Section& section = file[header];
    if (!section) absent += sentence(absent.empty() ? "" : ", ", header);
    if (!section || section.size() >= wanted) return;
    findings.push_back(
        {section.last_line(), Check::missing_rows,
         sentence(header, " stops here with ", section.size(), " of its ", wanted, " rows; ", how_sections_end)});
  };
  const auto exactly = [&](std::string_view header, int wanted) {
    at_least(header, wanted);
    if (const Section& section = file[header]; section.size() > wanted)
      findings.push_back({section.rows[wanted].number, Check::surplus_rows,
                          sentence(header, " has ", section.size(), " rows, and the game reads only ", wanted)});
  };
  // Scenarios for the Gold Edition often keep the classic list of advances.
  const bool classic_list = layout.version == Version::mge && file["@CIVILIZE"].size() == classic_layout.advances;
  at_least("@COSMIC", layout.cosmic);
  exactly("@CIVILIZE", classic_list ? classic_layout.advances : layout.advances);
  exactly("@UNITS", layout.units);
  exactly("@TERRAIN", 3 * layout.terrains);
  exactly("@IMPROVE", layout.improvements);
  at_least("@ENDWONDER", 28);
  at_least("@GOVERNMENTS", 7);
  at_least("@LEADERS", 21);
  at_least("@CARAVAN", 16);
  at_least("@ORDERS", layout.orders);
  at_least("@DIFFICULTY", 6);
  at_least("@ATTITUDES", 9);
  if (layout.version >= Version::tot) at_least("@CIVILIZE2", layout.advances);
  if (!absent.empty()) findings.push_back({file.last_line(), Check::missing_rows, "the game also needs " + absent});
  return findings;
}

} // namespace civ2
