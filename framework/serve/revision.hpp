// What saving a file has changed in a game's models, as two values of one key, so that an experiment can compare them.
#pragma once

#include "session/session.hpp"

namespace clashlab::serve {

/// The models of a game, with their code and files as they were read.
struct Edition {
  explicit Edition(Session& session);

  struct Part {
    Node entry;  ///< in `models`
    Node values; ///< the same, with the defaults of its parameters
    std::uint64_t fingerprint = 0;
    std::shared_ptr<const SharedObject> library;
  };

  const Part* find(const std::string& slot) const;

  std::vector<Part> parts;
  Node setting; ///< all else that a history follows from
  Files files;
};

class Revision {
public:
  /// Null unless the two differ in one slot, and --vary can say how.
  static std::shared_ptr<const Revision> between(const Edition& before, const Edition& after);

  /// Copies the files of both sides into `folder`, and returns KEY=BEFORE,AFTER.
  std::string write_variation(const fs::path& folder) const;

private:
  struct Side {
    Node value;
    Files files;
    std::shared_ptr<const SharedObject> rebuilt = {};
  };

  static std::string write_side(const Side& side, const fs::path& folder);
  bool vary_model(const Edition::Part* before, const Edition::Part& after);
  bool vary_parameters(const Edition::Part& before, const Edition::Part& after, const Names& keys);

  std::string key_;
  std::array<Side, 2> sides_;
};

} // namespace clashlab::serve
