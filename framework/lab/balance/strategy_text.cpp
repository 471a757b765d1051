// A strategy in Lua and in English.
#include "lab/balance/strategy.hpp"

#include "lab/statistics/results.hpp"

namespace clashlab::lab {
namespace {

enum class Side { below, above };

const Strategy::Value& value_on(const Strategy::Choice& choice, Side side) {
  return side == Side::below ? choice.below : choice.above;
}

/// A flag is told from where it holds, and a number from below.
std::array<Side, 2> sides_of(const Gauge& gauge) {
  return gauge.is_flag ? std::array{Side::above, Side::below} : std::array{Side::below, Side::above};
}

/// For the sides in that order.
std::array<std::string, 2> occasions_of(const Gauge& gauge, double threshold) {
  if (gauge.is_flag) return {"while " + gauge.name + " is true", "otherwise"};
  if (gauge.field.empty()) return {"before turn " + exact(threshold), "from then on"};
  return {fmt::format("while {} is under {}", gauge.name, exact(threshold)), "otherwise"};
}

std::string lua_pull(const std::string& lever, const Strategy::Value& value, std::size_t indent) {
  return fmt::format("{:{}}lever(\"{}\", {})\n", "", indent, lever, value ? exact(*value) : "\"auto\"");
}

std::string doings_on(const Vocabulary& words, const Strategy& strategy, Side side) {
  Names set;
  Names left;
  for (const std::size_t lever : strategy.used_levers()) {
    if (strategy.choices[lever].is_constant()) continue;
    const Strategy::Value& value = value_on(strategy.choices[lever], side);
    if (value) set.push_back(words.levers[lever].name + " to " + exact(*value));
    if (!value) left.push_back(words.levers[lever].name);
  }
  Names doings;
  if (!set.empty()) doings.push_back("sets " + listed(set));
  if (!left.empty()) doings.push_back("leaves " + listed(left) + " to the ruler");
  return joined(doings, " and ");
}

} // namespace

Player Vocabulary::player(const Strategy& strategy) const {
  std::string binding;
  std::string body;
  for (const std::size_t lever : strategy.used_levers())
    if (strategy.choices[lever].is_constant()) body += lua_pull(levers[lever].name, strategy.choices[lever].below, 4);
  if (strategy.has_rule()) {
    const Gauge& gauge = gauges[strategy.test.gauge];
    if (!gauge.field.empty()) binding = fmt::format("  setup.reads(\"{}\")\n", gauge.field);
    const auto branch = [&](Side side) {
      std::string lines;
      for (const std::size_t lever : strategy.used_levers())
        if (!strategy.choices[lever].is_constant())
          lines += lua_pull(levers[lever].name, value_on(strategy.choices[lever], side), 6);
      return lines;
    };
    const std::string condition = gauge.is_flag ? gauge.lua : gauge.lua + " < " + exact(strategy.test.threshold);
    body += fmt::format("    if {} then\n{}    else\n{}    end\n", condition, branch(sides_of(gauge)[0]),
                        branch(sides_of(gauge)[1]));
  }
  return {fmt::format("return function(setup)\n{}  return {{play = function(me)\n{}  end}}\nend\n", binding, body),
          true};
}

std::string Vocabulary::sentence(const Strategy& strategy) const {
  Names kept;
  for (const std::size_t lever : strategy.used_levers())
    if (strategy.choices[lever].is_constant())
      kept.push_back(levers[lever].name + " at " + exact(*strategy.choices[lever].below));
  Names clauses;
  if (!kept.empty()) clauses.push_back("keeps " + listed(kept));
  if (strategy.has_rule()) {
    const Gauge& gauge = gauges[strategy.test.gauge];
    const auto [first, second] = occasions_of(gauge, strategy.test.threshold);
    clauses.push_back(fmt::format("{} {}, and {} {}", doings_on(*this, strategy, sides_of(gauge)[0]), first, second,
                                  doings_on(*this, strategy, sides_of(gauge)[1])));
  }
  return joined(clauses, "; it ");
}

std::string Vocabulary::setting(const Strategy& strategy, std::size_t lever) const {
  const Strategy::Choice& choice = strategy.choices[lever];
  const auto text = [](const Strategy::Value& value) { return value ? exact(*value) : "auto"; };
  if (choice.is_constant()) return text(choice.below);
  const Gauge& gauge = gauges[strategy.test.gauge];
  const auto [first, second] = occasions_of(gauge, strategy.test.threshold);
  return fmt::format("{} {}, {} {}", text(value_on(choice, sides_of(gauge)[0])), first,
                     text(value_on(choice, sides_of(gauge)[1])), second);
}

} // namespace clashlab::lab
