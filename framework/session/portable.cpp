// A session as a scenario that stands alone.
#include "session/portable.hpp"

#include "base/sorting.hpp"
#include "session/session.hpp"

namespace clashlab {
namespace {

/// Copies the files that a scenario names, keeping how they lie to each other, and renames them in it.
class FileExporter {
public:
  FileExporter(const Files& files, fs::path beside, std::string folder)
      : files_{files}, beside_{std::move(beside)}, folder_{std::move(folder)} {
    for (const auto& [key, bytes] : files.kept) {
      if (is_bundled(key.second)) continue;
      if (root_.empty()) root_ = fs::path{key.second}.parent_path();
      while (root_.has_relative_path() && *fs::path{key.second}.lexically_relative(root_).begin() == "..")
        root_ = root_.parent_path();
    }
  }

  void copy_files() const {
    for (const auto& [key, bytes] : files_.kept) {
      if (is_bundled(key.second)) continue;
      const fs::path copy = beside_ / new_name(key.first, key.second);
      fs::create_directories(copy.parent_path());
      write_file(copy, *bytes);
    }
  }

  void rename_in(Node& value) const {
    const fs::path full = Files::locate(value.text, value.place);
    if (files_.held(value) != nullptr) {
      value.text = is_bundled(full) ? full : new_name(value.place.edition(), full);
    } else if (value.key == "use" && Catalog::is_path(value.text)) {
      value.text = value.place.from_save() ? full.stem() : full;
    }
    for (Node& item : value.items) rename_in(item);
  }

  /// `scenario` follows what the script sets.
  void rename_in_script(Node& block, Node& scenario) const {
    for (Node& item : block.items) rename_in_script(item, scenario);
    Names lines = split(block.text, '\n');
    for (std::string& line : lines)
      if (saves_the_game({line, block.place})) {
        line.insert(0, "# "); // its path was relative to another folder, and it may have come in a stranger's save
      } else if (std::optional<Setting> setting = setting_in({line, block.place})) {
        const Node before = setting->value;
        follow(*setting, scenario);
        setting->value.key = setting->param(scenario).empty() ? "use" : "";
        rename_in(setting->value);
        if (!before.same(setting->value)) line = Command{commands::Set{*setting}, block.place}.text();
      }
    block.text = joined(lines, "\n") + (lines.size() > 1 ? "\n" : "");
  }

private:
  /// Two editions of a model's file get two names, and under a new name a slot keeps no parameter. So all are given.
  static void follow(Setting& setting, Node& scenario) {
    const std::string slot = setting.slot(scenario);
    const Node old = scenario["models"][slot]["use"];
    try {
      apply_setting(scenario, setting);
    } catch (const Error&) {
      return; // the entries of a script need not fire in their order
    }
    const Node& now = scenario["models"][slot];
    if (old && now["use"].text == old.text && now["use"].place.edition() != old.place.edition()) setting.value = now;
  }

  static bool is_bundled(const std::string& path) {
    return path.starts_with((installation() / "lib/clashlab/plugins/").string());
  }

  fs::path new_name(int edition, const fs::path& path) const {
    // A save may come from anyone, so nothing in its paths may lead out of the folder.
    fs::path inside = "." / fs::path{folder_} /
                      (edition == 0 ? "" : fmt::format("{}-{}", edition > 0 ? "saved" : "reloaded", std::abs(edition)));
    for (const fs::path& step : path.lexically_relative(root_).relative_path())
      if (step != "..") inside /= step;
    return inside;
  }

  const Files& files_;
  fs::path beside_;
  std::string folder_;
  fs::path root_;
};

} // namespace

Node with_files_copied(Node value, const Files& files, const fs::path& folder) {
  const FileExporter exporter{files, "", folder};
  const Node given = value;
  exporter.rename_in(value);
  if (!value.same(given)) exporter.copy_files();
  return value;
}

void Session::write_scenario(const fs::path& path, const std::string& files, std::optional<int> turns) {
  Node tree = scenario_with_journal();
  tree.set("seed", std::to_string(scenario().game.seed));
  tree.set("turns", std::to_string(turns.value_or(turn())));
  const FileExporter exporter{files_, path.parent_path(), files};
  Node followed = scenario().tree;
  if (Node* models = tree.find("models")) {
    exporter.rename_in(*models);
    for (Node& slot : models->items)
      if (slot.items.size() == 1) models->set(slot.key, Node{slot.items[0]});
  }
  if (Node* script = tree.find("script"))
    for (Node& entry : script->items) exporter.rename_in_script(*entry.find("do"), followed);
  // What was left open, as the game was cut short, would fail in a scenario of this length.
  if (Node* expect = tree.find("expect"); expect != nullptr && !turns)
    for (std::size_t at = progress_.outcomes.size(); at-- > 0;)
      if (progress_.outcomes[at].state == Outcome::State::open &&
          scenario().expectations[at].kind != Expectation::Kind::always)
        expect->items.erase(expect->items.begin() + static_cast<std::ptrdiff_t>(at));
  tree = with_players_apart(tree);
  const auto rank = [](const Node& part) { return std::find(scenario_keys.begin(), scenario_keys.end(), part.key); };
  sort_by(tree.items, rank);
  exporter.copy_files();
  write_file(path, to_yaml(tree));
}

} // namespace clashlab
