// One slot's step, played again on the side with something changed. That costs a step, and not a game.
#pragma once

#include "history/link.hpp"
#include "session/session.hpp"

namespace clashlab {

/// The world as a turn came to each slot.
class StepImages final : public Observer {
public:
  explicit StepImages(Game& game) : game_{game} { game_.observers.push_back(this); }
  StepImages(const StepImages&) = delete;
  ~StepImages() override { std::erase(game_.observers, this); }

  void entering(const std::string& slot) override { images_.insert_or_assign(slot, WorldImage{game_.world()}); }
  const std::map<std::string, WorldImage>& all() const { return images_; }
  bool has(const std::string& slot) const { return images_.contains(slot); }
  const WorldImage& at_entry_of(const std::string& slot) const { return images_.at(slot); }

private:
  Game& game_;
  std::map<std::string, WorldImage> images_;
};

class StepReplay {
public:
  /// `start` is the session as the turn in question began, for its models.
  StepReplay(const Session::State& start, const SessionOptions& options);
  void move_to(const Session::State& start);

  /// Puts the world as `before`, which a `step` may follow after any change to it.
  Game& set_up(const WorldImage& before);
  /// False if the model fails, as it may in a world that could never be.
  bool step(const std::string& slot);

  Session& session() { return scratch_; }
  World& world() { return scratch_.world(); }

private:
  Session scratch_;
};

} // namespace clashlab
