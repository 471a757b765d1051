// Opens the game, takes calls, and keeps time.
#include "dialin/server.hpp"

#include <algorithm>

#include "dialin/host.hpp"
#include "dialin/limits.hpp"
#include "dialin/view.hpp"

namespace clashlab::dialin {
namespace {

constexpr int usual_allowance = 60 * 60;
constexpr int usual_idle_limit = 15 * 60;

using Hashes = std::map<int, std::string>;

Hashes ask_for_both_passwords(const Hosting& hosting) {
  const std::string deity = hosting.ask_password("the Deity's password");
  check_password(deity);
  const std::string creation = hosting.ask_password("the creation password");
  check_password(creation);
  if (trimmed(deity) == trimmed(creation))
    throw bad_input("the two passwords must differ, as every player is told the second");
  Hashes hashes{{the_deity, hash_password(deity)}, {the_founders, hash_password(creation)}};
  if (hashes[the_deity].empty() || hashes[the_founders].empty()) throw std::bad_alloc{};
  return hashes;
}

void write_hashes(Records& records, const Hashes& hashes) {
  for (const auto& [account, hash] : hashes)
    records.write("REPLACE INTO account (id, hash) VALUES (?, ?)", {account, hash});
}

/// All that a new game needs, gathered before anything is written.
struct NewGame {
  explicit NewGame(const Hosting& hosting) : session{hosting.open(hosting.options)} {
    HostedGame::check(*session);
    const Sheet civs{session->world(), "civ"};
    for (int row = 0; row < civs.size() && std::ssize(open) < hosting.people.value_or(INT32_MAX); ++row) {
      const auto plays_it = [&](const auto& slot) {
        return slot->config.civ == civs.text(row, "name") && slot->config.use != "none";
      };
      if (civs.whole(row, "sectorCount") > 0 && std::ranges::none_of(session->game().slots(), plays_it))
        open.push_back(civs.id(row));
    }
    if (std::ssize(open) < hosting.people.value_or(0))
      throw bad_input("--people is {}, but this game has countries for only {}; see creation.countries",
                      *hosting.people, open.size());
    for (const int country : open)
      for (const Command::Action& action : autopilot_commands(*session, country, false))
        session->command({action, Place::named("the Deity")});
    hashes = ask_for_both_passwords(hosting);
  }

  void write(HostedGame& game, const Hosting& hosting) {
    game.create(std::move(session), [&, &records = game.records] {
      write_hashes(records, hashes);
      for (const int country : open) records.write("INSERT INTO account (id) VALUES (?)", {country});
      records.set("recipe", hosting.recipe);
      records.set("every", hosting.seconds_a_turn);
      records.set("last turn at", std::time(nullptr));
      records.set("allowance", usual_allowance);
      records.set("idle", usual_idle_limit);
    });
  }

  std::unique_ptr<Session> session;
  std::vector<int> open;
  Hashes hashes;
};

void resume_game(HostedGame& game, const Hosting& hosting) {
  const std::string recipe = game.records.text("SELECT value FROM setting WHERE name = 'recipe'");
  if (!hosting.recipe.empty() && hosting.recipe != recipe)
    throw bad_input("{} has a game already, made with {}. Give the same flags or none to carry on, or another folder; "
                    "the Deity changes a running game",
                    hosting.folder.string(), recipe.empty() ? "no flags" : recipe);
  game.resume(hosting.options);
  if (!hosting.new_passwords) return;
  const Hashes hashes = ask_for_both_passwords(hosting);
  game.records.atomically([&] { write_hashes(game.records, hashes); });
}

class Exchange {
public:
  Exchange(Loop& loop, HostedGame& game) : loop_{loop}, host_{loop, game} {
    loop.every(std::chrono::milliseconds{50}, [this] { pump(); });
    loop.every(std::chrono::milliseconds{500}, [this] { keep_time(); });
    loop.every(std::chrono::seconds{10}, [this] { host_.post_charges(); });
  }

  void take_call(std::unique_ptr<Wire> wire) {
    if (!make_room()) return wire->send("All lines are busy. Try again later.\r\n");
    const auto prompt = [this](Call& call) {
      (!call.account ? prompt_for_login : call.account == the_deity ? prompt_deity : prompt_player)(host_, call);
    };
    Call& call = *host_.calls.emplace_back(std::make_shared<Call>(loop_, std::move(wire), prompt));
    call.resume([&] {
      call.say(fmt::format("{}, on Clashlab.\nType your country's name, or a new name to found one.\n",
                           host_.game.session().scenario().name));
    });
  }

  void close() {
    for (const auto& call : host_.calls) {
      host_.charge(*call);
      call->hang_up("\nThe host is closing. Your orders stand.\n");
    }
    host_.post_charges();
    host_.game.publish();
  }

private:
  /// The oldest caller who has not logged in gives way, so that silent ones cannot take all the lines.
  bool make_room() {
    host_.calls.remove_if([](const auto& call) { return call->is_over(); });
    if (host_.calls.size() < most_calls) return true;
    const auto stranger = std::ranges::find_if(host_.calls, [](const auto& call) { return !call->account; });
    if (stranger == host_.calls.end()) return false;
    (*stranger)->hang_up("\nThe line is needed for another caller.\n");
    host_.calls.erase(stranger);
    return true;
  }

  void pump() {
    for (const auto& call : host_.calls) {
      call->pump();
      host_.charge(*call);
    }
    host_.calls.remove_if([](const auto& call) { return call->is_over(); });
  }

  void enforce_limits(Call& call) {
    const std::chrono::seconds idle{host_.records.setting("idle")};
    if (!call.account && Clock::now() - call.begun > time_to_log_in) call.hang_up("\nYou took too long to log in.\n");
    if (call.account <= the_deity) return;
    if (idle.count() > 0 && !call.awaits_turn() && Clock::now() - call.last_heard > idle)
      call.hang_up("\nYou have been idle too long. Your orders stand.\n");
    if (host_.time_left(*call.account).value_or(1) <= 0)
      call.hang_up("\nYour connect time for today is used up. It renews at midnight.\n");
  }

  /// However long the host was down, one turn is played for it.
  void keep_time() {
    try {
      for (const auto& call : host_.calls) enforce_limits(*call);
      if (Clock::now() >= retry_at_ && host_.time_to_next_turn().value_or(1) <= 0) host_.advance(1);
    } catch (const std::exception& error) {
      log_line(fmt::format("The turn waits: {}", error.what()));
      retry_at_ = Clock::now() + std::chrono::seconds{10};
    }
  }

  Loop& loop_;
  Host host_;
  Clock::time_point retry_at_;
};

} // namespace

void run_host(const Hosting& hosting) {
  Loop loop;
  std::optional<HostedGame> game;
  std::optional<Exchange> exchange;
  if (HostedGame::is_in(hosting.folder)) game.emplace(hosting.folder);
  const Listening listening = listen_on(loop, hosting.address, hosting.port,
                                        [&](std::unique_ptr<Wire> wire) { exchange->take_call(std::move(wire)); });
  if (game && game->has_begun()) {
    resume_game(*game, hosting);
  } else {
    NewGame fresh{hosting};
    if (!game) game.emplace(hosting.folder);
    if (game->has_begun()) throw bad_input("{} has been given a game meanwhile", hosting.folder.string());
    fresh.write(*game, hosting);
  }
  exchange.emplace(loop, *game);
  loop.on_signal([&](int) {
    exchange->close();
    loop.stop();
  });
  hosting.ready(listening.port, listening.on_loopback);
  loop.run();
}

} // namespace clashlab::dialin
