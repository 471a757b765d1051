// Argon2id by libsodium. It is slow on purpose, so it has a thread of its own.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "net/network.hpp"

namespace clashlab::dialin {

/// Bad input if it is too short or too long to be set.
void check_password(const std::string& typed);
/// With its salt and its costs, as text; "" if there was not the memory.
std::string hash_password(const std::string& typed);
bool password_matches(const std::string& hash, const std::string& typed);

/// Does one job after another, away from the loop.
class Backroom {
public:
  /// It runs on the other thread, and returns what the loop is to do next.
  using Job = std::function<std::function<void()>()>;

  explicit Backroom(Loop& loop) : loop_{loop} {}
  Backroom(const Backroom&) = delete;
  ~Backroom();

  /// It is passed over if by its turn the asker has gone.
  void add(std::weak_ptr<void> asker, Job job);

private:
  void work();

  Loop& loop_;
  std::mutex mutex_;
  std::condition_variable woken_;
  std::deque<std::pair<std::weak_ptr<void>, Job>> jobs_;
  bool closing_ = false;
  std::thread thread_{[this] { work(); }};
};

} // namespace clashlab::dialin
