// What an experiment is to do, from flags or from a YAML file.
#pragma once

#include "lab/running/plan.hpp"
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
  Kind kind;
  std::string scenario; ///< "" for the save's own
  std::string from;     ///< a save
  std::optional<int> rewind;
  std::vector<Setting> settings;
  std::vector<Variation> variations;
  std::optional<Variation> by;
  std::vector<Node> tries;
  Question question;
  Place metric_place;
  std::vector<Target> targets;
  int seeds = 0;
  bool until_decided = false;
  int most_seeds = 0;
  std::optional<Margin> margin;
  int samples = 0;
  int budget = 30;
  double tolerance = 0.05;

  /// `name` is an experiment's file or bundled name, or else a scenario's, or "".
  Experiment(Kind wanted, const std::string& name);
  /// Replaces one with the same key.
  void vary(Variation variation);
  /// A number, or "auto".
  void set_seeds(const Node& value);
  void set_turns_judged(const std::vector<Node>& turns);
  /// Once all is given: makes keys of `tries` and `by`, and fills in the question.
  /// What does not suit the command is bad input.
  Experiment& complete();

private:
  void complete_question();
  void check() const;
};

} // namespace clashlab::lab
