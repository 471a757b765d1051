// Lines from the person at the console, with history and completion, or from a pipe.
#pragma once

#include <functional>

#include "scenario/scenario.hpp"

namespace clashlab {

class Terminal {
public:
  /// Given the words before the cursor's, what that one could be.
  using Completer = std::function<Names(const Names& before)>;

  explicit Terminal(Completer completer);
  ~Terminal();

  bool interactive() const { return interactive_; }
  /// Nothing at the end of the input. A pipe is shown the prompt only if it is a `question`.
  std::optional<Line> read(const std::string& prompt, bool question = false);

private:
  bool interactive_;
  Place place_;
};

} // namespace clashlab
