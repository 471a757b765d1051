// Seeded property tests of the host's and the SDK's building blocks.
#include <random>

#include <clash/paths.hpp>

#include "base/math.hpp"
#include "session/snapshot.hpp"
#include "support/catch.hpp"
#include "world/naming.hpp"

using namespace clashlab;

namespace {

struct Chance {
  std::mt19937_64 bits;
  int below(int count) { return static_cast<int>(bits() % count); }
};

Node random_tree(Chance& chance, int depth) {
  const Names texts{"No",   "010",     "",        "a: b",    "#x",          "two\nlines\n", " padded ",
                    "null", "~",       "é漢",     "[",       "it's \"so\"", "- a",          "a\n\tb",
                    "*x",   "\u00a0a", "a\u0085", "\ufeffa", "1",           "a:b",          "```"};
  const int kind = depth > 3 ? 0 : depth == 0 ? 2 : chance.below(3);
  const auto any_text = [&] { return texts[chance.below(static_cast<int>(texts.size()))]; };
  if (kind == 0) {
    Node scalar = Node::scalar(any_text());
    scalar.quoted = scalar.plain_number() && chance.below(2) == 0;
    return scalar;
  }
  Node node = kind == 1 ? Node::list() : Node::map();
  for (int count = 1 + chance.below(4); count > 0; --count)
    kind == 1
        ? node.add(random_tree(chance, depth + 1))
        : node.set(any_text() + std::to_string(count), chance.below(8) == 0 ? Node{} : random_tree(chance, depth + 1));
  return node;
}

/// Adds, links and removes civs, provinces and relations at random.
void churn(World& world, Chance& chance) {
  Table& civs = world.table("civ");
  Table& provinces = world.table("province");
  Table& relations = world.table("relation");
  civs.append(1, chance.bits());
  provinces.append(chance.below(4), chance.bits());
  for (const char* name : {"square.province", "province.civ"}) {
    Column& link = world.column(name);
    for (int row = 0; row < link.table.count; ++row)
      if (chance.below(3) == 0) link.set(row, 0, chance.below(link.target->count + 1) - 1);
    link.touch();
  }
  world.column("square.pop").set(chance.below(world.table("square").count), 0, chance.below(100));
  world.column("square.pop").touch();
  relations.index();
  const std::array key{chance.below(civs.count), chance.below(civs.count)};
  if (relations.find_key(key.data()) == CLASH_NO_ROW) relations.add_key(key.data(), 0);
  for (Table* table : {&provinces, &relations})
    if (table->count > 0 && chance.below(3) == 0) table->mark_for_removal(chance.below(table->count));
  world.remove_marked_rows();
}

} // namespace

TEST_CASE("any tree survives being written as YAML and read again") {
  Chance chance{std::mt19937_64{1}};
  for (int trial = 0; trial < 300; ++trial) {
    const Node tree = random_tree(chance, 0);
    INFO(to_yaml(tree));
    REQUIRE(parse_yaml(to_yaml(tree), {}).same(tree));
    REQUIRE(parse_yaml(to_flow_yaml(tree), {}).same(tree));
  }
}

TEST_CASE("mangled YAML is read, or refused with a line") {
  Chance chance{std::mt19937_64{2}};
  const std::string_view signs = "[]{},:\"'&*|>#-\t\n ?!%";
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text = to_yaml(random_tree(chance, 0));
    for (int slips = 0; slips < 3; ++slips)
      text[chance.below(static_cast<int>(text.size()))] = signs[chance.below(signs.size())];
    try {
      parse_yaml(text, start_of("f.yaml"));
    } catch (const Error& error) {
      REQUIRE_THAT(error.what(), Catch::Matchers::StartsWith("f.yaml:"));
    }
  }
}

TEST_CASE("derived fields and keys equal a count by hand, whatever is added and removed") {
  Chance chance{std::mt19937_64{3}};
  World world;
  world.lay_out({6, 5});
  for (int round = 0; round < 150; ++round) {
    churn(world, chance);
    std::vector<double> by_hand(world.table("civ").count + 1);
    for (int square = 0; square < 30; ++square) {
      const auto province = static_cast<int>(world.column("square.province").get(square));
      by_hand[static_cast<int>(world.column("province.civ").get(province)) + 1] +=
          world.column("square.pop").get(square);
    }
    Column& pop = world.column("civ.pop");
    pop.refresh();
    REQUIRE(std::equal(by_hand.begin() + 1, by_hand.end(), pop.as<double>()));
    Table& relations = world.table("relation");
    relations.index();
    for (int row = 0; row < relations.count; ++row) {
      const std::array key{relations.column("civ").as<int>()[row], relations.column("other").as<int>()[row]};
      REQUIRE(relations.find_key(key.data()) == row);
    }
  }
}

TEST_CASE("the lists of squares follow armies that come, move and go") {
  Chance chance{std::mt19937_64{8}};
  World world;
  world.lay_out({7, 5});
  Table& forces = world.table("task_force");
  Column& camp = forces.column("square");
  Column& lists = world.column("square.task_forces");
  for (int round = 0; round < 100; ++round) {
    forces.append(chance.below(3), 0);
    for (int force = 0; force < forces.count; ++force) {
      if (chance.below(4) == 0) camp.set(force, 0, chance.below(36) - 1);
      if (chance.below(40) == 0) forces.mark_for_removal(force);
    }
    camp.touch();
    world.remove_marked_rows();
    lists.refresh();
    for (int square = 0; square < 35; ++square) {
      std::vector<std::int32_t> by_hand;
      for (int force = 0; force < forces.count; ++force)
        if (camp.as<int>()[force] == square) by_hand.push_back(force);
      REQUIRE(std::ranges::equal(lists.listed(square), by_hand));
    }
  }
}

