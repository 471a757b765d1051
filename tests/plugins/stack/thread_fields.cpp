// Every field of the Clash thread matters. The list is the last table of docs/data-model.md.
#include <algorithm>
#include <map>
#include <set>

#include "program.hpp"

namespace stack_test {
namespace {

constexpr int horizon = 25; // the slowest models look at a province once in 20 turns

// Wars, plagues and prophets are common here, since some fields bear only on those.
// Without the standings, which would change with a field and yet not make it matter.
constexpr const char* crowded_world = R"(
extends: clash
world: {width: 44, height: 26}
models:
  ruler: {aggression: 0.8}
  population: {plague_chance: 0.03}
  religion: {prophet_chance: 0.004}
  standings: none
)";

struct Entry {
  std::string theirs;
  Names derived;
  Names stored;
};

Names quoted_in(const std::string& text) {
  const Names pieces = split(text, '`');
  Names names;
  for (std::size_t at = 1; at < pieces.size(); at += 2) names.push_back(pieces[at]);
  return names;
}

std::vector<Entry> thread_entries() {
  const std::string page = contents(source / "docs/data-model.md");
  const std::size_t table = page.find("| object | in the thread | ours |");
  REQUIRE(table != std::string::npos);
  const Names lines = split(page.substr(table, page.find("\n\n", table) - table), '\n');
  std::vector<Entry> entries;
  for (std::size_t at = 2; at < lines.size(); ++at) {
    const Names cells = split(lines[at], '|');
    const std::string& ours = cells.at(3);
    const std::size_t from = ours.find(" from ");
    const std::size_t inputs = from == std::string::npos ? 0 : from;
    entries.push_back(
        {cells[2].substr(1, cells[2].size() - 2), quoted_in(ours.substr(0, inputs)), quoted_in(ours.substr(inputs))});
  }
  return entries;
}

/// A game in mid-course, and what becomes of it if nobody meddles.
class History {
public:
  explicit History(int seed) : start_{crowded_world, {sentence("seed=", seed)}} {
    start_.play(180);
    fields_ = start_.fields();
    Fixture twin = fork();
    for (auto& hashes : hashes_) {
      twin.play();
      for (const std::string& field : fields_) hashes.push_back(twin.hash(field));
    }
  }

  Fixture fork() const { return start_.resumed(); }

  /// Plays a fork on, and names the first field to go its own way, other than `disturbed` and its shares.
  std::string first_effect(Fixture& game, const std::string& disturbed) const {
    const Names parts = split(disturbed, '.');
    const std::string whole = parts[0] + "." + parts[1];
    for (const auto& hashes : hashes_) {
      game.play();
      for (std::size_t at = 0; at < fields_.size(); ++at)
        if (split(fields_[at], '@')[0] != whole && game.hash(fields_[at]) != hashes[at]) return fields_[at];
    }
    return "";
  }

private:
  Fixture start_;
  Names fields_;
  std::array<Names, horizon> hashes_;
};

/// Several, as one game may lack a war or a monotheism. Each is played when it is first asked for.
constexpr int history_count = 3;
const History& history(int seed) {
  static std::map<int, History> played;
  return played.try_emplace(seed, seed).first->second;
}

/// The least value for the greatest, and so on. That keeps ranges, references and keys sound.
std::vector<double> mirrored(std::vector<double> values) {
  const std::set<double> distinct{values.begin(), values.end()};
  const std::vector<double> sorted{distinct.begin(), distinct.end()};
  for (double& value : values)
    value =
        sorted.size() == 1 ? double(value == 0) : sorted[sorted.end() - 1 - std::ranges::lower_bound(sorted, value)];
  return values;
}

std::string effect_of_edit(const History& history, const std::string& field) {
  Fixture game = history.fork();
  game.set_column(field, mirrored(game.column(field)));
  return history.first_effect(game, field);
}

/// For a field that its owner writes anew before anyone else has read the edit.
std::string effect_of_hold(const History& history, const std::string& field) {
  Fixture game = history.fork();
  const std::vector<double> values = game.column(field);
  if (values.empty()) return "";
  const std::string greatest = game.texts(field)[std::ranges::max_element(values) - values.begin()];
  const std::size_t dot = field.find('.');
  game.run(sentence("hold ", field.substr(0, dot), " * ", field.substr(dot + 1), " \"", greatest, "\""));
  return history.first_effect(game, field);
}

bool matters(const std::string& field) {
  for (int seed = 1; seed <= history_count; ++seed)
    if (!effect_of_edit(history(seed), field).empty() || !effect_of_hold(history(seed), field).empty()) return true;
  return false;
}

TEST_CASE("the manual lists the thread's fields, and each has a place of ours") {
  const std::vector<Entry> entries = thread_entries();
  CHECK(entries.size() >= 90);
  const Fixture game{"clash"};
  for (const Entry& entry : entries) {
    INFO(entry.theirs);
    CHECK(entry.stored.empty() == (entry.theirs == "selected" || entry.theirs == "worldIndex"));
    for (const std::string& field : entry.derived) CHECK_NOTHROW(game.hash(field));
    for (const std::string& field : entry.stored) CHECK_NOTHROW(game.hash(field));
  }
}

TEST_CASE("every field of the thread matters") {
  std::set<std::string> fields;
  for (const Entry& entry : thread_entries()) fields.insert(entry.stored.begin(), entry.stored.end());
  for (const std::string& field : fields) {
    if (field.ends_with(".name") || field == "square.x" || field == "square.y") continue; // for those, see below
    INFO(field);
    CHECK(matters(field));
  }
}

TEST_CASE("coordinates cannot be edited, but the same square at others makes a difference") {
  const auto colony_at = [](int x, int y) {
    return Fixture{sentence(R"(
extends: clash
world: {width: 30, height: 30, wrap: none}
models:
  map: {land_share: 1}
  start:
    use: file.start
    civs: [Rome]
    provinces:
      Latium: {civ: Rome, pop: 9, rect: [1, 1, 1, 1]}
      Colony: {civ: Rome, pop: 9, rect: [)",
                            x, ", ", y, ", ", x, ", ", y, "]}")};
  };
  const auto signal_at = [&](int x, int y) {
    Fixture game = colony_at(x, y);
    game.play();
    return game.number("province('Colony').signal");
  };
  CHECK(signal_at(25, 2) < signal_at(2, 2));
  CHECK(signal_at(2, 25) < signal_at(2, 2));
  CHECK_THROWS_WITH(colony_at(2, 2).run("edit square 2,2 x 25"), Says("the host's to keep"));
}

TEST_CASE("control: a twin does not differ by itself, nor for an edit that means nothing") {
  for (int seed = 1; seed <= history_count; ++seed) {
    Fixture twin = history(seed).fork();
    CHECK(history(seed).first_effect(twin, "no.field").empty());
  }
  Fixture rewritten = history(1).fork();
  rewritten.set_column("square.pop", rewritten.column("square.pop"));
  CHECK(history(1).first_effect(rewritten, "square.pop").empty());
  // Only a start model reads this, at turn 0.
  CHECK_FALSE(matters("square.start_order"));
}

} // namespace
} // namespace stack_test
