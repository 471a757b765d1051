#include "console/console.hpp"

#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "console/sitting.hpp"
#include "console/terminal.hpp"
#include "console/walk.hpp"

namespace clashlab {
namespace {

/// What a line may have brought from a page or a word processor, and its complaint would not show.
const char* pasting_hint(const std::string& line) {
  const auto has = [&](const char* letter) { return line.find(letter) != std::string::npos; };
  return has("\u00a0")                    ? " (the line has a no-break space; type a plain one)"
         : has("\u201c") || has("\u2018") ? " (the line has curly quotes; type plain ones)"
                                          : "";
}

/// Where the answers to one command go.
class Replies {
public:
  explicit Replies(bool json) : json_{json} {}

  void say(const std::string& text) { json_ ? void(output_ += text) : fmt::print("{}", text); }
  void expectation_failed(const std::string& message) { json_ ? failed_.push_back(message) : complain(message); }
  void error(const std::string& message, Status status) {
    json_ ? void(error_.emplace(status, message)) : complain(message);
  }

  void end(int turn) {
    if (!json_) return;
    Json reply = Json::object({{"ok", !error_}, {"turn", turn}});
    if (error_) reply.set("error", error_->what()).set("status", static_cast<int>(error_->status()));
    if (!error_) reply.set("output", std::exchange(output_, ""));
    if (!failed_.empty()) reply.set("failed", std::exchange(failed_, {}));
    fmt::print("{}\n", trimmed(reply.compact()));
    error_.reset();
  }

private:
  static void complain(const std::string& message) {
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(message));
  }

  bool json_;
  std::string output_;
  Names failed_;
  std::optional<Error> error_;
};

class Console {
public:
  Console(std::unique_ptr<Session> session, Replies& replies, bool json)
      : sitting_{Timeline{std::move(session)}}, replies_{replies}, for_people_{!json},
        terminal_{for_people_, [this](const Names& before) { return completions(sitting_.session(), before); }} {
    sitting_.failed = [this](const std::string& message) {
      replies_.expectation_failed(message);
      worst_ = std::max(worst_, Status::check_failed);
    };
  }

  Status run() {
    if (terminal_.interactive())
      fmt::print("{}, turn {}. Type help for the commands; Tab completes.\n",
                 printable(sitting_.session().scenario().name), turn());
    while (const std::optional<Line> line = terminal_.read(fmt::format("deity {}> ", turn()))) {
      if (is_blank(*line)) continue;
      bool goes_on = true;
      try {
        goes_on = at_place(line->place, [&] { return obey(*line); });
      } catch (const Error& error) {
        report(error.status() == Status::bad_input ? error.with(pasting_hint(line->text)) : error, line->place);
        worst_ = std::max(worst_, error.status());
      }
      replies_.end(turn());
      if (!goes_on || (worst_ == Status::interrupted && !terminal_.interactive())) break;
    }
    return terminal_.interactive() ? Status::done : worst_;
  }

private:
  int turn() { return sitting_.session().turn(); }

  void report(const Error& error, const Place& here) {
    replies_.error(terminal_.interactive() ? error.seen_from(here) : error.what(), error.status());
  }

  /// False if it is time to leave.
  bool obey(const Line& line) {
    const Request request = sitting_.parse(line);
    const Command* command = std::get_if<Command>(&request);
    if (command == nullptr) return answer_until_interrupted(request);
    if (command->as<commands::Stop>() != nullptr) throw bad_input("to leave, type quit alone");
    const std::vector<Question> questions =
        for_people_ ? questions_for(sitting_.session(), *command) : std::vector<Question>{};
    questions.empty() ? replies_.say(sitting_.answer(request))
                      : sitting_.timeline.as_one_undo([&] { walk(questions); });
    return true;
  }

  /// One Ctrl-C during play or a replay must not lose the sitting.
  bool answer_until_interrupted(const Request& request) {
    const Interrupt interrupt;
    sitting_.interrupted = [&] { return static_cast<bool>(interrupt); };
    replies_.say(sitting_.answer(request));
    if (interrupt) worst_ = Status::interrupted;
    return !std::holds_alternative<requests::Quit>(request);
  }

  void walk(const std::vector<Question>& questions) {
    fmt::print("Return keeps a value, and a lone . ends the walk.\n");
    for (const Question& question : questions) {
      fmt::print("{}: {}{}\n", question.name, printable(question.doc),
                 question.range.empty() ? "" : " (" + question.range + ")");
      if (!ask(question)) break;
    }
  }

  bool ask(const Question& question) {
    while (const std::optional<Line> answer =
               terminal_.read(fmt::format("  {} [{}]: ", question.name, printable(question.value)), true)) {
      if (answer->text.empty() || answer->text == ".") return answer->text.empty();
      try {
        at_place(answer->place, [&] { sitting_.timeline.command({question.action(*answer), answer->place}); });
        return true;
      } catch (const Error& error) {
        report(error, answer->place);
      }
    }
    return false;
  }

  Sitting sitting_;
  Replies& replies_;
  bool for_people_;
  Terminal terminal_;
  Status worst_ = Status::done;
};

} // namespace

Status run_console(const OpenSession& open, SessionOptions options, bool json) {
  Replies replies{json};
  options.keep_log = true;
  options.catalog->loads_copies = true;
  options.print = [&](const std::string& text) { replies.say(text); };
  return Console{open(options), replies, json}.run();
}

} // namespace clashlab
