// However a game came to be, by copies, undos and rewinds, it is the game that its surviving commands make.
#include <random>

#include "session/replay.hpp"
#include "session/timeline.hpp"
#include "support/catch.hpp"

using namespace clashlab;

namespace {

const SessionOptions& options() {
  static const SessionOptions shared{make_catalog({fs::path{CLASHLAB_BIN_DIR} / "../lib/clashlab/plugins"}), 1, true};
  return shared;
}

std::unique_ptr<Session> begun(const std::string& stack, int seed) {
  const Place place = Place::named("test");
  std::vector<Setting> settings;
  for (
      const std::string& text : Names{
          "world.width=24", "world.height=16", "start.civs=3", fmt::format("seed={}", seed),
          "script=[{every: 7, do: 'edit civ 1 treasury (it.treasury + 1)'}, {when: turn > 11, do: 'edit civ 2 treasury 9'}]"})
    settings.push_back(Setting::parse(text, place));
  auto session = std::make_unique<Session>(load_scenario(CLASHLAB_SOURCE_DIR "/configs/stacks/" + stack + ".yaml"),
                                           settings, options());
  session->begin();
  return session;
}

/// What a timeline should amount to.
struct Story {
  std::vector<std::pair<int, Command>> commands;
  int turn = 0;

  std::unique_ptr<Session> played(const std::string& stack, int seed) const {
    std::unique_ptr<Session> session = begun(stack, seed);
    for (const auto& [at, command] : commands) {
      play(*session, {at, Play::AtStop::go_on});
      session->command(command);
    }
    play(*session, {turn, Play::AtStop::go_on});
    return session;
  }
};

/// Plays at random, and keeps the story beside the timeline.
class Meddler {
public:
  Meddler(const std::string& stack, int seed, std::size_t budget)
      : timeline{begun(stack, seed), budget}, random_(seed) {}

  void act() {
    const int choice = below(20);
    if (choice < 6) return step();
    if (choice < 13) return command();
    if (choice < 15) return undo();
    if (choice < 17) return rewind();
    if (choice < 18) return checkpoints_.emplace_back(timeline.checkpoint(), story), void();
    if (choice < 19) return restore();
    copy();
  }

  Timeline timeline;
  Story story;

private:
  int below(int end) { return static_cast<int>(random_() % end); }

  Command any_command() {
    using namespace commands;
    const Place place = Place::named("test");
    const Word civ{std::to_string(1 + below(4))}; // there may be no fourth
    const Word number{std::to_string(below(900))};
    const auto set = [&](const char* key, const std::string& value) { return Set{Setting::of(key, value, place)}; };
    const std::vector<Command::Action> all{
        Edit{"civ", civ, {{"treasury", number}}},
        Edit{"civ", civ, {{"name", Word{"New \"" + number.text + "\" # land", false, true}}}},
        Edit{"square", Word{"where(square, square.pop > 0)", true}, {{"pop", Word{"it.pop * 1.1", true}}}},
        Edit{"province", Word{"*"}, {{"discontent", Word{"0.9"}}}},
        Hold{{"civ", civ, {{"treasury", number}}}},
        Release{},
        Add{"event", {{"kind", Word{"omen" + number.text, false, true}}, {"civ", civ}}},
        Remove{"province", Word{std::to_string(1 + below(6))}},
        Fill{"civ", "treasury", {1. / 3, 2e-7, 3e9}},
        set("seed", number.text),
        set("research", below(2) == 0 ? "basic.research" : "clash.research"),
        set("social", below(2) == 0 ? "none" : "classic.axelrod"),
        set("economy", "classic.solow"),
        set("research.cost", below(2) == 0 ? "0.5" : "many"),
        Reset{"research.cost"}};
    return {all[below(static_cast<int>(all.size()))], place};
  }

  void step() {
    undos_.push_back(story);
    timeline.play({story.turn += below(14), Play::AtStop::go_on});
  }

  void command() {
    const Command wanted = any_command();
    try {
      timeline.command(wanted);
    } catch (const Error&) {
      return; // it must leave no trace
    }
    undos_.push_back(story);
    story.commands.emplace_back(story.turn, wanted);
  }

  void undo() {
    if (undos_.empty()) return;
    timeline.undo();
    story = undos_.back();
    undos_.pop_back();
  }

  void rewind() {
    undos_.push_back(story);
    timeline.rewind(story.turn -= below(std::min(story.turn, 20) + 1));
    std::erase_if(story.commands, [&](const auto& each) { return each.first > story.turn; });
  }

