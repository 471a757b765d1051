#include "history/field_values.hpp"
#include "lab/explain/blocking.hpp"
#include "support/catch.hpp"

using namespace clashlab;

namespace {

std::unique_ptr<Session> small_clash(const std::string& cost) {
  static const SessionOptions options{make_catalog({fs::path{CLASHLAB_BIN_DIR} / "../lib/clashlab/plugins"})};
  std::vector<Setting> settings;
  for (const std::string& text :
       Names{"world.width=24", "world.height=16", "start.civs=3", "turns=60", "research.cost=" + cost})
    settings.push_back(Setting::parse(text, Place::named("test")));
  return std::make_unique<Session>(load_scenario(CLASHLAB_SOURCE_DIR "/configs/stacks/clash.yaml"), settings, options);
}

/// Notes a game's last hash, though the game is gone by the time that it is asked for.
struct LastHash : Observer {
  void entering(const std::string&) override { hash = world->hash(); }

  World* world = nullptr;
  std::uint64_t hash = 0;
};

std::array<std::uint64_t, 2> hashes_with_pinned(const lab::Block& block, const std::string& other_cost) {
  std::array<LastHash, 2> last;
  const auto make = [&](int arm) {
    std::unique_ptr<Session> game = small_clash(arm == 0 ? "1" : other_cost);
    last[arm].world = &game->world();
    game->game().observers.push_back(&last[arm]);
    return game;
  };
  REQUIRE(lab::play_blocked(make, 0, {block}, false).blocked[0].failure == "");
  return {last[0].hash, last[1].hash};
}

} // namespace

TEST_CASE("pinning every field to its own record keeps the hash") {
  const std::unique_ptr<Session> plain = small_clash("1");
  plain->begin();
  play_out(*plain);
  lab::Block all;
  for (const Column* column : plain->world().columns())
    if (!column->fixed && column->spec.type != Type::list && column->table.spec.life != CLASH_PASSING)
      all.links.push_back(Link::of(*column));
  REQUIRE(all.links.size() > 200);
  const auto [baseline, pinned] = hashes_with_pinned(all, "1");
  CHECK(baseline == plain->world().hash());
  CHECK(pinned == baseline);
}

TEST_CASE("a pin that has something to write does change the history") {
  const auto [baseline, pinned] = hashes_with_pinned(lab::Block::parse("civ.tech"), "0.3");
  const std::unique_ptr<Session> free = small_clash("0.3");
  free->begin();
  play_out(*free);
  CHECK(pinned != free->world().hash());
  CHECK(pinned != baseline);
}
