#include "console/console.hpp"

#include <deque>

#include "base/interrupt.hpp"
#include "console/terminal.hpp"
#include "console/walk.hpp"
#include "history/history.hpp"

namespace clashlab {
namespace {

constexpr std::size_t most_undos = 100;
constexpr int longest_wait = 10'000;

std::string help_text(Words& words) {
  if (!words.done()) {
    const DeityCommand& command = deity_command(words.next("").text);
    return fmt::format("{}\n  {}\n", command.usage, command.help);
  }
  std::vector<Names> lines;
  for (const DeityCommand& command : deity_commands()) lines.push_back({command.usage, command.help});
  return aligned(lines) +
         "\nA ROW is an id, a name (quoted if it has spaces), X,Y, X,Y..X,Y or *. A ROW or VALUE in ( ) is Lua.\n"
         "  examine civ Rome\n  edit square 10,12 pop 50\n  add event kind=famine square=10,12\n  until civ(\"Rome\").at_war\n";
}

class Console {
public:
  explicit Console(std::unique_ptr<Session> session)
      : session_{std::move(session)},
        terminal_{[this](const Names& before) { return completions(*session_, before); }} {}

  Status run() {
    if (terminal_.interactive())
      fmt::print("{}, turn {}. Type help for the commands; Tab completes.\n", printable(session_->scenario().name),
                 session_->turn());
    while (const std::optional<Line> line = terminal_.read(fmt::format("deity {}> ", session_->turn()))) {
      if (line->text == "quit" || line->text == "exit") break;
      if (line->text.empty() || line->text.starts_with('#')) continue;
      try {
        at_place(line->place, [&] { obey(*line); });
      } catch (const Error& error) {
        report(error.what(), error.status());
      }
      if (worst_ == Status::interrupted && !terminal_.interactive()) break;
    }
    return terminal_.interactive() ? Status::done : worst_;
  }

private:
  void report(std::string_view message, Status status) {
    if (message.starts_with("console: ")) message.remove_prefix(9);
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(message));
    worst_ = std::max(worst_, status);
  }

  void obey(const Line& line) {
    Words words{line.text};
    const DeityCommand& command = deity_command(words.next("a command").text);
    const std::string_view name = command.name;
    if (name == "help") return fmt::print("{}", help_text(words));
    if (name == "why") return why(words);
    if (name == "undo") return undo(words);
    if (name == "write") return write(words);
    if (name == "step") return step(words);
    if (name == "until") return until(words.rest("the condition"), line.place);
    if (name == "stop" || name == "quit") throw bad_input("to leave, type quit alone");
    if (name == "edit")
      if (const std::vector<Question> questions = questions_for(*session_, line); !questions.empty())
        return walk(questions);
    if (command.changes) remember();
    fmt::print("{}", command.changes ? attempt(line, undos_.back()) : session_->command(line));
  }

  void remember() {
    if (undos_.size() == most_undos) undos_.pop_front();
    undos_.push_back(session_->checkpoint());
  }

  void restore(const Archive& checkpoint) { session_ = std::make_unique<Session>(checkpoint, session_->options()); }

  /// A command that fails leaves no trace, even if a model failed halfway through answering it.
  std::string attempt(const Line& line, const Archive& before) {
    try {
      return session_->command(line);
    } catch (const Error&) {
      restore(before);
      if (&before == &undos_.back()) undos_.pop_back();
      throw;
    }
  }

  void undo(const Words& words) {
    words.finish();
    if (undos_.empty()) throw bad_input("there is nothing to undo");
    restore(undos_.back());
    undos_.pop_back();
    fmt::print("Undone; it is turn {}\n", session_->turn());
  }

  void walk(const std::vector<Question>& questions) {
    remember();
    const std::size_t entries = session_->scenario().script.size();
    fmt::print("Return keeps a value, and a lone . ends the walk.\n");
    for (const Question& question : questions) {
      fmt::print("{}: {}{}\n", question.name, printable(question.doc),
                 question.range.empty() ? "" : " (" + question.range + ")");
      if (!ask(question)) break;
    }
    if (session_->scenario().script.size() == entries) undos_.pop_back(); // it changed nothing
  }

  bool ask(const Question& question) {
    while (const std::optional<Line> answer =
               terminal_.read(fmt::format("  {} [{}]: ", question.name, printable(question.value)), true)) {
      if (answer->text.empty() || answer->text == ".") return answer->text.empty();
      const bool as_typed = !question.is_word || answer->text.find_first_of("(\"") == 0;
      try {
        attempt({question.command + (as_typed ? answer->text : as_word(answer->text)), answer->place},
                session_->checkpoint());
        return true;
      } catch (const Error& error) {
        report(error.what(), Status::done);
      }
    }
    return false;
  }

  /// Plays up to `most` turns, and says whether `done` came true. If a turn fails, the game stays at the one before.
  bool play(int most, const std::function<bool()>& done) {
    remember();
    const Interrupt interrupt;
    const std::vector<Session::Outcome> before = session_->outcomes();
    int played = 0;
    try {
      for (; played < most && !interrupt && !done() && (played == 0 || !session_->stopped()); ++played)
        session_->play_turn();
    } catch (const Error&) {
      restore(undos_.back());
      if (played == 0) undos_.pop_back();
      for (; played > 0; --played) session_->play_turn();
      throw;
    }
    for (std::size_t at = 0; at < before.size(); ++at)
      if (const std::string& message = session_->outcomes()[at].message; message != before[at].message)
        report(message, Status::check_failed);
    fmt::print("Turn {}{}\n", session_->turn(),
               interrupt             ? ", interrupted"
               : session_->stopped() ? ", where the script stops"
                                     : "");
    if (interrupt) worst_ = Status::interrupted;
    return played < most || done();
  }

  void step(Words& words) {
    const int turns = words.done() ? 1 : whole_in(words.next("").text, "the number of turns", 0, 1e9);
    words.finish();
    play(turns, [] { return false; });
  }

  void until(const std::string& text, const Place& place) {
    const lua::Expression condition{text, place};
    session_->lua().check(condition);
    if (!play(longest_wait, [&] { return session_->lua().holds(condition); }))
      throw Error{Status::check_failed,
                  fmt::format("that has not come true in {} turns; undo goes back", longest_wait)};
  }

  void why(Words& words) {
    const std::string table = words.next("the table").text;
    const std::string row = session_->world().table(table).spec.name == "world" ? "" : words.next("the row").text;
    const std::string field = words.next("the field").text;
    if (words.peek().text.starts_with("--turn") && words.peek().key.empty()) words.next("");
    const std::optional<TurnRange> turns =
        words.done() ? std::nullopt : std::optional{TurnRange::parse(words.next("").text, "the turn")};
    words.finish();
    const Interrupt interrupt; // one Ctrl-C during the replay must not lose the sitting
    fmt::print("{}", trace_changes(session_->checkpoint(), session_->options(), table, row, field, turns).text());
  }

  void write(Words& words) {
    const fs::path path = words.next("the path").text;
    words.finish();
    if (fs::exists(path) && !contains(written_, path.string()))
      throw bad_input("{} is there already, so it is left alone", path.string());
    session_->write_scenario(path, path.stem().string() + "-files");
    written_.push_back(path);
    fmt::print("Wrote {}, which plays to turn {}\n", path.string(), session_->turn());
  }

  std::unique_ptr<Session> session_;
  Terminal terminal_;
  std::deque<Archive> undos_;
  Names written_;
  Status worst_ = Status::done;
};

} // namespace

Status run_console(std::unique_ptr<Session> session) { return Console{std::move(session)}.run(); }

} // namespace clashlab
