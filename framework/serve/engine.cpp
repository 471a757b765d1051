#include "serve/engine.hpp"

#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace clashlab::serve {
namespace {

using namespace std::chrono_literals;
using Clock = Branch::Clock;

constexpr auto time_between_states = 50ms;
constexpr auto time_between_looks = 150ms;
constexpr auto time_between_standbys = 5s;
constexpr auto time_for_a_quick_replay = 1s;
constexpr auto never = Clock::time_point::max();
constexpr int most_failures_in_a_row = 5;

Error system_failure(const char* what) { return bad_input("cannot {}: {}", what, std::strerror(errno)); }

/// A hung engine would otherwise outlive a server that was killed.
void die_with(pid_t server) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != server) _exit(0);
}

class Engine : private Observer {
public:
  Engine(const std::function<SessionOptions()>& options, int socket, Logbook& logbook)
      : workbench_{options, *this}, socket_{socket}, logbook_{logbook} {}

  [[noreturn]] void run() {
    for (;;) {
      tell_state();
      if (standby_is_stale_ || Clock::now() >= standby_owed_by_ ||
          (has_played_ && Clock::now() > forked_at_ + time_between_standbys))
        fork_standby();
      answer_requests();
      if (standby_is_stale_) continue;
      if (Clock::now() >= next_look_) reload_changed_files();
      if (!standby_is_stale_) advance();
    }
  }

private:
  void before(Slot* slot, Call) override {
    if (slot == nullptr) return;
    const std::string title = slot->title();
    logbook_.model_at_work.fill('\0');
    title.copy(logbook_.model_at_work.data(), logbook_.model_at_work.size() - 1);
    logbook_.turn_at_work = slot->world.turn();
  }

  void after(Slot*, Call) override { logbook_.model_at_work[0] = '\0'; }

