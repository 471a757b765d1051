#include "kit/scaffold.hpp"

#include "base/output_folder.hpp"
#include "kit/schema.hpp"
#include "scenario/loading.hpp"

namespace clashlab::kit {
namespace {

using Blanks = std::vector<std::pair<std::string, std::string>>;

std::string filled(std::string text, const Blanks& blanks) {
  for (const auto& [blank, value] : blanks)
    for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos; at += value.size())
      text.replace(at, blank.size(), value);
  return text;
}

void check_names(const std::string& id, const std::string& slot) {
  const Names parts = split(id, '.');
  if (parts.size() != 2 || !is_identifier(parts[0]) || !is_identifier(parts[1]) || contains({"lua", "so"}, parts[1]))
    throw bad_input("a model's id is FAMILY.NAME, in letters, digits and _, as mine.economy; '{}' will not do", id);
  if (!is_identifier(slot) || slot == deity_slot)
    throw bad_input("'{}' cannot name a slot: use letters, digits and _", slot);
  if (fs::exists(installation() / "lib/clashlab/plugins" / (id + ".so")))
    throw bad_input("{} is a bundled model; give yours a family of its own, as mine.{}", id, parts[1]);
}

} // namespace

std::string scaffold(const std::string& id, const std::string& slot, bool lua, const fs::path& folder,
                     Catalog& catalog) {
  check_names(id, slot);
  const auto taken = bad_input("{} is there already, so it is left alone; give another --out", folder.string());
  if (fs::exists(folder) && !fs::is_directory(folder)) throw Error{taken};
  OutputFolder project{folder};
  if (!project.is_empty()) throw Error{taken};
  const fs::path share = installation() / "share/clashlab";
  const fs::path templates = share / "templates";
  const Node claims = parse_yaml(read_file(templates / "claims.yaml"), Place::named("claims.yaml"));
  const std::string kind = claims[slot] ? slot : "other"; // any other slot gets a model that adds to the game
  const std::string language = lua ? "lua" : "cpp";
  const std::string name = split(id, '.')[1];
  const bool surveys = kind == "map" && !lua;
  const Node usual = load_scenario("clash")["models"][slot]["use"];
  const Blanks blanks{{"\"basic." + slot + "\"", "\"@ID@\""}, // the baselines serve as they are
                      {"@CLAIM@", claims[kind].text},
                      {"@ID@", id},
                      {"@NAME@", name},
                      {"@SLOT@", slot},
                      {"@RIVAL@", usual ? usual.text : "none"},
                      {"@DATA@", surveys ? " DATA terrain.yaml" : ""},
                      {"@PREFIX@", installation().string()}};
  write_file(project.draft(name + "." + language),
             filled(read_file(templates / "models" / (kind + "." + language)), blanks));
  for (const fs::path& file : fs::directory_iterator{templates / language})
    write_file(project.draft(filled(file.stem(), blanks)), filled(read_file(file), blanks));
  if (surveys) write_file(project.draft("terrain.yaml"), read_file(share / "terrain.yaml"));
  if (Names complaints; lua)
    write_file(project.draft("scenario.schema.json"), scenario_schema(catalog, complaints).pretty());
  project.commit();
  return read_file(folder / "README.md");
}

} // namespace clashlab::kit
