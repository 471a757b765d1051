#include <atomic>
#include <cfenv>
#include <cmath>
#include <filesystem>
#include <thread>
#include <unistd.h>

#include <clash/session.h>

#include "support/catch.hpp"

namespace {

using Game = std::unique_ptr<clash_session, void (*)(clash_session*)>;

/// "" if there is no error. Catch's assertions are for one thread only.
std::string said(clash_error* error) {
  std::string text = error != nullptr ? std::to_string(error->status) + " " + error->message : "";
  clash_free_error(error);
  return text;
}

void must(clash_error* error) {
  if (error != nullptr) throw std::runtime_error{said(error)};
}

Game open_game(const char* scenario, const char* setting = nullptr, int threads = 1) {
  const std::array<const char*, 4> settings{"world.width=40", "world.height=25", setting};
  const clash_options options{sizeof options, scenario, nullptr, nullptr, settings.data(), nullptr, threads};
  clash_session* game = nullptr;
  must(clash_open(&options, &game));
  return {game, clash_close};
}

Game copy_of(const Game& game) {
  clash_session* copy = nullptr;
  must(clash_copy(game.get(), &copy));
  return {copy, clash_close};
}

std::string hash_after(const Game& game, int turns) {
  const char* hash = nullptr;
  must(clash_step(game.get(), turns));
  must(clash_hash(game.get(), nullptr, &hash));
  return hash;
}

double number(const Game& game, const char* expression) {
  double value = 0;
  must(clash_number(game.get(), expression, &value));
  return value;
}

} // namespace

TEST_CASE("two games in one process each give the hash that they give alone") {
  const auto [first, second] = GENERATE(std::pair{"clash", "clash"}, std::pair{"empire", "civ2"},
                                        std::pair{"basic", CLASHLAB_SOURCE_DIR "/tests/histories/lua.yaml"});
  const std::array<std::function<Game()>, 2> open{[first = first] { return open_game(first, "seed=3", 2); },
                                                  [second = second] { return open_game(second, "seed=4"); }};
  const std::array alone{hash_after(open[0](), 30), hash_after(open[1](), 30)};
  std::array<std::string, 2> together;
  SECTION("in turn") {
    const std::array games{open[0](), open[1]()};
    for (int step = 0; step < 60; ++step) together[step % 2] = hash_after(games[step % 2], 1);
  }
  SECTION("from two threads") {
    std::thread other{[&] { together[1] = hash_after(open[1](), 30); }};
    together[0] = hash_after(open[0](), 30);
    other.join();
  }
  CHECK(together == alone);
}

TEST_CASE("a game and its copy go on at once") {
  const Game game = open_game("clash");
  hash_after(game, 20);
  const Game copy = copy_of(game);
  std::string copys;
  std::thread other{[&] { copys = hash_after(copy, 40); }};
  const std::string own = hash_after(game, 40);
  other.join();
  CHECK(own == copys);
  CHECK(own == hash_after(open_game("clash"), 60));
}

TEST_CASE("a game is assigned one of other models and another size") {
  const Game game = open_game("clash");
  const Game other = open_game("empire", "world.width=32");
  hash_after(other, 5);
  must(clash_assign(game.get(), other.get()));
  CHECK(hash_after(game, 5) == hash_after(other, 5));
}

TEST_CASE("the caller's rounding changes no history, and is left as it was") {
  const std::string usual = hash_after(open_game("clash"), 10);
  std::fesetround(FE_UPWARD);
  const std::string rounded_up = hash_after(open_game("clash", nullptr, 2), 10);
  const int mode = std::fegetround();
  std::fesetround(FE_TONEAREST);
  CHECK(mode == FE_UPWARD);
  CHECK(rounded_up == usual);
}

TEST_CASE("errors are values, and leave the game as it was") {
  const Game game = open_game("clash");
  const std::string before = hash_after(game, 3);
  double value = 0;
  CHECK_THAT(said(clash_command(game.get(), "# a note\nedit civ 1 tresury 5", nullptr)),
             Says("2 commands:2: ") && Says("treasury"));
  CHECK_THAT(said(clash_number(game.get(), "civ(1", &value)), Says("2 "));
  CHECK_THAT(said(clash_number(game.get(), nullptr, &value)), Says("`expression` is NULL"));
  CHECK_THAT(said(clash_step(nullptr, 1)), Says("`session` is NULL"));
  CHECK_THAT(said(clash_step(game.get(), -1)), Says("cannot play -1 turns"));
  CHECK_THAT(said(clash_fill(game.get(), "civ.treasury", &value, 1)), Says("values, not 1"));
  CHECK_THAT(said(clash_save(game.get(), "/no/such/folder/a.save")), Says("folder is not there"));
  CHECK(hash_after(game, 0) == before);
  CHECK_THROWS_WITH(open_game("clsh"), Says("clash"));
  clash_session* none = game.get();
  const clash_options empty{sizeof empty, nullptr, nullptr, nullptr, nullptr, nullptr, 0};
  CHECK_THAT(said(clash_open(&empty, &none)), Says("give one of"));
  CHECK(none == nullptr);
}

TEST_CASE("tables describe themselves, and what is filled in is saved and replayed") {
  const Game game = open_game("clash", "turns=4");
  const clash_field_info* info = nullptr;
  must(clash_describe(game.get(), "province.civ", &info));
  CHECK(std::string{info->type} + " to " + info->target == "ref to civ");
  must(clash_describe(game.get(), "square.terrain", &info));
  CHECK(std::string{info->labels[0]} == "ocean");

  const double* values = nullptr;
  std::size_t count = 0;
  must(clash_numbers(game.get(), "civ.pop", &values, &count));
  CHECK(static_cast<double>(count) == number(copy_of(open_game("clash")), "#civ"));
  must(clash_fill(game.get(), "civ.treasury", values, count)); // the last call's result is still there
  CHECK(number(game, "civ(2).treasury") == number(game, "civ(2).pop"));
  CHECK(clash_ended(game.get()) == 0);
  const std::string hash = hash_after(game, 4);
  CHECK(clash_ended(game.get()) == 1);

  const std::string path = std::filesystem::temp_directory_path() / ("clashlab-api-" + std::to_string(getpid()));
  must(clash_save(game.get(), path.c_str()));
  const clash_options options{sizeof options, nullptr, nullptr, path.c_str(), nullptr, nullptr, 0};
  clash_session* opened = nullptr;
  must(clash_open(&options, &opened));
  std::filesystem::remove(path);
  const Game resumed{opened, clash_close};
  CHECK(hash_after(resumed, 0) == hash);
  const char* output = nullptr;
  must(clash_command(opened, "why civ 2 treasury 0", &output));
  CHECK_THAT(output, Says("deity"));
  must(clash_command(opened, "rewind 1", nullptr));
  CHECK(hash_after(resumed, 3) == hash);
}

TEST_CASE("another thread interrupts a step between turns") {
  const Game game = open_game("clash");
  std::atomic<bool> ended = false;
  std::thread other{[&] {
    for (; !ended; std::this_thread::sleep_for(std::chrono::milliseconds{20})) clash_interrupt(game.get());
  }};
  const std::string stepping = said(clash_step(game.get(), 1'000'000));
  const std::string commanding = said(clash_command(game.get(), "step 1000000\nedit civ 1 treasury 1", nullptr));
  ended = true;
  other.join();
  CHECK_THAT(stepping, Says("130 interrupted at turn"));
  CHECK_THAT(commanding, Says("130 interrupted at turn"));
  const int turn = clash_turn_of(game.get());
  CHECK(hash_after(game, 2) == hash_after(open_game("clash"), turn + 2));
}