  void restore() {
    if (checkpoints_.empty()) return;
    const auto& [checkpoint, then] = checkpoints_[below(static_cast<int>(checkpoints_.size()))];
    timeline.restore(checkpoint);
    story = then;
  }

  /// Goes on in a copy, made anew or in a game that has gone its own way, after spoiling the original.
  void copy() {
    Timeline other = spare_ && below(2) == 0 ? std::move(*spare_) : timeline.fork();
    if (other.checkpoint() != timeline.checkpoint()) other.assign(timeline);
    timeline.play({story.turn + 2, Play::AtStop::go_on});
    spare_ = std::exchange(timeline, std::move(other));
  }

  std::mt19937 random_;
  std::vector<Story> undos_;
  std::vector<std::pair<Timeline::Checkpoint, Story>> checkpoints_;
  std::optional<Timeline> spare_;
};

} // namespace

TEST_CASE("random commands, copies and rewinds give what a straight replay gives") {
  const int seed = GENERATE(range(1, 13));
  const std::string stack = seed % 3 == 0 ? "basic" : "clash";
  const std::size_t budget = seed % 2 == 0 ? Timeline::usual_budget : 300'000;
  Meddler meddler{stack, seed, budget};
  for (int action = 1; action <= 60; ++action) {
    CAPTURE(seed, action);
    meddler.act();
    REQUIRE(meddler.timeline.keyframe_bytes() <= budget);
    if (action % 4 != 0) continue;
    Session& session = meddler.timeline.session();
    const std::unique_ptr<Session> straight = meddler.story.played(stack, seed);
    REQUIRE(session.turn() == straight->turn());
    REQUIRE(session.world().hash() == straight->world().hash());
    REQUIRE(session.log().size() == straight->log().size());
  }
  // The commands were never text; the save's script is.
  const SavedGame saved{meddler.timeline.session().save_in_memory()};
  Replay replay{saved, options()};
  replay.begin();
  CHECK_NOTHROW(replay.confirm("the save"));
}

TEST_CASE("an edit of one cell keeps no copy of the world") {
  Timeline timeline{begun("clash", 1)};
  for (int edit = 0; edit < 200; ++edit)
    timeline.command(
        {commands::Edit{"civ", Word{"1"}, {{"treasury", Word{std::to_string(edit)}}}}, Place::named("test")});
  CHECK(timeline.keyframe_bytes() == 0);
  timeline.undo();
  CHECK(timeline.session().lua().number({"civ(1).treasury", {}}) == 198);
  timeline.play({40});
  CHECK(timeline.keyframe_bytes() > 0);
}

TEST_CASE("going back through a long game by steps replays each turn only a few times") {
  struct Counter : Observer {
    void entering(const std::string& slot) override { turns += slot == "economy" ? 1 : 0; }
    int turns = 0;
  } counter;
  constexpr int length = 6000;
  const Node scenario =
      resolve_scenario(parse_yaml("{world: {width: 1, height: 1}, models: {economy: none}}", Place::named("test")));
  auto session = std::make_unique<Session>(scenario, std::vector<Setting>{}, options());
  session->game().observers.push_back(&counter);
  session->begin();
  Timeline timeline{std::move(session)};
  std::vector<std::uint64_t> hashes;
  for (int turn = 0; turn < length; turn += 10) {
    timeline.play({turn});
    timeline.command({commands::Add{"civ", {}}, Place::named("test")});
    hashes.push_back(timeline.session().world().hash());
  }
  REQUIRE(std::exchange(counter.turns, 0) == length - 10);
  for (int turn = length - 10; turn >= 0; turn -= 10) {
    timeline.rewind(turn);
    REQUIRE(timeline.session().world().hash() == hashes[turn / 10]);
  }
  CHECK(counter.turns < 4 * length);
}

TEST_CASE("a rewinding to before a save may be given up at any turn of its replays, and then changes nothing") {
  const std::unique_ptr<Session> saved = Story{{}, 6}.played("basic", 1);
  Timeline timeline{std::make_unique<Session>(saved->save_in_memory(), options())};
  const auto rewinds_within = [&](int turns) {
    try {
      timeline.rewind(4, {[&] { return turns-- == 0; }});
      return true;
    } catch (const Error& error) {
      CHECK(error.status() == Status::interrupted);
      return false;
    }
  };
  for (int turns = 0; turns < 6 + 4; ++turns) {
    CHECK_FALSE(rewinds_within(turns));
    CHECK(timeline.session().world().hash() == saved->world().hash());
  }
  CHECK_THROWS(timeline.undo());
  CHECK(rewinds_within(6 + 4));
  CHECK(timeline.session().world().hash() == Story{{}, 4}.played("basic", 1)->world().hash());
}
