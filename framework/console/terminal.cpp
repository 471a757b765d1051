#include "console/terminal.hpp"

#include <clocale>
#include <cstring>
#include <unistd.h>

#include <editline/readline.h>

#include <clash/encoding.hpp>

#include "base/interrupt.hpp"
#include "session/words.hpp"

namespace clashlab {
namespace {

// libedit's callbacks carry no pointer of ours.
Terminal::Completer terminal_completer;
Names terminal_matches;

char* next_match(const char*, int state) {
  static std::size_t next = 0;
  if (state == 0) next = 0;
  return next < terminal_matches.size() ? strdup(terminal_matches[next++].c_str()) : nullptr;
}

char** complete(const char* typed, int start, int) {
  Names before;
  terminal_matches.clear();
  try {
    for (Words words{std::string_view{rl_line_buffer}.substr(0, start)}; !words.done();)
      before.push_back(words.next("").text);
    for (const std::string& word : terminal_completer(before))
      if (word.starts_with(typed)) terminal_matches.push_back(as_word(word));
  } catch (const Error&) {
    terminal_matches.clear(); // what came before makes no sense, so nothing can follow it
  }
  rl_attempted_completion_over = !before.empty() && (before[0] == "save" || before[0] == "write") ? 0 : 1;
  return rl_completion_matches(typed, next_match);
}

} // namespace

Terminal::Terminal(bool for_people, Completer completer)
    : interactive_{for_people && isatty(STDIN_FILENO) != 0},
      place_{Place::named(interactive_ ? "console" : "<stdin>")} {
  if (!interactive_) return;
  std::setlocale(LC_CTYPE, "");
  if (MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
  terminal_completer = std::move(completer);
  rl_attempted_completion_function = complete;
  static std::string breaks = " \t(";
  rl_basic_word_break_characters = breaks.data();
  using_history();
}

Terminal::~Terminal() { terminal_completer = nullptr; }

std::optional<Line> Terminal::read(const std::string& prompt, bool question) {
  std::fflush(stdout);
  std::string text;
  if (interactive_) {
    const Interrupt interrupt;     // Ctrl-C drops the line, not the game
    std::signal(SIGTERM, SIG_DFL); // but kill still ends it
    const std::unique_ptr<char, void (*)(void*)> typed{readline(prompt.c_str()), std::free};
    if (!typed) std::puts("");
    if (!typed && (question || !interrupt)) return std::nullopt;
    text = typed ? clash::decoded(typed.get()) : "";
    if (!question && !trimmed(text).empty()) add_history(text.c_str());
  } else {
    ++place_.line;
    std::optional<std::string> piped = at_place(place_, [&] { return piped_.next(); });
    if (!piped) return std::nullopt;
    text = std::move(*piped);
    if (question) fmt::print("{}{}\n", prompt, printable(trimmed(text)));
  }
  return Line{std::string{trimmed(text)}, place_};
}

} // namespace clashlab
