// A game that takes its map from another is the game that it would be alone.
#include "session/shared_maps.hpp"

#include "session/play.hpp"
#include "support/catch.hpp"

using namespace clashlab;

namespace {

fs::path bundled_plugins() { return fs::canonical(CLASHLAB_BIN_DIR "/../lib/clashlab/plugins"); }

/// Returns whether the map was copied.
bool plays_as_alone(SharedMaps& maps, const Names& flags) {
  static const SessionOptions options{make_catalog({bundled_plugins()})};
  std::vector<Setting> settings;
  for (const Names& texts : {Names{"world.width=30", "world.height=20", "start.civs=3", "turns=6"}, flags})
    for (const std::string& text : texts) settings.push_back(Setting::parse(text, Place::named("test")));
  const Node scenario = load_scenario(CLASHLAB_SOURCE_DIR "/configs/stacks/clash.yaml");
  Session alone{scenario, settings, options};
  Session sharing{scenario, settings, options};
  alone.begin();
  const bool was_copied = maps.begin(sharing);
  CHECK(sharing.world().hash() == alone.world().hash());
  play_out(alone);
  play_out(sharing);
  CHECK(sharing.world().hash() == alone.world().hash());
  return was_copied;
}

} // namespace

TEST_CASE("a map is made once for the games that differ only in other slots") {
  SharedMaps maps{bundled_plugins()};
  CHECK_FALSE(plays_as_alone(maps, {}));
  for (const char* flag : {"research.cost=0.5", "research=clash.tech_levels", "start.civs=2", "military=none"})
    CHECK(plays_as_alone(maps, {flag}));
}

TEST_CASE("whatever a map follows from makes another") {
  SharedMaps maps{bundled_plugins()};
  CHECK_FALSE(plays_as_alone(maps, {}));
  for (const char* flag : {"seed=2", "map.seed=3", "map.land_share=0.4", "world.width=31", "world.wrap=none"}) {
    CAPTURE(flag);
    CHECK_FALSE(plays_as_alone(maps, {flag}));
    CHECK(plays_as_alone(maps, {flag, "research.cost=2"}));
  }
}
