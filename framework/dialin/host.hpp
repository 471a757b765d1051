// The running host: its game, its callers, and the two sets of commands.
#pragma once

#include <list>

#include "dialin/call.hpp"
#include "dialin/hosted_game.hpp"
#include "dialin/passwords.hpp"
#include "dialin/rehearsal.hpp"

namespace clashlab::dialin {

struct Host {
  Host(Loop& loop, HostedGame& hosted) : game{hosted}, records{hosted.records}, backroom{loop} {}

  /// Hangs up on those who are logged in to an account, but for one.
  void cut_off(int account, std::string_view why, const Call* spared = nullptr);
  /// Plays turns, and wakes those who wait for one.
  void advance(int turns, const std::function<bool()>& until = {});
  /// In seconds; nothing if time passes only at the Deity's word.
  std::optional<std::int64_t> time_to_next_turn();
  std::string schedule_text();

  /// Of today's connect time, in seconds; nothing if there is no limit.
  std::optional<std::int64_t> time_left(int country);
  /// Counts the time since it was last counted.
  void charge(Call& call);
  /// Writes down what was counted. Should that fail, it is tried again later.
  void post_charges();

  HostedGame& game;
  Records& records;
  Backroom backroom;
  Rehearsal rehearsal;
  std::list<std::shared_ptr<Call>> calls;
  std::map<int, double> unposted_seconds;
  std::multimap<std::pair<std::string, int>, Clock::time_point> wrong_passwords; ///< by address and account
  /// What each country has used of its limits in this turn.
  std::map<int, int> changes, telegrams;
};

/// The local date, as a number.
std::int64_t today();
/// Does work for a player. If it fails, the cause goes to the log alone, as it may name files or hidden things.
void discreetly(const std::function<void()>& work);

// login.cpp
void prompt_for_login(Host& host, Call& call);
/// Asks twice, and hands over the hash.
void ask_for_new_password(Host& host, Call& call, std::function<void(const std::string& hash)> then);
/// What hands a country to the ruler, or takes it from all models.
std::vector<Command::Action> autopilot_commands(Session& session, int country, bool on);

// post.cpp
void send_telegram(Host& host, Call& call, Typed& typed);
void send_broadcast(Host& host, Call& call, Typed& typed);
void send_propaganda(Host& host, Call& call, Typed& typed);
void read_letters(Host& host, Call& call, Typed& typed);
/// Says what is unread, unless it has said so already.
void announce_letters(Host& host, Call& call);

void prompt_player(Host& host, Call& call);
void prompt_deity(Host& host, Call& call);

} // namespace clashlab::dialin
