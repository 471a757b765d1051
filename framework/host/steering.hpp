// Levers, and what players and planners ask for. The host knows no session, so one hands it the means.
#pragma once

#include "world/world.hpp"

namespace clashlab {

class Slot;

/// A choice that belongs to a civ's player. Its values are a column of `civ`, which lists of fields leave out.
struct Lever {
  std::string name;
  std::string doc;
  double min;
  double max;
  Column* values = nullptr;
};

/// What a model that obeys a kind of order says of it.
struct OrderNote {
  std::string doc;
  std::map<std::string, std::string> arguments; ///< meanings, by field of `order`
};

/// `future` is CLASH_REAL, or what `look_ahead` last gave.
class Steering {
public:
  virtual ~Steering() = default;
  virtual int own_civ(const Slot& slot) = 0;
  virtual bool is_future() const = 0;
  virtual std::vector<const Lever*> levers() = 0;
  virtual double lever(int future, int civ, const std::string& name) = 0;
  virtual void set_lever(const Slot& slot, int future, int civ, const std::string& name, double value) = 0;
  /// CLASH_REAL where there is no looking ahead: in a future, or outside a step.
  virtual int look_ahead(const Slot& slot, std::uint32_t luck) = 0;
  virtual void play(int future, int turns) = 0;
  virtual double evaluate(int future, const std::string& expression) = 0;
  virtual const std::vector<double>& scores(int future) = 0;
};

} // namespace clashlab
