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

/// One that holds nothing yet.
class NewFolder {
public:
  explicit NewFolder(const fs::path& path) : path_{path}, output_{unless_a_file(path)} {
    if (!output_.is_empty()) throw taken(path);
  }

  void write(const std::string& name, const std::string& text) { write_file(output_.draft(name), text); }
  void write_schema(Catalog& catalog) {
    Names complaints;
    write("scenario.schema.json", scenario_schema(catalog, complaints).pretty());
  }
  /// Returns its README.
  std::string commit() {
    output_.commit();
    return read_file(path_ / "README.md");
  }

private:
  static Error taken(const fs::path& path) {
    return bad_input("{} is there already, so it is left alone; give another --out", path.string());
  }
  static fs::path unless_a_file(const fs::path& path) {
    if (fs::exists(path) && !fs::is_directory(path)) throw taken(path);
    return path;
  }

  fs::path path_;
  OutputFolder output_;
};

} // namespace

std::string scaffold(const Project& wanted, const fs::path& folder, Catalog& catalog) {
  check_names(wanted);
  NewFolder project{folder};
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
                      {"@RELEASE@", CLASHLAB_RELEASE}, // a template may use all that this one has
                      {"@PREFIX@", installation().string()}};
  const fs::path model = templates / "models" / ((wanted.player ? "player" : kind) + "." + language);
  project.write(name + "." + language, filled(read_file(model), blanks));
  for (const auto& [target, file] : project_files(templates, language, wanted.player))
    project.write(filled(target, blanks), filled(read_file(file), blanks));
  if (surveys) project.write("terrain.yaml", read_file(share / "terrain.yaml"));
  if (wanted.lua) project.write_schema(catalog);
  return project.commit();
}

std::string scaffold_game(const std::string& name, const fs::path& folder, Catalog& catalog) {
  const auto is_plain = [](unsigned char sign) { return sign >= ' ' && sign != '"' && sign != '\\' && sign != '/'; };
  if (trimmed(name).empty() || !std::ranges::all_of(name, is_plain))
    throw bad_input("a game's name has no quotes or slashes, so '{}' will not do; give its folder with --out", name);
  NewFolder project{folder};
  for (const auto& [target, file] : project_files(installation() / "share/clashlab/templates", "game", false))
    project.write(target, filled(read_file(file), {{"@NAME@", name}}));
  project.write_schema(catalog);
  return project.commit();
}

} // namespace clashlab::kit
