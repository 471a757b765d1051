#include "session/look_ahead.hpp"

#include "session/levers.hpp"
#include "session/play.hpp"
#include "session/players.hpp"

namespace clashlab {

void SessionSteering::begin_turn() {
  const auto will_look = [&](const auto& slot) {
    return (slot->roles & CLASH_LOOKS_AHEAD) != 0 && slot->config.steps_in(session_.turn() + 1);
  };
  end_turn(); // the last may have failed
  if (!is_future_ && std::ranges::any_of(session_.game().slots(), will_look)) turn_start_ = session_.capture();
}

void SessionSteering::end_turn() {
  turn_start_.reset();
  looker_.clear();
}

int SessionSteering::own_civ(const Slot& slot) { return civ_played_by(slot); }
std::vector<const Lever*> SessionSteering::levers() { return levers_of(session_.game()); }

Session& SessionSteering::ahead(int future) {
  if (looker_.empty() || future != latest_ || looker_ != session_.game().stage())
    throw model_failed("that future has gone: one lasts until the next look ahead, or the end of the step");
  return *future_;
}

const Lever& SessionSteering::lever_in(int future, const std::string& name) {
  Session& session = future == CLASH_REAL ? session_ : ahead(future);
  return find_lever(levers_of(session.game()), name);
}

double SessionSteering::lever(int future, int civ, const std::string& name) {
  const Column& values = *lever_in(future, name).values;
  return values.get(civ >= 0 && civ < values.table.count ? civ : CLASH_NO_ROW);
}

void SessionSteering::set_lever(const Slot& slot, int future, int civ, const std::string& name, double value) {
  if (future == CLASH_REAL && civ != civ_played_by(slot))
    throw model_failed("it set a lever of a civ that is not its own");
  clashlab::set_lever(lever_in(future, name), civ, value);
}

int SessionSteering::look_ahead(const Slot& slot, std::uint32_t luck) {
  if ((slot.roles & CLASH_LOOKS_AHEAD) == 0) throw model_failed("it has not declared that it looks ahead");
  if (!turn_start_ || session_.game().stage() != slot.config.name) return CLASH_REAL;
  if (future_) {
    future_->restore(*turn_start_);
  } else {
    const SessionOptions silent{session_.options().catalog, session_.options().threads};
    future_ = std::make_unique<Session>(*turn_start_, silent);
    future_->steering().is_future_ = true;
  }
  future_->game().other_luck = mixed(mixed(hash_of(slot.config.name), session_.turn()), luck);
  looker_ = slot.config.name;
  latest_ = latest_ % INT32_MAX + 1;
  return latest_;
}

void SessionSteering::play(int future, int turns) {
  Session& game = ahead(future);
  if (turns < 0 || turns > INT32_MAX - game.turn()) throw model_failed("it cannot look {} turns ahead", turns);
  try {
    clashlab::play(game, {game.turn() + turns, Play::AtStop::go_on});
  } catch (const Error& error) {
    future_.reset(); // its models are in doubt
    looker_.clear();
    throw error.with(fmt::format(" (in a future that was looked into in turn {})", session_.turn()));
  }
}

double SessionSteering::evaluate(int future, const std::string& expression) {
  return ahead(future).lua().number({expression, {}});
}

const std::vector<double>& SessionSteering::scores(int future) {
  scores_ = ahead(future).scores();
  return scores_;
}

} // namespace clashlab
