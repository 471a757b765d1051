// Feeds any bytes to the reader that FUZZ_READER names. It may refuse them, and nothing worse.
#include <clash/encoding.hpp>

#include "caesar3/common/reader.hpp"
#include "civ2/common/reader.hpp"
#include "host/naming.hpp"
#include "host/snapshot.hpp"
#include "lua/tokens.hpp"
#include "scenario/loading.hpp"

using namespace clashlab;

namespace {

void read_scenario(std::string_view bytes) {
  Node written = parse_yaml(clash::decoded(bytes), start_of("fuzz.yaml"));
  written.erase("extends"); // it would read other files
  const Scenario scenario{resolve_scenario(written)};
  to_yaml(scenario.tree);
  for (const Metric& metric : scenario.metrics)
    lua::terms_of(lua::with_guarded_equality(metric.expression.text, "guard"));
}

/// A checksum stops chance damage, so this makes the damage first, as a forger would:
/// each three bytes of the input are a place and a value in the descriptions of a sound world.
void read_save(std::string_view bytes) {
  World world;
  world.lay_out({3, 2});
  for (const char* table : {"civ", "province", "event"}) world.table(table).append(2, 0);
  Archive archive = Archive::create("save");
  SnapshotWriter{archive}.write(world, "sound");
  Unpacker index = archive.unpack("sound");
  std::array parts{archive.get(index.text()), archive.get(index.text())};
  for (; bytes.size() >= 3; bytes.remove_prefix(3)) {
    const unsigned place = static_cast<unsigned char>(bytes[0]) << 8 | static_cast<unsigned char>(bytes[1]);
    std::string& part = parts[place < 8192 ? 0 : 1];
    part[place % part.size()] = bytes[2];
  }
  archive.put("tables", parts[0]);
  archive.put("fields", parts[1]);
  archive.put("forged", Packer{}.put("tables").put("fields").put(index.names()).bytes);
  World copy;
  read_snapshot(archive, "forged", copy);
  for (const auto& table : copy.tables()) csv_rows(*table, exported_parts(*table));
}

void set_up(const char* models, std::string_view bytes) {
  static Catalog catalog;
  const Place here = start_of("/fuzz.yaml");
  Files files;
  files.kept[{0, "/input"}] = files.kept[{0, "/input.csv"}] = bytes;
  const Node root =
      resolve_scenario(parse_yaml(fmt::format("world: {{width: 8, height: 6}}\nmodels: {}", models), here));
  Game game{Scenario{root}.game, catalog, files, 1};
  if (game.shape().width * game.shape().height <= 50'000) game.begin();
}

const std::map<std::string, void (*)(std::string_view)> readers{
    {"scenario", read_scenario},
    {"save", read_save},
    {"map", [](std::string_view bytes) { set_up("{map: {use: file.map, path: input}}", bytes); }},
    {"start", [](std::string_view bytes) { set_up("{start: {use: file.start, civs: input.csv}}", bytes); }},
    {"civ2", [](std::string_view bytes) { civ2::read_rules(bytes); }},
    {"caesar3", [](std::string_view bytes) { caesar3::read_city(bytes); }}};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto reader =
      readers.at(std::getenv("FUZZ_READER") != nullptr ? std::getenv("FUZZ_READER") : "scenario");
  try {
    reader({reinterpret_cast<const char*>(data), size});
  } catch (const Error& error) {
    if (error.status() != Status::bad_input) throw;
  } catch (const civ2::NotRules&) {
    return 0;
  } catch (const caesar3::BadFile&) {
    return 0;
  }
  return 0;
}
