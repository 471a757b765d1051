#include "dialin/call.hpp"

#include "base/error.hpp"
#include "dialin/limits.hpp"

namespace clashlab::dialin {
namespace {

constexpr std::size_t most_unread_bytes = 64 << 10;

} // namespace

std::string as_sentence(std::string_view message) {
  std::string text{trimmed(message)};
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text + (text.ends_with('?') || text.ends_with('.') ? "\n" : ".\n");
}

Call::Call(Loop& loop, std::unique_ptr<Wire> wire, std::function<void(Call&)> prompt)
    : address{wire->address()}, loop_{loop}, wire_{std::move(wire)}, prompt_{std::move(prompt)},
      credit_{lines_at_once} {}

void Call::say(std::string_view text) {
  std::string bytes;
  for (const char letter : printable(text)) bytes.append(letter == '\n' ? "\r" : "") += letter;
  if (wire_ && !bytes.empty()) wire_->send(std::move(bytes));
}

void Call::ask(std::string_view question, Answer answer) {
  say(question);
  question_ = question;
  answer_ = std::move(answer);
}

void Call::hang_up(std::string_view why) {
  say(why);
  wire_.reset();
}

void Call::hold(bool can_be_broken) {
  held_ = true;
  can_be_broken_ = can_be_broken;
}

void Call::resume(const std::function<void()>& work) {
  if (is_over()) return;
  held_ = false;
  last_heard = Clock::now();
  try {
    try {
      work();
    } catch (const std::exception& error) {
      say(as_sentence(error.what()));
    }
    if (!is_over() && !held_ && !answer_) prompt_(*this);
  } catch (const std::exception& error) {
    hang_up(as_sentence(error.what()));
  }
  // Not at once, so that every other caller has a turn between two lines of this one.
  if (std::exchange(pump_is_due_, true)) return;
  loop_.soon([call = shared_from_this()] {
    call->pump_is_due_ = false;
    call->pump();
  });
}

bool Call::may_take_line() {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> passed = now - std::exchange(credited_at_, now);
  credit_ = std::min(lines_at_once, credit_ + lines_a_second * passed.count());
  const LineReader::Line& next = reader_.lines.front();
  const bool is_wanted = !held_ || (can_be_broken_ && next.text.empty());
  return is_wanted && credit_ >= 1 && wire_->unsent_bytes() < most_unread_bytes;
}

void Call::take_line() {
  credit_ -= 1;
  const LineReader::Line line = std::move(reader_.lines.front());
  reader_.lines.pop_front();
  resume([&] {
    if (line.too_long)
      return say(fmt::format("A line has at most {} bytes, so that one is dropped.\n{}", longest_line,
                             answer_ ? question_ : ""));
    if (const Answer answer = std::exchange(answer_, nullptr)) answer(line.text);
  });
}

void Call::listen() {
  if (std::exchange(listening_, true)) return;
  wire_->receive([weak = weak_from_this()](std::string_view bytes) {
    const std::shared_ptr<Call> call = weak.lock();
    if (!call) return;
    call->listening_ = false;
    call->ended_ = bytes.empty();
    call->reader_.feed(bytes);
    call->pump();
  });
}

void Call::pump() {
  if (is_over() || pump_is_due_) return;
  if (!reader_.lines.empty()) return may_take_line() ? take_line() : void();
  if (!ended_) return listen();
  if (!held_ || can_be_broken_) hang_up("");
}

} // namespace clashlab::dialin
