// `edit` with no value: a walk through a row's fields, or through a group of parameters.
#pragma once

#include "session/commands.hpp"

namespace clashlab {

struct Question {
  std::string name;
  std::string doc;
  std::string range;
  std::string value;
  std::string command;  ///< to which the answer is added
  bool is_word = false; ///< the answer must be one word of the command
};

/// None if the line is an edit with its value.
std::vector<Question> questions_for(Session& session, const Line& edit);

/// What the next word of a command could be.
Names completions(Session& session, const Names& before);

} // namespace clashlab
