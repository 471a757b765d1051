// Levers, players and look-ahead; see docs/players.md. Include it beside <clash/plugin.hpp>, which leaves
// these names free for models of their own.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <clash/events.hpp>

namespace clash {
namespace detail {

inline const clash_host& host_with_players() {
  if (host->size < offsetof(clash_host, scores) + sizeof host->scores)
    throw BadInput{"this model needs a later Clashlab, which has levers"};
  return *host;
}

inline std::optional<double> if_set(double value) { return value != CLASH_UNSET ? std::optional{value} : std::nullopt; }

} // namespace detail

/// A choice that belongs to a civ's player. Where it is unset, the model decides: `tax[civ].value_or(usual)`.
class Lever {
public:
  Lever(const Setup& setup, const char* name, Range range, const char* doc)
      : values_{setup.slot(), declare(setup, {sizeof(clash_lever_spec), name, doc, range.min, range.max})} {}

  std::optional<double> operator[](Civ civ) const { return detail::if_set(values_[civ]); }

private:
  static const clash_column* declare(const Setup& setup, const clash_lever_spec& spec) {
    return detail::granted(detail::host_with_players().lever(setup.slot(), &spec));
  }

  In<Civ, double> values_;
};

/// As `Obeys`, for a kind of order that is not a player's to give. A player's gets the event `refused`.
class ObeysNoPlayer {
public:
  ObeysNoPlayer(const Setup& setup, std::string_view kind);

  /// Call it once in a step, since it raises the refusals.
  std::vector<News> operator()() const;

private:
  static constexpr Field<Order, Word> giver_field{"slot", "The slot that added it"};

  Word word_;
  Obeys orders_;
  Raises refused_;
  Reads<order::kind> kind_;
  In<Order, Word> giver_;
};

/// A field of `order`, and what it means in one kind.
struct OrderArgument {
  const char* field;
  const char* doc;
};

/// As Obeys, and tells players what the order does:
/// `Obeys wars = described_order(setup, "war", "Declares war", {{"other_civ", "The enemy"}});`
CLASH_INLINE Obeys described_order(const Setup& setup, const char* kind, const char* doc,
                                   std::initializer_list<OrderArgument> arguments = {});

/// A lever that some model of this game has declared.
struct LeverInfo {
  std::string name;
  double min;
  double max;
};

/// The levers of the real game or of a future.
class Controls {
public:
  Controls(clash_slot* slot, std::int32_t future) : slot_{slot}, future_{future} {}

  std::vector<LeverInfo> levers() const;

  std::optional<double> lever(Civ civ, const std::string& name) const {
    double value = 0;
    detail::granted(detail::host->get_lever(slot_, future_, civ.index, name.c_str(), &value));
    return detail::if_set(value);
  }

  /// With no value, the model decides again.
  void set_lever(Civ civ, const std::string& name, std::optional<double> value) const {
    detail::granted(detail::host->set_lever(slot_, future_, civ.index, name.c_str(), value.value_or(CLASH_UNSET)));
  }

protected:
  clash_slot* slot_;
  std::int32_t future_;
};

/// Makes the model a player. It may set only its own civ's levers.
class Player : public Controls {
public:
  explicit Player(const Setup& setup) : Controls{setup.slot(), CLASH_REAL} {
    detail::granted(detail::host_with_players().take_role(slot_, CLASH_PLAYS));
  }

  Civ civ() const { return Civ{detail::granted(detail::host->own_civ(slot_))}; }
};

/// A copy of the world as this turn began, with other luck. It lasts until the next one, or the end of the step.
class Future : public Controls {
public:
  using Controls::Controls;

  void play(int turns) const { detail::granted(detail::host->play_ahead(slot_, future_, turns)); }

  /// A Lua expression, as in a metric.
  double number(const std::string& expression) const {
    double value = 0;
    detail::granted(detail::host->evaluate(slot_, future_, expression.c_str(), &value));
    return value;
  }

  /// By the row of each civ.
  std::vector<double> scores() const;
};

class LookAhead {
public:
  explicit LookAhead(const Setup& setup) : slot_{setup.slot()} {
    detail::granted(detail::host_with_players().take_role(slot_, CLASH_LOOKS_AHEAD));
  }

  /// Within a step, the same `luck` gives the same dice, so that choices can be compared.
  /// Inside a future there is none.
  std::optional<Future> operator()(std::uint32_t luck = 0) const {
    const std::int32_t future = detail::granted(detail::host->look_ahead(slot_, luck));
    return future != CLASH_REAL ? std::optional{Future{slot_, future}} : std::nullopt;
  }

private:
  clash_slot* slot_;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/player.hpp>
#endif
