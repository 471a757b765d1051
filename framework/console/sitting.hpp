// Answers requests. It knows no terminal, so the console, a pipe of JSON and the library all share it.
#pragma once

#include "console/request.hpp"
#include "session/timeline.hpp"

namespace clashlab {

class Sitting {
public:
  explicit Sitting(Timeline history) : timeline{std::move(history)} {}

  Request parse(const Line& line) { return parse_request(line, session().world().aliases); }
  /// Returns what it has to say.
  std::string answer(const Request& request);
  Session& session() { return timeline.session(); }

  Timeline timeline;
  /// Asked between turns; true ends a `step`, an `until` or a `why`.
  std::function<bool()> interrupted = [] { return false; };
  /// Told of each expectation as it fails.
  std::function<void(const std::string& message)> failed = [](const std::string&) {};

private:
  std::string play(int most, const std::function<bool()>& done);

  std::string answer_to(const Command& command) { return timeline.command(command); }
  std::string answer_to(const requests::Step& step);
  std::string answer_to(const requests::Until& until);
  std::string answer_to(const requests::Undo& undo);
  std::string answer_to(const requests::Rewind& rewind);
  std::string answer_to(const requests::Why& why);
  std::string answer_to(const requests::Write& write);
  static std::string answer_to(const requests::Help& help);
  static std::string answer_to(const requests::Quit&) { return ""; }

  Names written_;
};

} // namespace clashlab
