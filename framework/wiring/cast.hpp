// All who have a part in a game: the models that play now, those that came before, those to come, and the script.
#pragma once

#include "session/session.hpp"
#include "wiring/kinds.hpp"

namespace clashlab::wiring {

/// By full name, so that the order is the same in every process.
using Fields = std::map<std::string, const Column*>;

/// One model in one slot. Its columns are those of the session, wherever it was constructed.
struct Party {
  SlotConfig config;
  bool bundled = false;
  bool steps = false;
  Fields reads;  ///< for a derived field, what it is derived from
  Fields writes; ///< by owning or changing, or by adding the rows that it is a key of
  Fields shares; ///< the modifiers that it contributes to
  std::array<Kinds, channels.size()> kinds;
  std::set<std::string> described; ///< the orders that it offers to players
  std::vector<Slot::Mention> standard_declarations;

  bool binds(const std::string& field) const {
    return reads.contains(field) || writes.contains(field) || shares.contains(field);
  }
};

/// The models at one time.
using Stack = std::vector<const Party*>;

/// A model that leaves its slot after it has stepped.
struct Departure {
  const Party* party;
  Place place;
  Stack remaining;
};

class Cast {
public:
  /// Other models are constructed aside, and the session stays as it is. One that fails there is left out.
  explicit Cast(Session& session);
  Cast(const Cast&) = delete;

  std::vector<Stack> stacks;         ///< the present one, then each that the script will make
  std::vector<const Party*> playing; ///< now or later
  std::deque<Party> parties;         ///< those of the past too
  std::vector<Departure> departures;
  Fields scripted_fields;
  std::array<std::set<std::string>, channels.size()> scripted_kinds;

private:
  struct Change {
    int turn; ///< or the earliest that it can be
    Setting setting;
  };
  struct Swap {
    const Change* change;
    std::string slot;
    const Party* before; ///< null for an empty slot
    const Party* after;
  };

  const Party* add(const Slot& slot);
  /// Makes the changes to these models, as far as they can be made.
  std::vector<Swap> follow(const Node& models, const std::vector<Change>& changes);
  void add_past(const std::vector<Change>& changes);
  void add_future(const std::vector<Change>& changes);
  void note(const Command& command);

  Session& session_;
};

} // namespace clashlab::wiring
