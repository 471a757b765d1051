// A session to a save and back. The parts are described in docs/files.md.
#include "session/save_path.hpp"
#include "session/session.hpp"
#include "session/snapshot.hpp"

namespace clashlab {
namespace {

std::string packed_log(const std::vector<LoggedEvent>& log) {
  Packer out;
  for (const LoggedEvent& event : log)
    out.put(event.turn)
        .put(event.slot)
        .put(event.kind)
        .put(event.civ)
        .put(event.other_civ)
        .put(event.x)
        .put(event.y)
        .put(event.size)
        .put(event.text);
  return std::move(out.bytes);
}

} // namespace

SavedGame::SavedGame(const Archive& archive) {
  at_place(archive.name(), [&] {
    Unpacker in = archive.unpack("game");
    written = in.node();
    scenario = in.node();
    models = in.node();
    flags = in.names();
    seed = in.get<std::uint64_t>();
    turn = in.get<int>();
    hash = in.get<std::uint64_t>();
    for (Unpacker each = archive.unpack("models"); !each.done();)
      fingerprints.insert({each.text(), each.get<std::uint64_t>()});
    files = unpack_files(archive);
  });
}

Archive open_save(const fs::path& path) { return Archive::open("save", save_path(path)); }

void read_saved_world(const Archive& archive, World& world) {
  read_snapshot(archive, "world", world);
  const SavedGame saved{archive};
  for (const Node& alias : saved.scenario["aliases"].items) world.aliases[alias.key] = alias.text;
}

std::vector<LoggedEvent> read_log(const Archive& archive) {
  std::vector<LoggedEvent> log;
  for (Unpacker in = archive.unpack("log"); !in.done();)
    log.push_back({in.get<int>(), in.text(), in.text(), in.text(), in.text(), in.get<int>(), in.get<int>(),
                   in.get<double>(), in.text()});
  return log;
}

Session::Session(const Archive& archive, SessionOptions options)
    : Session{archive, SavedGame{archive}, std::move(options)} {}

Session::Session(const Archive& archive, SavedGame saved, SessionOptions options)
    : options_{std::move(options)}, files_{std::move(saved.files)} {
  define(saved.written, saved.flags, saved.scenario, saved.models);
  construct_game({saved.seed, scenario().game.shape, slots_in(saved.models)});
  progress_.fingerprints = saved.fingerprints;
  note_fingerprints();
  read_snapshot(archive, "world", world());
  game_->resume();
  std::vector<Line> held;
  at_place(archive.name(), [&] {
    for (LoggedEvent& event : options_.keep_log ? read_log(archive) : std::vector<LoggedEvent>{})
      progress_.log.push_back(std::move(event));
    Unpacker in = archive.unpack("progress");
    progress_.stopped = in.flag();
    for (auto&& fired : progress_.fired) fired = in.flag();
    for (Outcome& outcome : progress_.outcomes)
      outcome = {static_cast<Outcome::State>(in.get<std::uint8_t>() % 3), in.text()};
    for (auto left = in.get<std::uint64_t>(); left > 0; --left) held.push_back({in.text(), in.place()});
    while (!in.done()) game_->event_counts.insert({in.text(), in.get<int>()});
  });
  validate();
  for (const Line& line : held) {
    const Command hold = parse(line);
    if (hold.as<commands::Hold>() == nullptr) throw damaged("its holds make no sense").at(archive.name());
    progress_.holds.restore(hold);
  }
}

SavedGame Session::history() {
  SavedGame saved;
  saved.written = progress_.definition->written;
  saved.scenario = scenario_with_journal();
  saved.models = models();
  saved.flags = progress_.definition->flags;
  saved.seed = game_->seed();
  saved.turn = turn();
  saved.hash = world().hash();
  saved.fingerprints = progress_.fingerprints;
  saved.files = files_;
  return saved;
}

void Session::save(Archive& archive) {
  const int edition = archive.in_memory() ? 0 : files_.next_edition();
  const SavedGame saved = history();
  Packer game{edition};
  game.put(saved.written).put(saved.scenario).put(saved.models).put(saved.flags);
  archive.put("game", game.put(saved.seed).put(saved.turn).put(saved.hash).bytes);
  Packer builds;
  for (const auto& [id, fingerprint] : saved.fingerprints) builds.put(id).put(fingerprint);
  archive.put("models", builds.bytes);
  Packer progress{edition};
  progress.put(stopped());
  for (const bool fired : progress_.fired) progress.put(fired);
  for (std::size_t entry = 0; entry < journal().size(); ++entry) progress.put(true);
  for (const Outcome& outcome : outcomes()) progress.put(static_cast<std::uint8_t>(outcome.state)).put(outcome.message);
  const std::vector<Line> held = holds().lines();
  progress.put<std::uint64_t>(held.size());
  for (const Line& hold : held) progress.put(hold.text).put(hold.place);
  for (const auto& [kind, count] : game_->event_counts) progress.put(kind).put(count);
  archive.put("progress", progress.bytes);
  archive.put("log", packed_log(log()));
  pack_files(archive, files_, edition);
  SnapshotWriter{archive}.write(world(), "world");
  archive.commit();
}

void Session::save(const fs::path& path) {
  Archive archive = Archive::create("save", path);
  save(archive);
}

Archive Session::save_in_memory() {
  Archive archive = Archive::create("save");
  save(archive);
  return archive;
}

} // namespace clashlab