TEST_CASE("a snapshot holds the whole world") {
  Chance chance{std::mt19937_64{4}};
  World world;
  world.lay_out({6, 5});
  for (int round = 0; round < 10; ++round) {
    const std::uint64_t before = world.hash();
    churn(world, chance);
    assign(find_field(world.table("civ"), "government"), round, "form " + std::to_string(chance.below(4)));
    Archive archive = Archive::create("save");
    SnapshotWriter{archive}.write(world, "world");
    World copy;
    copy.column("civ.government").word("declared first here");
    read_snapshot(archive, "world", copy);
    REQUIRE(copy.hash() == world.hash());
    REQUIRE(world.hash() != before);
  }
}

TEST_CASE("a column's version moves only when its contents do") {
  World world;
  world.lay_out({2, 2});
  Column& pop = world.column("square.pop");
  const std::uint64_t first = pop.version();
  pop.touch();
  CHECK(pop.version() == first);
  assign({&pop}, 1, "3");
  CHECK(pop.version() != first);
}

TEST_CASE("a snapshot whose ids do not rise from 1 is refused") {
  World world;
  world.lay_out({2, 2});
  world.table("civ").append(2, 1);
  world.table("civ").restore({GENERATE(-5, 0, 2), 2}, {7, 8}, 3);
  Archive archive = Archive::create("save");
  SnapshotWriter{archive}.write(world, "world");
  World copy;
  CHECK_THROWS_WITH(read_snapshot(archive, "world", copy), Says("the rows of civ"));
}

TEST_CASE("rounding just past a bound is pulled in, and more is a fault") {
  World world;
  world.lay_out({2, 2});
  Column& pop = world.column("square.pop");
  pop.set(3, 0, -1e-10);
  CHECK(pop.check().empty());
  CHECK(pop.get(3) == 0);
  pop.set(3, 0, -1e-8);
  CHECK_THAT(pop.check(), Says("square 1,1"));
}

TEST_CASE("a value out of range is found at any place of a column of any length") {
  const char* field = GENERATE("square.pop", "square.province");
  for (int width = 1; width < 40; ++width) {
    World world;
    world.lay_out({width, 1});
    Column& column = world.column(field);
    for (int x = 0; x < width; ++x) {
      column.set(x, 0, -2);
      CHECK_THAT(column.check(), Says(fmt::format("square {},0", x)));
      column.set(x, 0, column.get(CLASH_NO_ROW));
    }
    CHECK(column.check().empty());
  }
}

TEST_CASE("of a tracked column, the marked rows are checked and no others, however it is cut into pieces") {
  Chance chance{std::mt19937_64{7}};
  World world;
  world.lay_out({37, 3});
  Column& column = world.column(GENERATE("square.pop", "square.province", "square.developed"));
  column.offer_marks();
  for (int trial = 0; trial < 300; ++trial) {
    column.open(true);
    for (int marks = chance.below(12); marks > 0; --marks) column.marks[chance.below(111) >> CLASH_MARK_SHIFT] = 1;
    const int row = chance.below(111);
    const int element = chance.below(column.spec.width);
    const int cut = chance.below(14) << CLASH_MARK_SHIFT;
    column.set(row, element, -2);
    column.close();
    const bool marked = column.marks[row >> CLASH_MARK_SHIFT] == 1;
    REQUIRE(column.check_written(CLASH_NO_ROW, cut).empty() == !(marked && row < cut));
    REQUIRE(column.check_written(cut, 111).empty() == !(marked && row >= cut));
    column.reset();
  }
}

TEST_CASE("what is derived from a tracked column is made anew only if a row was marked") {
  World world;
  world.lay_out({4, 4});
  Column& pop = world.column("square.pop");
  pop.offer_marks();
  const std::uint64_t before = pop.stamp();
  pop.open(true);
  pop.close();
  CHECK(pop.stamp() == before);
  const std::uint64_t version = pop.version();
  pop.open(true);
  pop.marks[1] = 1;
  pop.set(9, 0, 3);
  CHECK(pop.version() != version);
  pop.close();
  CHECK(pop.stamp() != before);
}

TEST_CASE("whole columns get the bits of the scalar functions, at any length") {
  Chance chance{std::mt19937_64{5}};
  for (std::size_t count = 0; count < 40; ++count) {
    std::vector<double> values(count);
    for (double& value : values) value = chance.below(100'000) / 997.0;
    std::vector<double> logs = values;
    std::vector<double> powers = values;
    math::log_all(logs.data(), count);
    math::exp_all(powers.data(), count);
    for (std::size_t at = 0; at < count; ++at)
      REQUIRE((logs[at] == math::log(values[at]) && powers[at] == math::exp(values[at])));
  }
}

TEST_CASE("with steps of one, the cheapest path is as long as the distance, under every wrap") {
  Chance chance{std::mt19937_64{6}};
  clash::Paths paths;
  for (int trial = 0; trial < 60; ++trial) {
    const clash::Grid grid{1 + chance.below(9), 1 + chance.below(9), clash::every<clash::Wrap>[trial % 3]};
    const std::array from{clash::Square{chance.below(grid.size())}};
    paths.spread(grid, from, clash::unbounded, [](auto, auto, auto) { return 1.0; });
    int near = 0;
    for (int to = 0; to < grid.size(); ++to) {
      const int distance = grid.distance(from[0], clash::Square{to});
      REQUIRE(paths.cost_to(clash::Square{to}) == distance);
      REQUIRE(std::ssize(paths.route_to(clash::Square{to})) == distance + 1);
      near += distance <= 2 ? 1 : 0;
    }
    grid.within(from[0], 2, [&](clash::Square) { --near; });
    REQUIRE(near == 0);
  }
}
