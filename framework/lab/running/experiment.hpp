// What an experiment is to do, from flags or from a YAML file.
#pragma once

#include "session/session.hpp"

namespace clashlab::lab {

/// One --vary: a list of values, or a range.
struct Variation {
  std::string key;
  Place place;
  std::vector<Node> values;
  double low = 0;
  double high = 0;
  bool whole = false;

  /// "K=A,B" or "K=LO..HI".
  static Variation parse(const std::string& text, const Place& place);
  static Variation of(const Node& entry);

  bool is_range() const { return values.empty(); }
  /// The value that lies `share` of the way along, from 0 to 1.
  Setting at(double share) const;
  /// Its values, or the ends of its range.
  std::vector<Setting> corners() const;
};

struct Target {
  std::string metric;
  double value = 0;
  Place place;

  static Target parse(const std::string& text, const Place& place);
};

struct Experiment {
  std::string command; ///< compare, sweep or tune
  std::string scenario;
  std::string from; ///< a save
  std::vector<Setting> settings;
  std::vector<Variation> variations;
  std::vector<Target> targets;
  int seeds = 0;
  int samples = 0;
  int budget = 30;
  double tolerance = 0.05;

  /// `name` is an experiment's file or bundled name, or else a scenario's.
  Experiment(std::string kind, const std::string& name);
  /// Replaces one with the same key.
  void vary(Variation variation);
  /// What does not suit the command is bad input.
  void check() const;
};

} // namespace clashlab::lab
