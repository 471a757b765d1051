#include "serve/server.hpp"

#include <cmath>
#include <csignal>
#include <sys/random.h>

#include "report/page.hpp"
#include "serve/engine_link.hpp"
#include "serve/findings.hpp"

namespace clashlab::serve {
namespace {

/// After this long at one turn the page says so, and Ctrl-C does not wait for it.
constexpr std::chrono::seconds patience{2};

std::string random_token() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0) throw bad_input("the system gives no random numbers for a token");
  return hex(bits[0]) + hex(bits[1]);
}

/// It takes as long wherever they differ.
bool is_same_secret(const std::string& given, const std::string& secret) {
  if (given.size() != secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= static_cast<unsigned>(given[at] ^ secret[at]);
  return difference == 0;
}

WebResponse response(int status, std::string type, std::string body) {
  return {status,
          std::move(type),
          std::move(body),
          {{"Cache-Control", "no-store"},
           {"Referrer-Policy", "no-referrer"},
           {"X-Content-Type-Options", "nosniff"},
           {"X-Frame-Options", "DENY"}}};
}

WebResponse refusal(int status, const std::string& why) {
  return response(status, "text/plain; charset=utf-8", why + "\n");
}

class Server : private Site {
public:
  Server(const ServerOptions& options, EngineProcess engine)
      : options_{options}, port_{serve_on_loopback(loop_, options.port, *this)},
        link_{loop_,
              engine,
              {[this](Tidings kind, const std::string& text) { told(kind, text); },
               [this](const std::string& sentence) { recovered(sentence); },
               [this] { end(model_failed("the engine has failed again and again, so the workbench ends")); }}} {}

  void run() {
    loop_.on_signal([this](int signal) { leave(signal); });
    loop_.every(std::chrono::milliseconds{500}, [this] { watch_engine(); });
    Form opening = Form{}.add("op", options_.source.empty() ? "transcript" : "open").add("source", options_.source);
    for (const Setting& setting : options_.settings) opening.add("set", setting.text());
    link_.ask(opening, [this](const std::string&, const Error* error) {
      if (error != nullptr) return end(*error);
      is_ready_ = true;
      options_.ready(fmt::format("http://127.0.0.1:{}/?token={}", port_, token_));
    });
    loop_.run();
    if (failure_) throw Error{*failure_};
  }

private:
  void end(const Error& error) {
    failure_ = error;
    loop_.stop();
  }

  void leave(int signal) {
    const Error unsaved{Status::interrupted,
                        is_ready_ ? "Interrupted again, so what was unsaved is lost" : "Interrupted"};
    if (!is_ready_ || (is_leaving_ && signal != SIGHUP)) return end(unsaved);
    if (std::exchange(is_leaving_, true)) return;
    save_and_end();
  }

  void save_and_end() {
    link_.ask(Form{}.add("op", "quit"), [this](const std::string&, const Error* error) {
      if (error == nullptr) return loop_.stop();
      if (error->status() == Status::model_failed) return save_and_end(); // the standby can
      // Ending now would lose the games.
      is_leaving_ = false;
      fmt::print(
          stderr,
          "{}\nThe workbench goes on, so that nothing is lost. Mend that and press Ctrl-C, or end it with Ctrl-\\\n",
          printable(error->what()));
    });
  }

  void watch_engine() {
    const bool is_busy = link_.silence() > patience;
    if (is_busy && is_leaving_ && !link_.is_at_last_request()) link_.interrupt();
    if (!is_busy && !was_busy_) return;
    was_busy_ = is_busy;
    const Json busy = Json::object({{"who", link_.who_is_at_work()}, {"seconds", std::floor(link_.silence().count())}});
    tell_all(Json::object({{"busy", is_busy ? busy : Json{}}}).compact());
  }

  void told(Tidings kind, const std::string& text) {
    if (kind == Tidings::question) findings_.start(Form{text});
    if (kind == Tidings::download) downloads_.insert(Form{text}.text("path"));
    if (kind == Tidings::state) tell_all(state_ = fmt::format(R"({{"state":{}}})", text));
  }

  void recovered(const std::string& sentence) {
    if (is_ready_) fmt::print(stderr, "{}\n", printable(sentence));
    tell_all(Json::object({{"incident", sentence}}).compact());
  }

  void tell_all(const std::string& text) {
    std::erase_if(peers_, [](const std::weak_ptr<Peer>& peer) { return peer.expired(); });
    for (const std::weak_ptr<Peer>& peer : peers_)
      if (const std::shared_ptr<Peer> open = peer.lock()) open->send(text);
  }

  /// A page from elsewhere may send requests here, even under a name of its own that leads to this machine.
  std::optional<WebResponse> refuse_strangers(const WebRequest& request, const Form& query) const {
    const Names hosts{fmt::format("127.0.0.1:{}", port_), fmt::format("localhost:{}", port_)};
    if (!contains(hosts, request.host)) return refusal(403, "The workbench answers only to " + hosts[0]);
    if ((request.wants_socket || !request.origin.empty()) && request.origin != "http://" + request.host)
      return refusal(403, "The workbench answers only its own page");
    if (!is_same_secret(query.text("token"), token_))
      return refusal(403, "This address lacks the token. Open the one that `clashlab serve` printed.");
    return {};
  }

  WebResponse answer(const WebRequest& request) override {
    const std::size_t mark = request.target.find('?');
    const std::string path = request.target.substr(0, mark);
    const Form query{mark == std::string::npos ? "" : request.target.substr(mark + 1)};
    if (std::optional<WebResponse> refused = refuse_strangers(request, query)) return *refused;
    try {
      if (path == "/socket" && request.wants_socket) return {WebResponse::open_socket, "", ""};
      if (path == "/")
        return response(200, "text/html; charset=utf-8",
                        report::page_text(web::workbench, "workbench", "Workbench", Json::object()));
      if (path == "/report") return report_page(query.whole("finding"));
      if (path == "/download" && downloads_.contains(query.text("path")))
        return file(query.text("path"), "application/octet-stream");
      return refusal(404, "There is nothing at this address");
    } catch (const Error& error) {
      return refusal(404, error.what());
    }
  }

  WebResponse file(const fs::path& path, const char* type) const {
    fence_.check(path, FileUse::reading);
    return response(200, type, read_file(path, most_download_bytes));
  }

  /// In a sandbox, so that it is not of the workbench's origin.
  WebResponse report_page(int finding) const {
    const fs::path path = findings_.report_of(finding);
    if (path.empty()) throw bad_input("that finding has no report");
    WebResponse page = file(path, "text/html; charset=utf-8");
    page.headers.emplace_back("Content-Security-Policy", "sandbox allow-scripts");
    return page;
  }

  void joined(const std::shared_ptr<Peer>& peer) override {
    peers_.push_back(peer);
    if (!state_.empty()) peer->send(state_);
    for (const Json& finding : findings_.all()) peer->send(Json::object({{"finding", finding}}).compact());
  }

  void heard(const std::shared_ptr<Peer>& peer, std::string text) override {
    const Form request{text};
    const auto reply = [weak = std::weak_ptr{peer}, id = Json{request.text("id")}.compact()](const std::string& json,
                                                                                             const Error* error) {
      const std::shared_ptr<Peer> open = weak.lock();
      if (!open) return;
      open->send(fmt::format(R"({{"id":{},"{}":{}}})", id, error != nullptr ? "error" : "result",
                             error != nullptr ? Json{error->what()}.compact() : json));
    };
    const std::string operation = request.text("op");
    try {
      if (operation == "quit" || is_leaving_) throw bad_input("the workbench ends by Ctrl-C at its terminal");
      if (operation != "stop" && operation != "cancel") return link_.ask(request, reply);
      if (operation == "cancel") findings_.cancel(request.whole("finding"));
      if (operation == "stop" && link_.silence() > patience) link_.interrupt();
      reply("{}", nullptr);
    } catch (const Error& error) {
      reply("", &error);
    }
  }

  static constexpr std::size_t most_download_bytes = std::size_t{2} << 30;

  const ServerOptions& options_;
  Loop loop_;
  std::string token_ = random_token();
  Fence fence_{{}};
  int port_;
  EngineLink link_;
  Findings findings_{loop_, [this](const Json& finding) { tell_all(Json::object({{"finding", finding}}).compact()); }};
  std::vector<std::weak_ptr<Peer>> peers_;
  std::set<std::string> downloads_; // the only files that the page may have, beside reports
  std::string state_;
  std::optional<Error> failure_;
  bool is_ready_ = false;
  bool is_leaving_ = false;
  bool was_busy_ = false;
};

} // namespace

void run_server(const ServerOptions& options) {
  options.session(); // a bad flag is refused here, and not in the engine
  Server{options, start_engine(options.session)}.run();
}

} // namespace clashlab::serve
