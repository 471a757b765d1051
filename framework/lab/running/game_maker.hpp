// Sets up the game of any arm of an experiment: from its scenario, or from a moment of a saved history.
#pragma once

#include "lab/running/experiment.hpp"
#include "session/shared_maps.hpp"

namespace clashlab::lab {

struct Arm {
  std::vector<Setting> settings;
  std::optional<Line> tried = {}; ///< console commands, given once the game is set up
};

class GameMaker {
public:
  /// A save is rewound here, once for all the runs.
  GameMaker(const Experiment& experiment, std::shared_ptr<Catalog> catalog);

  /// With the experiment's settings and these.
  Node scenario(const std::vector<Setting>& own) const;
  /// With its models constructed, and the world of a new game still empty.
  std::unique_ptr<Session> construct(const Arm& arm) const;
  /// At the turn where the runs begin. Games that have the same map make it once, even in different workers.
  std::unique_ptr<Session> open(const Arm& arm) const;

  Catalog& catalog() const { return *options_.catalog; }
  /// What every run is to find in them, whatever happens to the disk.
  Files files;

private:
  std::vector<Setting> settings_with(const std::vector<Setting>& own) const;

  const Experiment& experiment_;
  SessionOptions options_;
  Node written_;
  std::optional<Session::State> past_;
  std::shared_ptr<SharedMaps> maps_ = std::make_shared<SharedMaps>();
};

/// The saved game, or the same at an earlier turn.
std::unique_ptr<Session> open_at(const std::string& save, std::optional<int> turn, const SessionOptions& options);
/// Gives commands, one on each line. One that changes nothing is bad input.
void try_commands(Session& session, const Line& lines);

} // namespace clashlab::lab