  void tell(Tidings kind, const std::string& text) const {
    const std::string line = fmt::format("{}{}{}\n", static_cast<char>(kind), text, end_of_tidings);
    for (std::string_view rest = line; !rest.empty();) {
      const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) _exit(0);
      rest.remove_prefix(std::max<ssize_t>(sent, 0));
    }
  }

  void tell_state() {
    if (!state_is_stale_ && Clock::now() < next_state_) return;
    const bool is_news = state_is_stale_ || has_moved_;
    tell(is_news ? Tidings::state : Tidings::alive, is_news ? workbench_.state().compact() : "");
    state_is_stale_ = has_moved_ = false;
    next_state_ = Clock::now() + time_between_states;
  }

  Clock::time_point next_work() const {
    Clock::time_point next = has_moved_ ? std::min(next_look_, next_state_) : next_look_;
    for (const auto& [id, branch] : workbench_.branches) next = std::min(next, branch->due().value_or(next));
    return next;
  }

  /// A page asks one thing after another, and on a large map each would wait for a turn. So the engine lingers for the
  /// next. It answers for about as long as a turn takes, so that a busy page cannot hold up the game.
  void answer_requests() {
    if (!has_request(next_work())) return;
    const Clock::time_point enough = Clock::now() + turn_time_;
    const auto lingering = std::chrono::floor<std::chrono::milliseconds>(turn_time_ / 16);
    do {
      answer(read_request());
    } while (!standby_is_stale_ && Clock::now() < enough && has_request(Clock::now() + lingering));
  }

  bool has_request(Clock::time_point until) const {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now());
    pollfd server{socket_, POLLIN, 0};
    return poll(&server, 1, static_cast<int>(std::max(wait, 0ms).count())) > 0;
  }

  /// The server sends no more until it has the reply.
  std::string read_request() const {
    std::string line;
    std::array<char, 1 << 14> block{};
    while (!line.ends_with('\n')) {
      const ssize_t size = read(socket_, block.data(), block.size());
      if (size == 0 || (size < 0 && errno != EINTR)) _exit(0);
      line.append(block.data(), std::max<ssize_t>(size, 0));
    }
    return line;
  }

  void answer(const std::string& line) {
    const std::size_t space = line.find(' ');
    const Form request{line.substr(space + 1)};
    logbook_.request_taken = std::stoi(line.substr(0, space));
    logbook_.model_at_work[0] = '\0';
    const bool acts = !Workbench::only_reads(request);
    if (acts && standby_owed_by_ != never && fork_standby()) return;
    const int branch = static_cast<int>(parse_number(request.text("branch")).value_or(0));
    if (acts) logbook_.branch_at_work = branch;
    const auto [kind, text] = reply_to(request);
    logbook_.branch_at_work = 0;
    // The page is to see the new state by the time it has its reply.
    state_is_stale_ = state_is_stale_ || acts;
    tell_state();
    tell(kind, text);
    logbook_.failures_in_a_row = 0;
    if (acts && !workbench_.has_only_shown()) renew_standby(request.text("op") == "dial" && is_replaying_alone(branch));
  }

  std::ptrdiff_t games_at_work() const {
    return std::ranges::count_if(workbench_.branches, [](const auto& each) { return each.second->due().has_value(); });
  }

  bool is_replaying_alone(int id) const {
    const auto found = workbench_.branches.find(id);
    return found != workbench_.branches.end() && found->second->replaying_to() && !found->second->playing() &&
           games_at_work() == 1;
  }

  /// A fork, and the pages that must be copied after it, would hold up a dial's replay and the page's drawing of it.
  /// It can wait while nothing else plays: a replay that crashes is to be taken back, as the old standby does.
  void renew_standby(bool can_wait) {
    standby_is_stale_ = !can_wait;
    standby_owed_by_ = std::min(standby_owed_by_, Clock::now() + time_for_a_quick_replay);
  }

  std::pair<Tidings, std::string> reply_to(const Form& request) {
    const auto failure = [](Status status, const char* message) {
      return std::pair{
          Tidings::failure,
          Form{}.add("status", std::to_string(static_cast<int>(status))).add("message", message).encoded()};
    };
    try {
      const Workbench::Answer answer = workbench_.answer(request);
      if (!answer.download.empty()) tell(Tidings::download, Form{}.add("path", answer.download).encoded());
      if (answer.question) {
        Form job = Form{}.add("title", answer.question->title).add("report", answer.question->report);
        for (const std::string& word : answer.question->words) job.add("word", word);
        tell(Tidings::question, job.encoded());
      }
      return {Tidings::reply, answer.result.compact()};
    } catch (const Error& error) {
      return failure(error.status(), error.what());
    } catch (const fs::filesystem_error& error) {
      return failure(Status::bad_input, error.what());
    }
  }

  void reload_changed_files() {
    next_look_ = Clock::now() + time_between_looks;
    for (const auto& [id, paths] : workbench_.changed_files()) {
      if (fork_standby()) return; // which knows that these files have been tried
      logbook_.failures_in_a_row = 0;
      workbench_.reload(id, paths);
      standby_is_stale_ = state_is_stale_ = true;
    }
  }

  void advance() {
    std::size_t place = 0;
    for (const auto& each : workbench_.branches) {
      Branch& branch = *each.second;
      std::atomic<int>& reached = logbook_.turns_reached.at(place++);
      if (branch.due().value_or(Clock::time_point::max()) > Clock::now()) continue;
      const bool was_replaying = branch.replaying_to().has_value();
      logbook_.branch_at_work = each.first;
      const bool standby_knows = standby_owed_by_ == never; // this history
      const Clock::time_point began = Clock::now();
      const int first = branch.turn();
      branch.advance([&] {
        if (standby_knows) reached = branch.session().turn();
        return Clock::now() >= next_state_ || has_request({});
      });
      if (standby_knows) reached = branch.turn();
      turn_time_ = std::min<Clock::duration>((Clock::now() - began) / std::max(1, branch.turn() - first), 1s);
      logbook_.branch_at_work = 0;
      has_moved_ = has_played_ = true;
      state_is_stale_ = state_is_stale_ || !branch.due();
      if (was_replaying && !branch.replaying_to()) renew_standby(games_at_work() == 0);
      if (standby_is_stale_) return;
    }
  }

  /// Returns true in a standby that has taken over.
  bool fork_standby() {
    standby_is_stale_ = has_played_ = false;
    standby_owed_by_ = never;
    forked_at_ = Clock::now();
    std::size_t place = 0;
    for (const auto& [id, branch] : workbench_.branches) logbook_.turns_reached.at(place++) = branch->turn();
    if (standby_ > 0) kill(standby_, SIGKILL);
    if (lifeline_ >= 0) close(lifeline_);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw system_failure("make a pipe");
    const pid_t engine = getpid();
    standby_ = fork(); // if there is no memory for one, the game goes on without
    close(ends[standby_ == 0 ? 1 : 0]);
    lifeline_ = ends[1];
    if (standby_ != 0) return false;
    char nothing = 0;
    while (read(ends[0], &nothing, 1) < 0 && errno == EINTR) {
    }
    close(ends[0]);
    while (getppid() == engine) std::this_thread::sleep_for(1ms);
    take_over();
    return true;
  }

  void take_over() {
    die_with(server_);
    lifeline_ = -1;
    if (++logbook_.failures_in_a_row > most_failures_in_a_row) _exit(static_cast<int>(Status::model_failed));
    const int to_blame = logbook_.branch_at_work.exchange(0);
    const std::vector<int> reached{logbook_.turns_reached.begin(), logbook_.turns_reached.end()};
    send(socket_, "\n", 1, MSG_NOSIGNAL);
    tell(Tidings::took_over, Form{}
                                 .add("process", std::to_string(getpid()))
                                 .add("who", logbook_.who_is_at_work())
                                 .add("request_taken", std::to_string(logbook_.request_taken))
                                 .encoded());
    logbook_.model_at_work[0] = '\0';
    std::size_t place = 0;
    for (const auto& [id, branch] : workbench_.branches) branch->recover(reached.at(place++), id == to_blame);
    state_is_stale_ = true;
    fork_standby();
  }

  Workbench workbench_;
  int socket_;
  Logbook& logbook_;
  pid_t server_ = getppid();
  pid_t standby_ = 0;
  int lifeline_ = -1; // a pipe whose end tells the standby that this process has died
  bool standby_is_stale_ = true;
  bool state_is_stale_ = true;
  bool has_played_ = false; // since the last standby
  bool has_moved_ = false;  // since the last state
  Clock::duration turn_time_{};
  Clock::time_point forked_at_;
  Clock::time_point standby_owed_by_ = never;
  Clock::time_point next_state_;
  Clock::time_point next_look_;
};

} // namespace

std::string Logbook::who_is_at_work() const {
  const std::string model{model_at_work.data(), strnlen(model_at_work.data(), model_at_work.size())};
  return model.empty() ? "The game" : fmt::format("In turn {}, {}", turn_at_work.load(), model);
}

EngineProcess start_engine(const std::function<SessionOptions()>& options) {
  void* shared = mmap(nullptr, sizeof(Logbook), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  std::array<int, 2> ends{};
  if (shared == MAP_FAILED || socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
    throw system_failure("start the engine");
  auto* logbook = new (shared) Logbook{};
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t server = getpid();
  const pid_t engine = fork();
  if (engine < 0) throw system_failure("start the engine");
  close(ends[engine == 0 ? 0 : 1]);
  if (engine != 0) return {engine, ends[0], logbook};
  die_with(server);
  // Ctrl-C is the server's to answer. Ignoring SIGCHLD clears away each standby that is dismissed.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGCHLD, SIGPIPE}) std::signal(signal, SIG_IGN);
  dup2(STDERR_FILENO, STDOUT_FILENO); // the first line there is the address
  try {
    Engine{options, ends[1], *logbook}.run();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", printable(error.what()));
  }
  _exit(static_cast<int>(Status::model_failed));
}

} // namespace clashlab::serve
