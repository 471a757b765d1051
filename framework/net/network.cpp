#include "net/network.hpp"

#include <deque>
#include <utility> // which Asio 1.74 forgets

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "base/error.hpp"

namespace clashlab {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Failure = boost::system::error_code;
// Naming the executor spares the compiler Asio's type-erased one.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>, Executor>;

struct Loop::Parts {
  int connections = 0;
  asio::io_context context{1};
  asio::signal_set signals{context};
};

namespace {

constexpr std::chrono::seconds time_to_ask{10};
constexpr std::chrono::seconds time_to_download{120};
constexpr std::chrono::seconds time_to_part{10};
constexpr std::size_t most_unsent_bytes = 64 << 20;

// NOLINTBEGIN(misc-no-recursion): each of these only starts the next wait, and returns

void repeat(const std::shared_ptr<Timer>& timer, std::chrono::milliseconds period, std::function<void()> work) {
  timer->expires_after(period);
  timer->async_wait([timer, period, work = std::move(work)](const Failure&) mutable {
    work();
    repeat(timer, period, std::move(work));
  });
}

struct LineReader : std::enable_shared_from_this<LineReader> {
  LineReader(asio::io_context& context, int descriptor) : stream{context, descriptor} {}

  void read() {
    stream.async_read_some(asio::buffer(block), [self = shared_from_this()](const Failure& failure, std::size_t size) {
      self->take({self->block.data(), size});
      if (!failure) return self->read();
      if (!self->begun.empty()) self->line(self->begun);
      self->ended();
    });
  }

  void take(std::string_view bytes) {
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1))
      line(std::exchange(begun, "").append(bytes.substr(0, end)));
    begun += bytes;
  }

  asio::posix::basic_stream_descriptor<Executor> stream;
  std::function<void(std::string)> line;
  std::function<void()> ended;
  std::array<char, 1 << 16> block{};
  std::string begun;
};

/// One request and its response, or else a WebSocket.
class Connection : public Peer, public std::enable_shared_from_this<Connection> {
public:
  Connection(Socket socket, Site& site, int& count)
      : stream_{std::move(socket)}, deadline_{stream_.get_executor()}, site_{site}, count_{count} {
    ++count_;
  }
  Connection(const Connection&) = delete;
  ~Connection() override { --count_; }

  void begin() {
    Failure ignored;
    stream_.next_layer().set_option(asio::ip::tcp::no_delay{true}, ignored);
    parser_.header_limit(Site::most_request_bytes);
    parser_.body_limit(0);
    close_after(time_to_ask);
    http::async_read(stream_.next_layer(), received_, parser_,
                     [self = shared_from_this()](const Failure& failure, std::size_t) { self->answer(failure); });
  }

  void send(std::string text) override {
    unsent_bytes_ += text.size();
    if (unsent_bytes_ > most_unsent_bytes) return close();
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) send_next();
  }

