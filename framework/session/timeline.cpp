#include "session/timeline.hpp"

#include <numeric>

namespace clashlab {
namespace {

// Work is counted in edits.
constexpr int work_of_a_turn = 16;
constexpr int work_between_keyframes = 16 * work_of_a_turn;
constexpr std::size_t most_keyframes = 64;

std::shared_ptr<const Session::State> captured(Session& session) {
  return std::make_shared<const Session::State>(session.capture());
}

Journal journal_until(Journal journal, int turn) {
  while (journal.size() > 0 && journal.back().turn > turn) journal = journal.first(journal.size() - 1);
  return journal;
}

} // namespace

Timeline::Timeline(std::unique_ptr<Session> session, std::size_t budget)
    : session_{std::move(session)}, budget_{budget}, origin_{captured(*session_)} {}

Timeline::Timeline(std::unique_ptr<Session> session, const Timeline& past)
    : session_{std::move(session)}, budget_{past.budget_}, origin_{past.origin_}, keyframes_{past.keyframes_},
      undos_{past.undos_}, work_{past.work_}, work_to_replay_{past.work_to_replay_} {}

Timeline::Timeline(Timeline&&) noexcept = default;
Timeline& Timeline::operator=(Timeline&&) noexcept = default;
Timeline::~Timeline() = default;

Timeline Timeline::fork() { return {std::make_unique<Session>(session_->capture(), session_->options()), *this}; }

void Timeline::assign(Timeline& other) {
  if (&other == this) return;
  session_->restore(other.session_->capture());
  *this = Timeline{std::move(session_), other};
}

void Timeline::undoable(const std::function<void()>& work, bool even_if_idle) {
  if (within_undo_) return work();
  const Checkpoint before = checkpoint();
  const auto finish = [&](bool anyway) {
    within_undo_ = false;
    if (anyway || checkpoint() != before) undos_.push_back(before);
    if (undos_.size() > most_undos) undos_.pop_front();
  };
  within_undo_ = true;
  try {
    work();
  } catch (...) {
    finish(false);
    throw;
  }
  finish(even_if_idle);
}

std::string Timeline::command(const Command& command) {
  if (!command.changes_the_game()) return session_->command(command);
  std::string printed;
  undoable(
      [&] {
        const Checkpoint before = checkpoint();
        const std::uint64_t stamp = session_->world().stamp();
        const Command fresh = session_->with_fresh_files(command);
        try {
          printed = session_->command(fresh);
        } catch (const Error& error) {
          const bool model_ran = error.status() == Status::model_failed || fresh.as<commands::Set>() != nullptr ||
                                 fresh.as<commands::Reset>() != nullptr;
          if (model_ran || session_->world().stamp() != stamp) go_to(before, model_ran);
          throw;
        }
        note_work(fresh.as<commands::Set>() != nullptr ? work_of_a_turn : 1);
      },
      true);
  return printed;
}

void Timeline::play(Play how) {
  int whole_turn = session_->turn();
  how.observe = [&, observe = std::move(how.observe)](bool last) {
    if (std::exchange(whole_turn, session_->turn()) != session_->turn()) note_work(work_of_a_turn);
    if (observe) observe(last);
  };
  undoable(
      [&] {
        try {
          clashlab::play(*session_, how);
        } catch (...) {
          go_to({origin_, session_->journal(), whole_turn}, true);
          throw;
        }
      },
      true);
}

void Timeline::start_over(std::unique_ptr<Session> session) {
  const std::vector<Observer*>& old = session_->game().observers;
  std::vector<Observer*>& observers = session->game().observers;
  observers.insert(observers.end(), old.begin() + 1, old.end());
  origin_ = captured(*session);
  session_ = std::move(session);
  work_to_replay_ = 0;
}

void Timeline::undo() {
  if (undos_.empty()) throw bad_input("there is nothing to undo");
  restore(undos_.back());
  undos_.pop_back();
}

void Timeline::rewind(int turn, const Patience& patience) {
  if (turn > session_->turn())
    throw bad_input("it is only turn {}, so turn {} is yet to be played", session_->turn(), turn);
  undoable(
      [&] {
        if (turn < origin_->turn()) return restore(checkpoint_before_origin(turn, patience));
        restore({origin_, journal_until(session_->journal(), turn), turn});
      },
      true);
}

/// A game that came in a save has no keyframes from before it.
Timeline::Checkpoint Timeline::checkpoint_before_origin(int turn, const Patience& patience) {
  return {captured(*Session{*origin_, session_->options()}.replayed_to(turn, patience)), {}, turn};
}

bool Timeline::Keyframe::leads_to(const Checkpoint& moment) const {
  const std::size_t done = state->journal().size();
  if (origin != moment.origin || state->turn() > moment.turn || done > moment.journal.size()) return false;
  const Journal next = moment.journal.first(done + 1);
  return next.first(done) == state->journal() && (next.size() == done || next.back().turn >= state->turn());
}

void Timeline::go_to(const Checkpoint& moment, bool models_in_doubt) {
  const auto progress = [](const Session::State& state) { return std::pair{state.turn(), state.journal().size()}; };
  std::shared_ptr<const Session::State> start = moment.origin;
  for (auto frame = keyframes_.rbegin(); frame != keyframes_.rend(); ++frame)
    if (progress(*frame->state) > progress(*start) && frame->leads_to(moment)) start = frame->state;
  origin_ = moment.origin;
  session_->restore(*start, models_in_doubt);
  work_to_replay_ = 0;
  // A keyframe at each halfway point, or whoever goes back by steps would replay the whole gap for each.
  while ((moment.turn - session_->turn()) / 2 >= work_between_keyframes / work_of_a_turn) {
    const int halfway = std::midpoint(session_->turn(), moment.turn);
    catch_up(journal_until(moment.journal, halfway), halfway);
  }
  catch_up(moment.journal, moment.turn);
}

void Timeline::catch_up(const Journal& journal, int turn) {
  const std::int64_t work = std::int64_t{turn - session_->turn()} * work_of_a_turn +
                            static_cast<std::int64_t>(journal.size() - session_->journal().size());
  session_->catch_up(journal, turn);
  note_work(work);
}

void Timeline::note_work(std::int64_t amount) {
  work_ += amount;
  work_to_replay_ += amount;
  if (work_to_replay_ < work_between_keyframes) return;
  work_to_replay_ = 0;
  const auto state = captured(*session_);
  keyframes_.push_back({origin_, state, state->world().bytes(), work_});
  thin_keyframes();
}

/// Drops those whose gap is smallest for their age, which leaves them dense near the present.
void Timeline::thin_keyframes() {
  const auto over_budget = [&] {
    const auto add = [](std::size_t sum, const Keyframe& frame) { return sum + frame.bytes; };
    return std::accumulate(keyframes_.begin(), keyframes_.end(), std::size_t{0}, add) > budget_ &&
           keyframe_bytes() > budget_;
  };
  const auto loss = [&](std::size_t at) {
    const std::int64_t gap = keyframes_[at + 1].made_at - (at > 0 ? keyframes_[at - 1].made_at : 0);
    return static_cast<double>(gap) / static_cast<double>(work_ - keyframes_[at].made_at + 1);
  };
  while (keyframes_.size() > most_keyframes || over_budget()) {
    std::size_t cheapest = 0;
    for (std::size_t at = 1; at + 1 < keyframes_.size(); ++at)
      if (loss(at) < loss(cheapest)) cheapest = at;
    keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(cheapest));
  }
}

std::size_t Timeline::keyframe_bytes() const {
  std::unordered_set<const void*> counted;
  origin_->world().bytes(&counted);
  std::size_t total = 0;
  for (const Keyframe& frame : keyframes_) total += frame.state->world().bytes(&counted);
  return total;
}

} // namespace clashlab
