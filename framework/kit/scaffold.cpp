#include "kit/scaffold.hpp"

#include "host/catalog.hpp"

namespace clashlab::kit {
namespace {

using Blanks = std::vector<std::pair<std::string, std::string>>;

std::string filled(std::string text, const Blanks& blanks) {
  for (const auto& [blank, value] : blanks)
    for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos; at += value.size())
      text.replace(at, blank.size(), value);
  return text;
}

} // namespace

std::string scaffold(const std::string& id, const std::string& slot, bool lua, const fs::path& folder) {
  const Names parts = split(id, '.');
  if (parts.size() != 2 || !is_identifier(parts[0]) || !is_identifier(parts[1]) || contains({"lua", "so"}, parts[1]))
    throw bad_input("a model's id is FAMILY.NAME, in letters, digits and _, as mine.economy; '{}' will not do", id);
  if (!is_identifier(slot) || slot == deity_slot)
    throw bad_input("'{}' cannot name a slot: use letters, digits and _", slot);
  if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder)))
    throw bad_input("{} is there already, so it is left alone; give another --out", folder.string());
  const fs::path templates = installation() / "share/clashlab/templates";
  const std::string language = lua ? "lua" : "cpp";
  // A slot that is not standard gets a model that adds to the game; the baselines serve as they are.
  const fs::path model = templates / "models" / (slot + "." + language);
  const std::string source = read_file(fs::exists(model) ? model : templates / "models" / ("other." + language));
  const Blanks blanks{{"\"basic." + slot + "\"", "\"@ID@\""},
                      {"@ID@", id},
                      {"@NAME@", parts[1]},
                      {"@SLOT@", slot},
                      {"@PREFIX@", installation().string()}};
  fs::create_directories(folder);
  write_file(folder / (parts[1] + "." + language), filled(source, blanks));
  for (const fs::path& file : fs::directory_iterator{templates / language})
    write_file(folder / filled(file.stem(), blanks), filled(read_file(file), blanks));
  return read_file(folder / "README.md");
}

} // namespace clashlab::kit
