// Lines from the person at the console, with history and completion, or from a pipe.
#pragma once

#include <functional>

#include "console/piped_lines.hpp"
#include "scenario/scenario.hpp"

namespace clashlab {

class Terminal {
public:
  /// Given the words before the cursor's, what that one could be.
  using Completer = std::function<Names(const Names& before)>;

  /// Only `for_people` does it prompt and edit lines, and then only if the input is a terminal.
  Terminal(bool for_people, Completer completer);
  ~Terminal();

  bool interactive() const { return interactive_; }
  /// Nothing at the end of the input. A pipe is shown the prompt only if it is a `question`.
  std::optional<Line> read(const std::string& prompt, bool question = false);

private:
  bool interactive_;
  PipedLines piped_;
  Place place_;
};

} // namespace clashlab
