// The contract suite that any model can be put through.
#pragma once

#include "lab/running/workers.hpp"
#include "session/session.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::kit {

struct VerifyOptions {
  std::string model;
  std::string slot;     ///< "" for the one that it is written for
  std::string scenario; ///< "" for a bundled one that suits it
  std::vector<Setting> settings;
  std::shared_ptr<Catalog> catalog;
  lab::Limits limits;
};

struct Verdict {
  struct Check {
    std::string name;
    std::string claim;
    Names faults = {};
  };

  std::string setting; ///< where it was played
  std::vector<Check> checks;
  Names idle_params; ///< those whose limits changed nothing
  Names notes;
  wiring::LooseEnds loose_ends = {};

  bool passed() const;
};

/// Each trial is a process of its own, so a model that crashes or hangs fails a check and no more.
Verdict verify(const VerifyOptions& options);

/// The functions of the C library that a plugin calls and whose last bit depends on the CPU.
Names cpu_dependent_imports(const fs::path& library);

} // namespace clashlab::kit
