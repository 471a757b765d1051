#include "readers.hpp"

#include <fstream>
#include <set>
#include <unistd.h>

#include <clash/encoding.hpp>
#include <clash/value.hpp>

#include "civ2/common/reader.hpp"
#include "civ2/tool/lint.hpp"
#include "lab/running/experiment.hpp"
#include "plugins/caesar3/cities.hpp"
#include "session/snapshot.hpp"

namespace fuzz {
namespace {

const fs::path source{CLASHLAB_SOURCE_DIR};

Names samples(const std::string& folder) {
  Names all;
  for (const fs::path& file : std::set<fs::path>{fs::directory_iterator{source / "tests/fuzz/samples" / folder}, {}})
    all.push_back(read_file(file));
  return all;
}

/// As if it came in a save, so that it can name no library, and no file but those that it is given.
Place sealed() { return {std::make_shared<Source>(Source{"fuzz.yaml", "/", 1}), 1}; }

/// Null if the world would be too large to be quick.
std::unique_ptr<Session> play(std::string_view scenario, std::string_view input = "") {
  static const std::string start = read_file(workshop() / "start.lua");
  static const std::string mint = read_file(workshop() / "mint.lua");
  Files files;
  files.keep({1, "/start.lua"}, start);
  files.keep({1, "/mint.lua"}, mint);
  files.keep({1, "/land.txt"}, "gggg\ngggg\n.ggg\n");
  for (const char* name : {"/input.lua", "/input.csv", "/input.yaml"}) files.keep({1, name}, std::string{input});
  Node written = parse_yaml(clash::decoded(scenario), sealed());
  written.erase("extends"); // it would read other files
  auto session = std::make_unique<Session>(resolve_scenario(written), std::vector<Setting>{}, options(), files);
  if (session->game().shape().width * session->game().shape().height > 2'000) return nullptr;
  session->begin();
  session->play_turn();
  session->metrics();
  to_yaml(session->scenario().tree);
  return session;
}

void read_script(std::string_view bytes) {
  static const std::string toy = read_file(workshop() / "toy.yaml");
  const std::unique_ptr<Session> session = play(toy);
  for (const std::string& line : split(clash::decoded(bytes), '\n'))
    if (!line.empty()) session->command(session->parse({line, sealed()}));
  session->play_turn();
  read_snapshot(session->save_in_memory(), "world", *std::make_unique<World>());
}

void read_model(std::string_view bytes) {
  play("{world: {width: 4, height: 3}, models: {start: ./start.lua, mine: ./input.lua}}", bytes);
}

void read_experiment(std::string_view bytes) {
  const fs::path path = workshop() / "experiment.yaml";
  std::ofstream{path, std::ios::binary} << bytes;
  lab::Experiment experiment{lab::Kind::sweep, path};
  experiment.complete();
  for (const lab::Variation& variation : experiment.variations)
    for (const Setting& corner : variation.corners()) corner.text();
}

void read_map(std::string_view bytes) { play("models: {map: {use: file.map, path: input.csv}}", bytes); }

void read_start(std::string_view bytes) {
  play("models: {map: {use: file.map, path: land.txt}, start: {use: file.start, path: input.yaml}}", bytes);
}

void read_rows(std::string_view bytes) {
  play("models: {map: {use: file.map, path: land.txt}, start: {use: file.start, civs: input.csv}}", bytes);
}

} // namespace

const SessionOptions& options() {
  static const SessionOptions shared{make_catalog({fs::path{CLASHLAB_BIN_DIR} / "../lib/clashlab/plugins"})};
  return shared;
}

const fs::path& workshop() {
  static const struct Folder {
    Folder() { fs::copy(source / "tests/fuzz/samples/toy", path); }
    ~Folder() { fs::remove_all(path); }
    fs::path path = fs::temp_directory_path() / fmt::format("clashlab-fuzz-{}", getpid());
  } folder;
  return folder.path;
}

std::vector<Reader> all_readers() {
  const auto toy = [](const char* name) { return read_file(workshop() / name); };
  const caesar3::Files city{caesar3::crossroads()};
  const Names unchanged{std::string(16, '\0')};
  return {{"scenario", [](std::string_view bytes) { play(bytes); }, {toy("toy.yaml"), samples("scenario")[0]}},
          {"yaml", read_bare_yaml, {toy("toy.yaml"), samples("scenario")[0], samples("start")[0]}},
          {"sheet", read_bare_map, samples("map")},
          {"csv", read_bare_rows, samples("rows")},
          {"dialin",
           read_dialled_lines,
           {"Avalon\r\n\xff\xfb\x18\xff\xfa\x18xterm\xff\xf0tele \"Bor\" caf\xc3\xa9x\b\n",
            std::string(500, 'a') + "\n" + std::string(500, 'b') + "\n"}},
          {"requests", read_requests, samples("requests")},
          {"script", read_script, samples("script")},
          {"model", read_model, {toy("mint.lua"), toy("start.lua")}},
          {"experiment", read_experiment, samples("experiment")},
          {"map", read_map, samples("map")},
          {"start", read_start, samples("start")},
          {"rows", read_rows, samples("rows")},
          {"save", read_forged_save, unchanged},
          {"tape", read_forged_tape, unchanged},
          {"results", read_forged_results, unchanged},
          {"civ2",
           [](std::string_view bytes) { civ2::lint(civ2::read_rules(clash::decoded(bytes))); },
           {read_file(source / "plugins/civ2/common/rules.txt")}},
          {"caesar3", [](std::string_view bytes) { caesar3::read_city(bytes); }, {city.map(), city.save()}}};
}

bool accepts(const Reader& reader, std::string_view bytes) {
  try {
    return reader.read(bytes), true;
  } catch (const Error& error) {
    // A Lua model can be made to write a value that is out of range; the file.* models have no such excuse.
    if (error.status() != Status::bad_input && contains({"map", "start", "rows"}, reader.name)) throw;
    return false;
  } catch (const clash::BadInput&) {
    return false;
  } catch (const civ2::NotRules&) {
    return false;
  } catch (const caesar3::BadFile&) {
    return false;
  }
}

} // namespace fuzz
