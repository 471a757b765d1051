// What one slot saw and did in a game, to try a model against with no other model present.
#pragma once

#include "history/history.hpp"

namespace clashlab {

/// Plays the session, which has not begun, and returns how many calls it recorded.
int record_tape(Session& session, const std::string& slot, const fs::path& path);

struct TapeResult {
  struct Field {
    Difference worst; ///< cells over all calls; the row and values are those of the first
    int first_turn = 0;
    int calls = 0;
  };

  std::string slot;
  std::string recorded_model;
  std::string model;
  int calls = 0;
  double recorded_seconds = 0;
  double seconds = 0;
  std::map<std::string, Field> fields;
  /// The recorded model's parameters that this one has too, but at their defaults.
  std::map<std::string, std::string> dropped;
  Names idle_inputs;   ///< what the model reads, and that held only defaults in every call
  Names absent_inputs; ///< the kinds that it takes and that never came, and its levers that were never set
};

/// Each call starts from the recorded world, so that differences do not snowball.
/// With no `use`, it is the recorded model, with its recorded parameters.
TapeResult replay_tape(const Archive& tape, const std::string& use, const std::vector<Setting>& settings,
                       const SessionOptions& options);

} // namespace clashlab
