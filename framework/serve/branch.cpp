// Making a branch, playing it, and moving about its history.
#include "serve/branch.hpp"

#include "serve/opening.hpp"
#include "session/replay.hpp"
#include "session/save_path.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::serve {
namespace {

constexpr std::size_t most_versions_kept = 50;
constexpr int most_turns_caught_up = 16;

void warn_of_loose_ends(Session& session) {
  const wiring::LooseEnds ends = wiring::loose_ends(session);
  if (!ends.empty()) std::fputs((printable(wiring::warnings_text(ends)) + "\n").c_str(), stderr);
}

/// Every game that `new` writes is a scenario.yaml, so its folder tells more.
std::string name_for(const fs::path& source) {
  const fs::path folder = fs::absolute(source).lexically_normal().parent_path().filename();
  return source.stem() == "scenario" && !folder.empty() ? folder : source.stem();
}

} // namespace

Branch::Branch(const Workshop& workshop, Recipe recipe)
    : name{name_for(recipe.source)}, workshop_{workshop}, sitting_{Timeline{open_game(workshop, recipe)}},
      now_{std::move(recipe)} {
  warn_of_loose_ends(session());
  watch_session();
  if (now_.recipe.is_save) recall_past();
  if (!now_.recipe.is_save) now_.first_edition = std::make_shared<const Edition>(session());
  heard_ = now_.records.size() == 0 ? session().log() : std::vector<LoggedEvent>{};
  record();
  if (now_.recipe.is_save && now_.recipe.settings.empty()) saved_as = save_path(now_.recipe.source);
  if (!saved_as.empty() || turn() == 0) saved_serial = now_.records.back().serial;
  if (now_.recipe.is_save) now_.recipe.settings.clear(); // they are in its journal now
}

Branch::Branch(Branch& parent, int turn)
    : files{parent.files}, workshop_{parent.workshop_}, sitting_{parent.sitting_.timeline.fork()}, now_{parent.now_} {
  watch_session();
  rewind(turn);
  undos_.clear();
  now_.ghost = parent.as_ghost(parent.name);
  now_.change.reset();
}

void Branch::watch_session() {
  session().game().observers.push_back(this);
  session().game().observers.push_back(workshop_.observer);
}

/// If the models no longer play that history, the charts begin where the save stands.
void Branch::recall_past() {
  const SavedGame saved = session().history();
  const Timeline::Checkpoint present = sitting_.timeline.checkpoint();
  try {
    Replay past{saved, session().options()};
    heard_.clear();
    past.begin(this);
    sitting_.timeline.restore({std::make_shared<const Session::State>(past.session.capture()), {}, 0});
    record();
    play_turns(saved.turn, Play::AtStop::go_on, [] { return false; });
    if (session().world().hash() != saved.hash) throw bad_input("its models have changed since");
  } catch (const Error& error) {
    now_.records = {};
    workshop_.say(fmt::format("{} cannot be played again from its start, so its history begins at turn {}: {}",
                              now_.recipe.source, saved.turn, error.what()));
  }
  sitting_.timeline.restore(present);
}

void Branch::record() {
  const std::string failure = record_turn(now_.records, sitting_.timeline, std::exchange(heard_, {}));
  if (!failure.empty()) trouble = failure;
}

std::uint64_t Branch::hash() {
  if (const std::int64_t serial = now_.records.back().serial; std::exchange(hashed_serial_, serial) != serial)
    hash_ = session().world().hash();
  return hash_;
}

Session& Branch::session_at(int turn) { return session_at(records_until(now_.records, turn).back().moment); }

Session& Branch::session_at(const Timeline::Checkpoint& moment) {
  if (moment == sitting_.timeline.checkpoint()) return session();
  if (!viewer_) {
    viewer_.emplace(sitting_.timeline.fork());
    viewer_->session().game().observers.push_back(workshop_.observer);
  }
  const Timeline::Checkpoint here = viewer_->checkpoint();
  const bool is_just_before = here.turn <= moment.turn && moment.turn - here.turn <= most_turns_caught_up &&
                              here.origin == moment.origin && here.journal == moment.journal;
  try {
    if (is_just_before) {
      viewer_->session().catch_up(moment.journal, moment.turn);
    } else {
      viewer_->assign(sitting_.timeline); // for its keyframes
      viewer_->restore(moment);
    }
  } catch (const Error&) {
    viewer_.reset();
    throw;
  }
  return viewer_->session();
}

