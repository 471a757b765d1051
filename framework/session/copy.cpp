// A session to a state and back, column by column.
#include "session/play.hpp"
#include "session/run.hpp"

namespace clashlab {

Session::State::State(Session& session)
    : progress_{session.progress_}, files_{session.files_}, world_{session.world()}, turn_{session.turn()},
      shape_{session.game().shape()}, seed_{session.game().seed()}, event_counts_{session.game().event_counts} {}

Session::State::State(const State&) = default;
Session::State::State(State&&) noexcept = default;
Session::State& Session::State::operator=(const State&) = default;
Session::State& Session::State::operator=(State&&) noexcept = default;
Session::State::~State() = default;

Session::State Session::capture() { return State{*this}; }

Session::Session(const State& state, SessionOptions options) : options_{std::move(options)} { restore(state, true); }

void Session::restore(const State& state, bool anew) {
  Files old_files = std::exchange(files_, state.files_); // the old models may read from them to the last
  // A word that a model named has the same number in all games that share their `models`.
  if (anew || progress_.models != state.progress_.models || !state.world_.fits(world())) {
    const auto old_catalog = std::exchange(options_.catalog, state.progress_.definition->catalog);
    try {
      construct_game({state.seed_, state.shape_, slots_in(*state.progress_.models)}, &state.world_);
    } catch (...) {
      files_ = std::move(old_files);
      options_.catalog = old_catalog;
      throw;
    }
  }
  progress_ = state.progress_;
  progress_.holds.forget_index();
  saves_due_.clear();
  state.world_.refill(world());
  game_->reseed(state.seed_);
  game_->event_counts = state.event_counts_;
  game_->resume();
}

void Session::catch_up(const Journal& later, int last_turn) {
  catching_up_ = true;
  const std::unique_ptr<bool, void (*)(bool*)> speak_again{&catching_up_, [](bool* flag) { *flag = false; }};
  for (const Journal& stage : later.stages_after(journal().size())) {
    const JournalEntry& entry = stage.back();
    play(*this, {entry.turn, Play::AtStop::go_on});
    files_.kept.insert(entry.files.kept.begin(), entry.files.kept.end());
    progress_.edition = std::min(progress_.edition, entry.command.source.place.edition());
    carry_out(*this, entry.command, Mode::silent);
    progress_.journal = stage;
  }
  play(*this, {last_turn, Play::AtStop::go_on});
}

} // namespace clashlab
