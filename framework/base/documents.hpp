// The YAML of models' data files. The latest are remembered, since every copy of a game and every run of an experiment
// constructs its models from the same.
#pragma once

#include "base/kept_files.hpp"

namespace clashlab {

std::shared_ptr<const Node> document_in(const Files::Opened& file);

/// Those that were parsed here, for a worker to hand to the process that forks the next.
std::string packed_documents();
void remember_documents(std::string packed);

} // namespace clashlab
