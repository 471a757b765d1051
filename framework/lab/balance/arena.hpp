// A scenario set up for contests: its seats, its levers, and one game with players in some of those seats.
#pragma once

#include "lab/running/game_maker.hpp"
#include "lab/running/preflight.hpp"
#include "lab/running/workers.hpp"

namespace clashlab::lab {

/// A civ that is alive at turn 0, and to which the scenario gives no player.
struct Seat {
  int row;
  std::string key; ///< as `players` takes it
  std::string name;
};

struct Player {
  std::string text;       ///< as `--set players.CIV=` takes it, or else its source
  bool is_source = false; ///< in Lua, and in no file
};

/// Who plays one game.
struct Lineup {
  struct Seating {
    Seat seat;
    const Player* player;
  };

  std::uint64_t seed;
  std::vector<Seating> seatings = {}; ///< none if the rulers play alone
};

struct LeverRange {
  std::string name;
  std::string doc;
  double min;
  double max;
};

class Arena {
public:
  /// Sets the game up once, and each of the players in it, so that bad input shows before the first run.
  Arena(const std::string& scenario, const std::vector<Setting>& settings, const std::vector<Player>& players,
        const SessionOptions& options, const Limits& limits);
  Arena(const Arena&) = delete;

  std::string name;
  std::string score;
  std::uint64_t first_seed = 1;
  std::uint64_t fingerprint = 0; ///< of the scenario, and all files and plugins, the players' too
  std::vector<Seat> seats;       ///< on the first seed
  std::vector<LeverRange> levers;
  wiring::LooseEnds loose_ends; ///< those that no player ties up

  /// The paths of those that its games read.
  Names files() const;
  /// With its models constructed, and its world still empty. It runs models' code, so it is for a worker.
  std::unique_ptr<Session> construct(const Lineup& lineup) const;

private:
  void look_at_start(const Limits& limits);
  std::vector<ArmFacts> admit(const std::vector<Arm>& arms, const Limits& limits);

  Experiment experiment_;
  GameMaker maker_;
};

std::vector<Seat> free_seats(Session& session);
void pack_seats(Packer& out, const std::vector<Seat>& seats);
std::vector<Seat> unpack_seats(Unpacker& in);

} // namespace clashlab::lab
