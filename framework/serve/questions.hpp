// Questions that take long. Each is a command of this program, so that the same words repeat it at a terminal.
#pragma once

#include "serve/branch.hpp"
#include "serve/form.hpp"

namespace clashlab::serve {

struct Question {
  std::string title;
  Names words;          ///< after "clashlab"
  fs::path report = {}; ///< that it will write
};

/// Each of these writes the files that its command needs.
Question ask_why(Branch& branch, const Form& asked);
Question ask_comparison(Branch& branch, const Form& asked);
Question ask_explanation(Branch& branch, const Form& asked);
Question ask_report(Branch& branch);

/// Whether the last change is one that they can ask about.
bool can_compare(const Branch& branch);
bool can_explain(const Branch& branch);

/// In the work folder; a game that has not moved since it was last saved is not saved again.
fs::path save_branch(Branch& branch);
/// The scenario names its files by their whole paths, so that it plays from wherever it is downloaded to.
fs::path write_branch(Branch& branch);
/// What a command needs so that it finds the libraries that this game plays with.
Names plugin_flags(Branch& branch);

} // namespace clashlab::serve
