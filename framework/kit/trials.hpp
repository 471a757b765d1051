// The games that `verify` plays. Each gives the hashes of its turns, since a difference may fade by the end.
#pragma once

#include "kit/verify.hpp"

namespace clashlab::kit {

/// A model in a scenario.
class TrialGames {
public:
  explicit TrialGames(const VerifyOptions& options);

  std::string scenario;
  std::string slot;
  /// Whether the size of the world is ours to choose.
  bool resizable = false;

  std::unique_ptr<Session> construct(const Names& settings = {}, int threads = 1) const;
  /// `before_turn` is called before each turn.
  std::string play(const Names& settings = {}, int threads = 1,
                   const std::function<void(Session&)>& before_turn = {}) const;

  wiring::LooseEnds loose_ends() const;
  std::string play_constructing_anew() const;
  std::string play_resuming() const;
  std::string play_watching_reads() const;
  /// After a third of the game, the civs from `first` up to `last` lose their land and their lives.
  std::string play_killing(int first, int last) const;

private:
  Node written_;
  Node expectations_; ///< which no trial is held to
  std::vector<Setting> settings_;
  std::shared_ptr<Catalog> catalog_;
};

} // namespace clashlab::kit