private:
  void close() {
    Failure ignored;
    stream_.next_layer().close(ignored);
  }

  void close_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](const Failure& cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->close();
    });
  }

  void answer(const Failure& failure) {
    const auto refuse = [&](int status, const char* why) { respond({status, "text/plain", why}); };
    if (failure == http::error::header_limit) return refuse(431, "A request may take 8 kB\n");
    if (failure == http::error::body_limit) return refuse(413, "A request may have no body\n");
    if (failure) return refuse(400, "That is no HTTP request\n");
    const auto& request = parser_.get();
    if (request.method() != http::verb::get) return refuse(405, "Only GET is served\n");
    WebResponse response =
        site_.answer({request.target().to_string(), request[http::field::host].to_string(),
                      request[http::field::origin].to_string(), boost::beast::websocket::is_upgrade(request)});
    if (response.status != WebResponse::open_socket) return respond(std::move(response));
    stream_.read_message_max(Site::most_message_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(request, [self = shared_from_this()](const Failure& refused) {
      if (refused) return;
      self->deadline_.cancel();
      self->site_.joined(self);
      self->listen();
    });
  }

  void respond(WebResponse response) {
    response_.result(response.status);
    response_.set(http::field::content_type, response.type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(false);
    response_.body() = std::move(response.body);
    response_.prepare_payload();
    close_after(time_to_download);
    http::async_write(stream_.next_layer(), response_, [self = shared_from_this()](const Failure&, std::size_t) {
      Failure ignored;
      self->stream_.next_layer().shutdown(Socket::shutdown_send, ignored);
    });
  }

  void listen() {
    received_.clear();
    stream_.async_read(received_, [self = shared_from_this()](const Failure& failure, std::size_t size) {
      if (failure) return self->close();
      self->site_.heard(self, {static_cast<const char*>(self->received_.data().data()), size});
      self->listen();
    });
  }

  void send_next() {
    stream_.async_write(asio::buffer(unsent_.front()),
                        [self = shared_from_this()](const Failure& failure, std::size_t size) {
                          if (failure) return self->close();
                          self->unsent_bytes_ -= size;
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->send_next();
                        });
  }

  boost::beast::websocket::stream<Socket, false> stream_;
  Timer deadline_;
  Site& site_;
  int& count_;
  boost::beast::flat_buffer received_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
  std::deque<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
};

/// The socket of a Wire, which outlives it while bytes are still to leave.
struct Stream : std::enable_shared_from_this<Stream> {
  explicit Stream(Socket accepted) : socket{std::move(accepted)} {}

  void close() {
    Failure ignored;
    socket.close(ignored);
    deadline.cancel();
  }

  void send_next() {
    if (leaving.empty()) leaving.swap(waiting);
    if (leaving.empty()) return;
    socket.async_write_some(asio::buffer(leaving),
                            [self = shared_from_this()](const Failure& failure, std::size_t size) {
                              self->leaving.erase(0, failure ? std::string::npos : size);
                              if (failure) self->waiting.clear();
                              self->send_next();
                              self->end_if_sent();
                            });
  }

  void receive() {
    is_receiving = true;
    socket.async_read_some(asio::buffer(block), [self = shared_from_this()](const Failure& failure, std::size_t size) {
      self->is_receiving = false;
      self->has_ended = failure.failed();
      if (const auto take = std::exchange(self->taker, nullptr)) return take({self->block.data(), size});
      self->end_if_sent();
    });
  }

  /// Closing with bytes unread would reset the connection, and lose the last words. So it reads on to the end.
  void end_if_sent() {
    if (!is_let_go || !leaving.empty()) return;
    Failure ignored;
    socket.shutdown(Socket::shutdown_send, ignored);
    if (has_ended) return close();
    if (!is_receiving) receive();
  }

  void let_go() {
    is_let_go = true;
    taker = nullptr;
    deadline.expires_after(time_to_part);
    deadline.async_wait([self = shared_from_this()](const Failure&) { self->close(); });
    end_if_sent();
  }

  Socket socket;
  Timer deadline{socket.get_executor()};
  std::function<void(std::string_view)> taker;
  std::array<char, 4096> block{};
  std::string leaving;
  std::string waiting;
  bool is_receiving = false;
  bool has_ended = false;
  bool is_let_go = false;
};

class StreamWire final : public Wire {
public:
  explicit StreamWire(Socket socket) : stream_{std::make_shared<Stream>(std::move(socket))} {
    Failure ignored;
    stream_->socket.set_option(asio::ip::tcp::no_delay{true}, ignored);
    address_ = stream_->socket.remote_endpoint(ignored).address().to_string();
  }
  StreamWire(const StreamWire&) = delete;
  ~StreamWire() override { stream_->let_go(); } // NOLINT(bugprone-exception-escape): only for want of memory

  void receive(std::function<void(std::string_view)> bytes) override {
    stream_->taker = std::move(bytes);
    if (!stream_->is_receiving) stream_->receive();
  }

  void send(std::string bytes) override {
    if (unsent_bytes() > Wire::most_unsent_bytes) return stream_->close();
    stream_->waiting += bytes;
    if (stream_->leaving.empty()) stream_->send_next();
  }

  std::size_t unsent_bytes() const override { return stream_->leaving.size() + stream_->waiting.size(); }
  std::string address() const override { return address_; }

private:
  std::shared_ptr<Stream> stream_;
  std::string address_;
};

struct Listener : std::enable_shared_from_this<Listener> {
  Listener(Loop& loop, const asio::ip::tcp::endpoint& where) : acceptor{loop.parts->context, where} {}

  void accept() {
    acceptor.async_accept([self = shared_from_this()](const Failure& failure, Socket socket) {
      if (!failure) self->called(std::move(socket));
      // With no descriptor left, trying again at once would only spin.
      self->pause.expires_after(std::chrono::milliseconds{failure ? 100 : 0});
      self->pause.async_wait([self](const Failure&) { self->accept(); });
    });
  }

  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor;
  Timer pause{acceptor.get_executor()};
  std::function<void(Socket)> called;
};

/// Returns the port.
int accept_on(Loop& loop, const asio::ip::address& address, int port, std::function<void(Socket)> called) {
  try {
    const auto listener =
        std::make_shared<Listener>(loop, asio::ip::tcp::endpoint{address, static_cast<unsigned short>(port)});
    listener->called = std::move(called);
    listener->accept();
    return listener->acceptor.local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    if (error.code() == boost::system::errc::address_not_available)
      throw bad_input("cannot listen on {}: it is no address of this machine", address.to_string());
    throw bad_input("cannot listen on port {}: {}; --port 0 takes a free one", port, error.code().message());
  }
}

void await_signal(asio::signal_set& signals, std::function<void(int)> work) {
  signals.async_wait([&signals, work = std::move(work)](const Failure&, int signal) mutable {
    work(signal);
    await_signal(signals, std::move(work));
  });
}

// NOLINTEND(misc-no-recursion)

} // namespace

