#include "serve/engine_link.hpp"

#include <csignal>
#include <cstring>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace clashlab::serve {

EngineLink::EngineLink(Loop& loop, EngineProcess engine, Listener listener)
    : engine_{engine}, listener_{std::move(listener)} {
  loop.read_lines(
      dup(engine.socket), [this](const std::string& line) { hear(line); }, listener_.lost);
}

/// The engine and its standby end with this process.
EngineLink::~EngineLink() { close(engine_.socket); }

void EngineLink::ask(const Form& request, Reply reply) {
  if (waiting_.size() >= most_waiting && request.text("op") != "quit") {
    const Error refusal = bad_input("the game is busy, and {} requests are waiting for it", most_waiting);
    return reply("", &refusal);
  }
  ++requests_;
  waiting_.push_back({requests_, fmt::format("{} {}\n", requests_, request.encoded()), std::move(reply)});
  if (waiting_.size() == 1) send_next();
}

/// One request fits the socket's buffer, so this never waits.
void EngineLink::send_next() const {
  const std::string& line = waiting_.front().line;
  send(engine_.socket, line.data(), line.size(), MSG_NOSIGNAL);
}

void EngineLink::finish(const std::string& json, const Error* error) {
  if (waiting_.empty()) return;
  const Reply reply = std::move(waiting_.front().reply);
  waiting_.pop_front();
  if (!waiting_.empty()) send_next();
  reply(json, error);
}

void EngineLink::hear(std::string_view line) {
  if (line.size() < 2 || line.back() != end_of_tidings) return;
  heard_at_ = std::chrono::steady_clock::now();
  const auto kind = static_cast<Tidings>(line[0]);
  const std::string text{line.substr(1, line.size() - 2)};
  if (kind == Tidings::reply) {
    finish(text, nullptr);
  } else if (kind == Tidings::failure) {
    const Error error{static_cast<Status>(Form{text}.whole("status")), Form{text}.text("message")};
    finish("", &error);
  } else if (kind == Tidings::took_over) {
    replace_engine(Form{text});
  } else if (kind != Tidings::alive) {
    listener_.told(kind, text);
  }
}

void EngineLink::replace_engine(const Form& news) {
  int status = 0;
  waitpid(std::exchange(engine_.process, news.whole("process")), &status, 0);
  const std::string how = std::exchange(interrupted_, false) ? "was stopped"
                          : WIFSIGNALED(status)              ? fmt::format("crashed ({})", strsignal(WTERMSIG(status)))
                                                             : "ended its process";
  const Error error = model_failed("{} {}. The history so far is kept.", news.text("who"), how);
  listener_.recovered(error.what());
  // A request that the old engine had not read is the new one's to answer.
  if (!waiting_.empty() && waiting_.front().number <= news.whole("request_taken")) finish("", &error);
}

void EngineLink::interrupt() {
  interrupted_ = true;
  heard_at_ = std::chrono::steady_clock::now();
  kill(engine_.process, SIGKILL);
}

} // namespace clashlab::serve
