// What became of each civ in a game, noted turn by turn. It rests on the standard fields and events alone.
#pragma once

#include <map>

#include "host/game.hpp"

namespace clashlab::cli {

class Chronicle {
public:
  static constexpr int nobody = -1;

  /// A civ in one turn.
  struct Moment {
    int turn = 0;
    double share = 0; ///< of all civs' people, or of their land in a game without people
    double area = 0;
  };
  struct Change {
    Moment from = {};
    Moment to = {};
  };
  struct Realm {
    std::string name;
    int parent = nobody;
    Moment first = {};
    Moment last = {}; ///< in which it lived
    Moment peak = {};
    Moment trough = {};
    Moment widest = {};
    Change rise = {};    ///< its greatest gain in share
    Change decline = {}; ///< its greatest loss of land
    std::optional<int> ended = {};
    int victor = nobody;
    std::vector<int> secessions = {}; ///< the turns in which land left it

    double land_lost() const { return decline.from.area - decline.to.area; }
  };
  struct Conquest {
    int turn = 0;
    int winner = nobody;
    int loser = nobody;
    double share = 0; ///< that it cost the loser
    bool of_province = false;
  };
  /// It begins with a declaration or a conquest, and ends with a peace.
  struct War {
    int turn = 0;
    int attacker = nobody;
    int defender = nobody;
    std::optional<std::string> declaration = {};
    std::vector<Conquest> conquests = {};
  };
  struct Lead {
    int realm = nobody;
    Moment taken = {};
  };

  /// Says whether the event is of those that a chronicle is made of.
  bool hear(const LoggedEvent& event);
  /// Call it where the game stands at first, and after each turn.
  void look(World& world);

  /// By name; the latest, if several have had it.
  int find(const std::string& name) const;
  bool is_founder(int realm) const { return realms[realm].first.turn == first_turn; }
  /// The living, the greatest first.
  std::vector<int> ranking() const;

  int first_turn = -1;
  int last_turn = -1;
  bool by_people = false;
  std::vector<Realm> realms;
  std::vector<War> wars;
  std::vector<Lead> leads;

private:
  void count(const Table& civs);
  int enter(const Table& civs, int row, const Moment& now);
  void follow_lead();
  void note(const LoggedEvent& event, World& world, const std::vector<double>& shares_before);
  War& war_between(int attacker, int defender);

  std::vector<LoggedEvent> heard_; // since the last look
  std::map<int, int> by_id_;       // the living
  std::map<std::pair<int, int>, int> open_wars_;
};

} // namespace clashlab::cli
