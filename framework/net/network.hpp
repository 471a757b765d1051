// Sockets, timers and signals on one thread. It keeps Boost's Asio and Beast out of every file but one.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clashlab {

/// All that it calls, it calls from `run`, one thing at a time.
class Loop {
public:
  Loop();
  Loop(const Loop&) = delete;
  ~Loop();

  void run();
  void stop();

  /// The only one that another thread may call.
  void soon(std::function<void()> work);
  void every(std::chrono::milliseconds period, std::function<void()> work);
  /// For SIGINT, SIGTERM and SIGHUP.
  void on_signal(std::function<void(int)> work);
  /// Takes the descriptor, and closes it at its end. Lines come without their ends.
  void read_lines(int descriptor, std::function<void(std::string)> line, std::function<void()> ended);

  struct Parts;
  const std::unique_ptr<Parts> parts;
};

struct WebRequest {
  std::string target; ///< with its query
  std::string host;
  std::string origin;
  bool wants_socket = false;
};

struct WebResponse {
  static constexpr int open_socket = 101;

  int status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers = {};
};

/// An open WebSocket. It lives until the other end goes.
class Peer {
public:
  virtual ~Peer() = default;
  /// Never waits. A peer that has stopped reading is dropped.
  virtual void send(std::string text) = 0;
};

class Site {
public:
  static constexpr std::size_t most_request_bytes = 8 << 10;
  static constexpr std::size_t most_message_bytes = 64 << 10;
  static constexpr int most_connections = 64;

  virtual ~Site() = default;
  /// Only a GET with no body comes here.
  virtual WebResponse answer(const WebRequest& request) = 0;
  virtual void joined(const std::shared_ptr<Peer>& peer) = 0;
  virtual void heard(const std::shared_ptr<Peer>& peer, std::string text) = 0;
};

/// Serves on 127.0.0.1 alone. Returns the port, which for 0 is a free one. One that is taken is bad input.
int serve_on_loopback(Loop& loop, int port, Site& site);

/// A plain TCP connection. Letting go of it closes it, once what was sent has left or 10 seconds have passed.
class Wire {
public:
  static constexpr std::size_t most_unsent_bytes = 4 << 20;

  virtual ~Wire() = default;
  /// Gives the next bytes, or none at the end. Until it is asked, the other end has to wait.
  virtual void receive(std::function<void(std::string_view)> bytes) = 0;
  /// Never waits. If the other end has stopped reading, it is dropped.
  virtual void send(std::string bytes) = 0;
  virtual std::size_t unsent_bytes() const = 0;
  /// That of the other end, without its port.
  virtual std::string address() const = 0;
};

struct Listening {
  int port; ///< for 0, a free one
  bool on_loopback;
};

/// The address is in numbers, of IPv4 or IPv6. One that cannot be had is bad input.
Listening listen_on(Loop& loop, const std::string& address, int port,
                    std::function<void(std::unique_ptr<Wire>)> called);

} // namespace clashlab
