#include "serve/network.hpp"

#include <deque>
#include <utility> // which Asio 1.74 forgets

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "base/error.hpp"

namespace clashlab::serve {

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

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

void accept_on(const std::shared_ptr<Acceptor>& acceptor, Site& site, int& connections) {
  acceptor->async_accept([acceptor, &site, &connections](const Failure& failure, Socket socket) {
    if (!failure && connections < Site::most_connections)
      std::make_shared<Connection>(std::move(socket), site, connections)->begin();
    accept_on(acceptor, site, connections);
  });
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
  const asio::ip::tcp::endpoint address{asio::ip::address_v4::loopback(), static_cast<unsigned short>(port)};
  try {
    const auto acceptor = std::make_shared<Acceptor>(loop.parts->context, address);
    accept_on(acceptor, site, loop.parts->connections);
    return acceptor->local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    throw bad_input("cannot listen on port {}: {}; --port 0 takes a free one", port, error.code().message());
  }
}

} // namespace clashlab::serve
