// A saved history, to visit at any turn and between any two slots.
#pragma once

#include <cmath>

#include "history/author.hpp"
#include "history/step_replay.hpp"
#include "session/patience.hpp"
#include "session/timeline.hpp"

namespace clashlab {

/// One cell, wherever its row may lie.
struct CellAddress {
  Link field;
  int element = 0;
  std::uint64_t key = 0;

  static CellAddress of(const FieldRef& part, int row) {
    return {Link::of(*part.column), part.element, part.column->table.keys[row]};
  }
  /// CLASH_NO_ROW if it is not in this world.
  int row_in(const World& world) const;
};

struct Reading {
  std::string shown = "nothing";
  double number = NAN; ///< if it is a quantity

  static Reading of(World& world, const CellAddress& cell);
  /// For what is no quantity, 1 or 0.
  double minus(const Reading& other) const;
};

class Past {
public:
  /// As a turn comes to a slot; with "", as it begins.
  struct Moment {
    int turn;
    std::string slot = {};
  };
  struct Change {
    Moment when;
    std::string model;
    bool in_step; ///< and not by an edit, or as a row was set up
    Reading before;
    Reading after;
  };

  Past(const SavedGame& saved, const SessionOptions& options, int last_turn, Patience patience);

  /// Makes the replay's world and models those of that moment. Turn 0 stands for its end.
  void visit(const Moment& moment, StepReplay& replay);
  StepReplay new_replay() { return {origin_, timeline_.session().options()}; }
  /// Each call that changed the cell between two moments.
  std::vector<Change> changes(const CellAddress& cell, const Moment& from, const Moment& to);
  /// Who added the order of that key between turns.
  Author giver_of(std::uint64_t order) const;

private:
  struct Turn {
    Session::State start;
    std::map<std::string, WorldImage> images;
  };

  void go_to(int turn);

  Patience patience_;
  std::map<std::uint64_t, Author> people_; ///< by the key of each order that one of them gave
  Timeline timeline_;
  Session::State origin_;
  std::map<int, Turn> turns_;
};

} // namespace clashlab
