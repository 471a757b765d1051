// One connection. It takes a line at a time, at a bounded rate, and only while the caller keeps up with the answers.
#pragma once

#include <optional>

#include "dialin/lines.hpp"
#include "net/network.hpp"

namespace clashlab::dialin {

using Clock = std::chrono::steady_clock;

class Call : public std::enable_shared_from_this<Call> {
public:
  using Answer = std::function<void(const std::string& line)>;

  /// `prompt` is called whenever no question is open, and must ask one or hang up.
  Call(Loop& loop, std::unique_ptr<Wire> wire, std::function<void(Call&)> prompt);

  /// Whatever the text holds, it arrives as plain lines.
  void say(std::string_view text);
  /// An Error that `answer` throws is said, and the call goes on.
  void ask(std::string_view question, Answer answer);
  void hang_up(std::string_view why);
  /// Takes no line until `resume`. If it `can_be_broken`, an empty line resumes it too.
  void hold(bool can_be_broken);
  void resume(const std::function<void()>& work);
  /// Takes a line if it can. To be called often.
  void pump();

  bool is_over() const { return wire_ == nullptr; }
  bool awaits_turn() const { return held_ && can_be_broken_; }

  const std::string address;
  const Clock::time_point begun = Clock::now();
  Clock::time_point last_heard = begun;
  Clock::time_point charged_to = begun;
  std::optional<int> account;
  int tries = 0;
  Names announced;

private:
  bool may_take_line();
  void take_line();
  void listen();

  Loop& loop_;
  std::unique_ptr<Wire> wire_;
  std::function<void(Call&)> prompt_;
  LineReader reader_;
  Answer answer_;
  std::string question_;
  double credit_;
  Clock::time_point credited_at_ = begun;
  bool held_ = false;
  bool can_be_broken_ = false;
  bool listening_ = false;
  bool ended_ = false;
  bool pump_is_due_ = false;
};

/// A message as a sentence, with its line end.
std::string as_sentence(std::string_view message);

} // namespace clashlab::dialin
