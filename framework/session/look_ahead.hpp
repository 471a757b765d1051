// A session's answers to players and planners. A future is a second session, refilled for each look.
#pragma once

#include "session/session.hpp"

namespace clashlab {

class SessionSteering final : public Steering {
public:
  explicit SessionSteering(Session& session) : session_{session} {}

  /// Round each turn. Only where a model will look ahead is the world copied.
  void begin_turn();
  void end_turn();

  int own_civ(const Slot& slot) override;
  bool is_future() const override { return is_future_; }
  std::vector<const Lever*> levers() override;
  double lever(int future, int civ, const std::string& name) override;
  void set_lever(const Slot& slot, int future, int civ, const std::string& name, double value) override;
  int look_ahead(const Slot& slot, std::uint32_t luck) override;
  void play(int future, int turns) override;
  double evaluate(int future, const std::string& expression) override;
  const std::vector<double>& scores(int future) override;

private:
  Session& ahead(int future);
  const Lever& lever_in(int future, const std::string& name);

  Session& session_;
  bool is_future_ = false;
  std::optional<Session::State> turn_start_;
  std::unique_ptr<Session> future_;
  int latest_ = CLASH_REAL; // the number of the future that `future_` holds
  std::string looker_;      // the slot in whose step it lasts
  std::vector<double> scores_;
};

} // namespace clashlab