Ghost Branch::as_ghost(std::string label) {
  Names metrics;
  for (const Metric& metric : session().scenario().metrics) metrics.push_back(metric.name);
  return {std::move(label), metrics, now_.records};
}

void Branch::remember(Undo undo) {
  undos_.push_back(std::move(undo));
  if (undos_.size() > most_versions_kept) undos_.pop_front();
}

void Branch::become(Version version) {
  sitting_.timeline.restore(version.records.back().moment);
  now_ = std::move(version);
  setup = new_serial();
}

void Branch::undo() {
  playing_.reset();
  if (replaying_) end_replay();
  if (undos_.empty()) throw bad_input("there is nothing to undo");
  become(undos_.back().version);
  undos_.pop_back();
  trouble.clear();
}

void Branch::rewind(int turn) {
  finish_replay();
  const Records kept = records_until(now_.records, turn);
  playing_.reset();
  sitting_.timeline.rewind(turn);
  remember({fmt::format("rewinding to turn {}", turn), now_});
  now_.ghost = as_ghost("before rewinding");
  now_.change.reset();
  now_.records = kept;
  setup = new_serial();
  heard_.clear();
  record();
}

void Branch::play(Playing how) {
  if (!playing_ && !replaying_) remember({fmt::format("the turns after {}", turn()), now_});
  playing_ = std::move(how);
  trouble.clear();
}

void Branch::pause() {
  if (!playing_ && replaying_) end_replay();
  playing_.reset();
}

std::optional<int> Branch::replaying_to() const {
  return replaying_ ? std::optional{replaying_->to_turn} : std::nullopt;
}

std::optional<Branch::Clock::time_point> Branch::due() const {
  if (replaying_) return Clock::time_point{};
  return playing_ ? std::optional{playing_->due} : std::nullopt;
}

void Branch::play_turns(int to_turn, Play::AtStop at_stop, const std::function<bool()>& enough) {
  const std::vector<Session::Outcome> before = session().outcomes();
  heard_.clear();
  const auto observe = [&](bool) {
    if (session().turn() != turn()) record();
  };
  sitting_.timeline.play({to_turn, at_stop, enough, observe});
  for (std::size_t at = 0; at < before.size(); ++at)
    if (const std::string& message = session().outcomes()[at].message; message != before[at].message)
      workshop_.say(message);
}

void Branch::advance(const std::function<bool()>& enough) {
  try {
    if (replaying_) return replay(enough);
    if (!playing_) return;
    Playing& how = *playing_;
    const int first = turn();
    const auto has_come_true = [&] { return how.until && session().lua().holds(*how.until); };
    const bool is_paced = how.turns_a_second > 0;
    play_turns(is_paced ? std::min(first + 1, how.to_turn) : how.to_turn, how.at_stop,
               [&] { return has_come_true() || (session().turn() > first && enough()); });
    if (is_paced) {
      const std::chrono::duration<double> period{1 / how.turns_a_second};
      how.due = std::max(how.due, Clock::now() - std::chrono::milliseconds{20}) +
                std::chrono::duration_cast<Clock::duration>(period);
    }
    const bool has_stopped = how.at_stop != Play::AtStop::go_on && session().stopped();
    if (turn() >= how.to_turn || has_stopped || has_come_true()) playing_.reset();
  } catch (const Error& error) {
    playing_.reset();
    trouble = error.what();
    if (replaying_) become(std::exchange(replaying_, {})->before.version);
  }
}

void Branch::recover(int turn_reached, bool to_blame) {
  playing_.reset();
  if (replaying_ && to_blame) {
    become(std::exchange(replaying_, {})->before.version);
  } else if (!replaying_ && turn_reached > turn()) {
    playing_ = Playing{turn_reached, 0, Play::AtStop::go_on};
  }
}

} // namespace clashlab::serve