Loop::Loop() : parts{std::make_unique<Parts>()} {}
Loop::~Loop() = default;

void Loop::run() { parts->context.run(); }
void Loop::stop() { parts->context.stop(); }

void Loop::soon(std::function<void()> work) { asio::post(parts->context, std::move(work)); }

void Loop::every(std::chrono::milliseconds period, std::function<void()> work) {
  repeat(std::make_shared<Timer>(parts->context), period, std::move(work));
}

void Loop::on_signal(std::function<void(int)> work) {
  parts->signals.add(SIGINT);
  parts->signals.add(SIGTERM);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) parts->signals.add(SIGHUP); // nohup asks to go on
  await_signal(parts->signals, std::move(work));
}

void Loop::read_lines(int descriptor, std::function<void(std::string)> line, std::function<void()> ended) {
  const auto reader = std::make_shared<LineReader>(parts->context, descriptor);
  reader->line = std::move(line);
  reader->ended = std::move(ended);
  reader->read();
}

int serve_on_loopback(Loop& loop, int port, Site& site) {
  return accept_on(loop, asio::ip::address_v4::loopback(), port,
                   [&site, &count = loop.parts->connections](Socket socket) {
                     if (count < Site::most_connections)
                       std::make_shared<Connection>(std::move(socket), site, count)->begin();
                   });
}

Listening listen_on(Loop& loop, const std::string& address, int port,
                    std::function<void(std::unique_ptr<Wire>)> called) {
  Failure failure;
  const asio::ip::address parsed = asio::ip::make_address(address, failure);
  if (failure) throw bad_input("'{}' is no address; write it in numbers, as 192.168.1.20, or 0.0.0.0 for all", address);
  const auto hand_over = [called = std::move(called)](Socket socket) {
    called(std::make_unique<StreamWire>(std::move(socket)));
  };
  return {accept_on(loop, parsed, port, hand_over), parsed.is_loopback()};
}

} // namespace clashlab
