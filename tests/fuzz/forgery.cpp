// Saves, tapes and results whose parts have been changed and whose checksums have been made good.
#include "history/tape.hpp"
#include "lab/running/runner.hpp"
#include "lab/running/tables.hpp"
#include "lab/running/thumbnail.hpp"
#include "readers.hpp"
#include "report/experiment_report.hpp"
#include "session/csv.hpp"
#include "session/map_view.hpp"

namespace fuzz {
namespace {

using Parts = std::vector<std::pair<std::string, std::string>>;

/// Each four bytes are a part, a place in it, and bits to flip there. The place after its end cuts it short.
Parts forged(Parts parts, std::string_view changes) {
  for (; changes.size() >= 4; changes.remove_prefix(4)) {
    const auto byte = [&](int at) -> std::size_t { return static_cast<unsigned char>(changes[at]); };
    std::string& part = parts[byte(0) % parts.size()].second;
    const std::size_t place = (byte(1) << 8 | byte(2)) % (part.size() + 1);
    if (place < part.size()) {
      part[place] = static_cast<char>(part[place] ^ changes[3]);
    } else {
      part.resize(part.size() - std::min(part.size(), byte(3)));
    }
  }
  return parts;
}

Parts fields_of(const std::string& kind, const std::function<void(Session&, const fs::path&)>& write) {
  Session session{load_scenario(workshop() / "toy.yaml"), {}, {options().catalog, 1, true}};
  const fs::path path = workshop() / "sound";
  write(session, path);
  const Archive archive = Archive::open(kind, path);
  const Database database{path, Database::Mode::foreign, path};
  Parts parts;
  for (Database::Query names{database, "SELECT name FROM part"}; names.next();)
    parts.emplace_back(names.text(0), archive.get(std::string{names.text(0)}));
  return parts;
}

Archive archive_of(const std::string& kind, const Parts& parts) {
  const fs::path path = workshop() / "forged";
  Archive archive = Archive::create(kind, path);
  for (const auto& [name, bytes] : parts) archive.put(name, bytes);
  archive.commit();
  return Archive::open(kind, path);
}

void begin_and_play(Session& session) {
  session.begin();
  while (session.turn() < session.scenario().turns) session.play_turn();
}

/// The plan, then a run's details, the map in them, and the numbers of its row.
Parts sound_results() {
  Session session{load_scenario(workshop() / "toy.yaml"), {}, options()};
  begin_and_play(session);
  const lab::Plan plan{lab::Kind::compare,
                       "Toy",
                       "clashlab run toy.yaml",
                       1,
                       {"a", "b"},
                       {{"1", "x"}, {"1", "y"}, {"2", "x"}, {"2", "y"}},
                       {"cash", "pop"},
                       1,
                       2};
  const lab::RunDetails details{{0, 2}, {1, 2, 3, 4}, "", {{"civ", {"turn,id", "1,0,1\n"}}}};
  return {{"plan", decompressed(plan.packed())},
          {"details", decompressed(details.packed())},
          {"sketch", lab::Thumbnail::packed(session.world())},
          {"row", Packer{}.put(1).put(0).put<std::int64_t>(1).put(0.5).bytes}};
}

void write_results(const fs::path& folder, const Parts& sound, const Parts& parts) {
  lab::Store store = lab::Store::for_writing(folder / "results.db");
  const lab::Plan plan = lab::Plan::unpack(compressed(sound[0].second), lab::Store::format_version);
  lab::RunDetails with_sketch = lab::RunDetails::unpack(compressed(sound[1].second));
  with_sketch.sketch = parts[2].second;
  for (int run = 0; run < plan.runs(); ++run)
    store.put(plan,
              {run + 1, run % 4, plan.first_seed + run / 4, lab::JobStatus::ok, "f00d", "", {run * 1.5, 7.0 - run % 3}},
              run == 7 ? compressed(parts[1].second) : with_sketch.packed(), [](const lab::PieceVisitor&) {});
  store.set_plan(plan);
  store.close_journal();
}

void forge_results(const fs::path& folder, const Parts& parts) {
  Database database{folder / "results.db", Database::Mode::write, "results.db"};
  Unpacker row{parts[3].second};
  Database::Query{database, "UPDATE experiment SET plan = ?"}.bind_blob(compressed(parts[0].second)).next();
  Database::Query first{database, "UPDATE OR REPLACE run SET run = ?, arm = ?, seed = ? WHERE run = 1"};
  first.bind(row.get<int>()).bind(row.get<int>()).bind(row.get<std::int64_t>()).next();
  Database::Query{database, "UPDATE metric SET value = ? WHERE run = 2"}.bind_number(row.get<double>()).next();
}

} // namespace

void read_forged_save(std::string_view changes) {
  static const Parts sound = fields_of("save", [](Session& session, const fs::path& path) {
    begin_and_play(session);
    session.save(path);
  });
  const Archive save = archive_of("save", forged(sound, changes));
  World alone;
  read_saved_world(save, alone);
  for (const auto& table : alone.tables()) csv_rows(*table, exported_fields(*table));
  MapView{alone, "province.civ"}.as_text(false);
  Session session{save, {options().catalog, 1, true}};
  session.play_turn();
  session.metrics();
}

void read_forged_tape(std::string_view changes) {
  static const Parts sound =
      fields_of("tape", [](Session& session, const fs::path& path) { record_tape(session, "mint", path); });
  replay_tape(archive_of("tape", forged(sound, changes)), workshop() / "mint.lua", {}, options());
}

void read_forged_results(std::string_view changes) {
  static const Parts sound = sound_results();
  const fs::path folder = workshop() / "results";
  fs::remove_all(folder);
  fs::create_directory(folder);
  const Parts parts = forged(sound, changes);
  write_results(folder, sound, parts);
  forge_results(folder, parts);

  const lab::Store store = lab::Store::for_reading(folder / "results.db");
  const lab::Plan plan = store.plan().value();
  if (plan.runs() > 10'000) return;
  const lab::Results results{store, plan};
  lab::write_tables(OutputFolder{folder}, store, plan);
  lab::sweep_text(results, lab::sensitivities(results));
  const lab::Comparison comparison{results};
  lab::comparison_text(results, comparison);
  report::write_comparison(folder / "report.html", store, results, comparison);
}

} // namespace fuzz
