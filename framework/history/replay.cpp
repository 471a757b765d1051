#include "history/history.hpp"

#include "session/play.hpp"

namespace clashlab {

Replay::Replay(const SavedGame& saved, SessionOptions options)
    : session{saved.scenario, {}, {std::move(options.catalog), options.threads}, saved.files}, saved_{saved} {}

void Replay::begin(Observer* observer) {
  if (observer != nullptr) session.game().observers.push_back(observer);
  session.begin();
}

void Replay::play_to(int turn) { play(session, {turn, Play::AtStop::go_on}); }

void Replay::confirm(const std::string& name) {
  play_to(saved_.turn);
  if (session.world().hash() == saved_.hash) return;
  Names changed;
  for (const auto& slot : session.game().slots())
    if (const auto then = slot->model ? saved_.fingerprints.find(slot->model->id) : saved_.fingerprints.end();
        then != saved_.fingerprints.end() && then->second != slot->model->fingerprint)
      changed.push_back(slot->model->id);
  throw Error{
      Status::check_failed,
      fmt::format("{}: the replay's hash does not match the save's ({} against {}), so it cannot tell this history; {}",
                  name, hex(session.world().hash()), hex(saved_.hash),
                  changed.empty() ? "a plugin's data has changed, or a model keeps hidden state (see clashlab verify)"
                                  : "these plugins have changed since it was made: " + joined(changed)),
      true};
}

} // namespace clashlab
