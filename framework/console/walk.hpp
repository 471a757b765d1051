// `edit` with no value: a walk through a row's fields, or through a group of parameters.
#pragma once

#include "session/session.hpp"

namespace clashlab {

struct Question {
  std::string name;
  std::string doc;
  std::string range;
  std::string value;
  std::function<Command::Action(const Line& answer)> action;
};

/// None unless the command is an edit without a value.
std::vector<Question> questions_for(Session& session, const Command& command);

/// What the next word of a command could be.
Names completions(Session& session, const Names& before);

} // namespace clashlab
