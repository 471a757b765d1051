// The server's end of the line to the engine.
#pragma once

#include "net/network.hpp"
#include "serve/engine.hpp"

namespace clashlab::serve {

class EngineLink {
public:
  static constexpr std::size_t most_waiting = 256;

  /// With JSON, unless there is an error.
  using Reply = std::function<void(const std::string& json, const Error* error)>;

  struct Listener {
    /// For `state`, `question` and `download`.
    std::function<void(Tidings kind, const std::string& text)> told;
    /// A standby has taken over; the sentence says why.
    std::function<void(const std::string& sentence)> recovered;
    std::function<void()> lost;
  };

  EngineLink(Loop& loop, EngineProcess engine, Listener listener);
  EngineLink(const EngineLink&) = delete;
  ~EngineLink();

  /// Requests are answered one at a time, in their order.
  void ask(const Form& request, Reply reply);
  /// How long the engine has been at one turn, or one request.
  std::chrono::duration<double> silence() const { return std::chrono::steady_clock::now() - heard_at_; }
  std::string who_is_at_work() const { return engine_.logbook->who_is_at_work(); }
  /// Whether the engine has come to the request that was made last.
  bool is_at_last_request() const { return engine_.logbook->request_taken == requests_; }
  /// Kills the engine, so that its standby takes over.
  void interrupt();

private:
  struct Waiting {
    int number;
    std::string line;
    Reply reply;
  };

  void send_next() const;
  void hear(std::string_view line);
  void finish(const std::string& json, const Error* error);
  void replace_engine(const Form& news);

  EngineProcess engine_;
  Listener listener_;
  std::deque<Waiting> waiting_; // the first has been sent
  int requests_ = 0;
  bool interrupted_ = false;
  std::chrono::steady_clock::time_point heard_at_ = std::chrono::steady_clock::now();
};

} // namespace clashlab::serve
