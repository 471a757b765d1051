// A session to a save and back. The parts are described in docs/files.md.
#include "session/session.hpp"
#include "world/snapshot.hpp"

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

GameConfig standing(const SavedGame& saved, const Scenario& scenario) {
  return {saved.seed, scenario.game.shape, slots_in(saved.models)};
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
    : options_{std::move(options)}, written_{saved.written}, flags_{saved.flags}, scenario_{saved.scenario},
      models_{saved.models}, files_{std::move(saved.files)},
      game_{standing(saved, scenario_), *options_.catalog, files_, options_.threads}, lua_{game_} {
  prepare();
  read_snapshot(archive, "world", world());
  game_.resume();
  at_place(archive.name(), [&] {
    if (options_.keep_log) log_ = read_log(archive);
    Unpacker in = archive.unpack("progress");
    stopped_ = in.flag();
    for (auto&& fired : fired_) fired = in.flag();
    for (Outcome& outcome : outcomes_) outcome = {static_cast<Outcome::State>(in.get<std::uint8_t>() % 3), in.text()};
    for (auto left = in.get<std::uint64_t>(); left > 0; --left) holds.push_back({in.text(), in.place()});
    while (!in.done()) game_.event_counts.insert({in.text(), in.get<int>()});
  });
  validate();
}

void Session::save(Archive& archive) {
  const int edition = archive.in_memory() ? 0 : files_.next_edition();
  archive.put("game", Packer{edition}
                          .put(written_)
                          .put(scenario_.tree)
                          .put(models_)
                          .put(flags_)
                          .put(game_.seed())
                          .put(turn())
                          .put(world().hash())
                          .bytes);
  Packer models;
  for (const auto& slot : game_.slots())
    if (slot->model) models.put(slot->model->id).put(slot->model->fingerprint);
  archive.put("models", models.bytes);
  Packer progress{edition};
  progress.put(stopped_);
  for (const bool fired : fired_) progress.put(fired);
  for (const Outcome& outcome : outcomes_) progress.put(static_cast<std::uint8_t>(outcome.state)).put(outcome.message);
  progress.put<std::uint64_t>(holds.size());
  for (const Line& hold : holds) progress.put(hold.text).put(hold.place);
  for (const auto& [kind, count] : game_.event_counts) progress.put(kind).put(count);
  archive.put("progress", progress.bytes);
  archive.put("log", packed_log(log_));
  pack_files(archive, files_, edition);
  SnapshotWriter{archive}.write(world(), "world");
  archive.commit();
}

void Session::save(const fs::path& path) {
  Archive archive = Archive::create("save", path);
  save(archive);
}

Archive Session::checkpoint() {
  Archive archive = Archive::create("save");
  save(archive);
  return archive;
}

} // namespace clashlab
