// What is amiss within the files that a slot names.
#include <algorithm>

#include <clash/encoding.hpp>

#include "lua/comparisons.hpp"
#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

bool is_empty_yaml(const std::string& path, const std::string& bytes) {
  constexpr std::size_t most_bytes_of_comments = 64 << 10;
  if ((!path.ends_with(".yaml") && !path.ends_with(".yml")) || bytes.size() > most_bytes_of_comments) return false;
  return std::ranges::all_of(split(clash::decoded(bytes), '\n'), [](const std::string& line) {
    const std::string_view text = trimmed(line);
    return text.empty() || text.starts_with('#') || text == "---";
  });
}

} // namespace

void find_empty_files(const Game& game, LooseEnds& ends) {
  for (const auto& slot : game.slots())
    for (const Param& param : slot->params.all()) {
      const std::string* bytes = param.names_file() ? game.files().held(param.value) : nullptr;
      if (bytes == nullptr || !is_empty_yaml(param.value.text, *bytes)) continue;
      const std::string& name = slot->config.name;
      ends.push_back({"empty", "empty:" + name, name, "", param.value.place.text(),
                      fmt::format("{}.{} names {}, which is empty", name, param.name, param.value.text)});
    }
}

void find_vain_comparisons(const Game& game, LooseEnds& ends) {
  for (const auto& slot : game.slots()) {
    const SlotConfig& config = slot->config;
    if (!slot->model || !Catalog::is_script(config.use)) continue;
    const Files::Opened file = game.files().open(config.use, config.place);
    for (const auto& [line, why] : lua::vain_comparisons(slot->world, clash::decoded(file.bytes)))
      ends.push_back({"compared", "compared:" + config.name, config.name, "", file.start.below(line).text(), why});
  }
}

} // namespace clashlab::wiring
