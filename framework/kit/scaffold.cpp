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

void check_names(const Project& project) {
  const std::string& id = project.id;
  if (project.player && project.lua && is_identifier(id)) return;
  const Names parts = split(id, '.');
  if (parts.size() != 2 || !is_identifier(parts[0]) || !is_identifier(parts[1]) || contains({"lua", "so"}, parts[1]))
    throw bad_input("a model's id is FAMILY.NAME, in letters, digits and _, as mine.economy{}; '{}' will not do",
                    project.player ? ", and a player in Lua may have a plain name, as miser" : "", id);
  if (!project.player && (!is_identifier(project.slot) || project.slot == deity_slot))
    throw bad_input("'{}' cannot name a slot: use letters, digits and _", project.slot);
  if (fs::exists(installation() / "lib/clashlab/plugins" / (id + ".so")))
    throw bad_input("{} is a bundled model; give yours a family of its own, as mine.{}", id, parts[1]);
}

/// The files round the model, by name. A player's take the place of the usual ones.
std::map<fs::path, fs::path> project_files(const fs::path& templates, const std::string& language, bool player) {
  std::map<fs::path, fs::path> files;
  for (const fs::path& file : fs::directory_iterator{templates / language}) files[file.stem()] = file;
  if (!player) return files;
  for (const fs::path& file : fs::directory_iterator{templates / "player" / language}) files[file.stem()] = file;
  return files;
}

} // namespace

std::string scaffold(const Project& wanted, const fs::path& folder, Catalog& catalog) {
  check_names(wanted);
  const auto taken = bad_input("{} is there already, so it is left alone; give another --out", folder.string());
  if (fs::exists(folder) && !fs::is_directory(folder)) throw Error{taken};
  OutputFolder project{folder};
  if (!project.is_empty()) throw Error{taken};
  const fs::path share = installation() / "share/clashlab";
  const fs::path templates = share / "templates";
  const Node claims = parse_yaml(read_file(templates / "claims.yaml"), Place::named("claims.yaml"));
  const std::string slot = wanted.player ? "players.Rome" : wanted.slot;
  const std::string kind = claims[slot] ? slot : "other"; // any other slot gets a model that adds to the game
  const std::string language = wanted.lua ? "lua" : "cpp";
  const std::string name = split(wanted.id, '.').back();
  const bool surveys = kind == "map" && !wanted.lua;
  const Node usual = load_scenario("clash")["models"][slot]["use"];
  const Blanks blanks{{"\"basic." + slot + "\"", "\"@ID@\""}, // the baselines serve as they are
                      {"@CLAIM@", claims[kind].text},
                      {"@ID@", wanted.id},
                      {"@NAME@", name},
                      {"@SLOT@", slot},
                      {"@RIVAL@", usual ? usual.text : "none"},
                      {"@SILENCE@", kind == "other" ? "silence: [event:omen] # it is only for the chronicle\n" : ""},
                      {"@DATA@", surveys ? " DATA terrain.yaml" : ""},
                      {"@PREFIX@", installation().string()}};
  const fs::path model = templates / "models" / ((wanted.player ? "player" : kind) + "." + language);
  write_file(project.draft(name + "." + language), filled(read_file(model), blanks));
  for (const auto& [target, file] : project_files(templates, language, wanted.player))
    write_file(project.draft(filled(target, blanks)), filled(read_file(file), blanks));
  if (surveys) write_file(project.draft("terrain.yaml"), read_file(share / "terrain.yaml"));
  if (Names complaints; wanted.lua)
    write_file(project.draft("scenario.schema.json"), scenario_schema(catalog, complaints).pretty());
  project.commit();
  return read_file(folder / "README.md");
}

} // namespace clashlab::kit
