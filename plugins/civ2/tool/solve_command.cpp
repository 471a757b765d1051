#include "commands.hpp"
#include "solve.hpp"

namespace civ2 {
namespace {

int solved(int typed, int stored, bool json) {
  if (json)
    print_json(Json::object({{"typed", typed}, {"stored", stored}}));
  else
    fmt::print("{}\n", typed);
  return done;
}

/// `describe` puts a stored value in the designer's terms.
template <class Describe>
int unsolved(const std::string& why, const std::vector<Setting>& nearest, const Describe& describe, bool json) {
  Json listed = Json::array();
  if (!json) fmt::print("no solution: {}\n", why);
  for (const auto& [typed, stored] : nearest) {
    if (json)
      listed.add(Json::object({{"typed", typed}, {"stored", stored}}));
    else
      fmt::print("nearest: type {} for {}\n", typed, describe(stored));
  }
  if (json) print_json(Json::object({{"typed", Json{}}, {"why", why}, {"nearest", listed}}));
  return failed;
}

std::string why_no_moves(Fraction moves, int multiplier) {
  const int step = std::gcd(multiplier, 256);
  std::string why = fmt::format("with a road multiplier of {}, ", multiplier);
  if (moves.above * multiplier > largest_byte * moves.below)
    why += fmt::format("that is more than the {} points that a signed byte holds", largest_byte);
  else if (step == multiplier)
    why += step == 1 ? "moves are whole" : "moves are whole, since it divides 256";
  else
    why += fmt::format("moves come in steps of {}", as_moves(step, multiplier));
  std::vector<int> others;
  for (int other = 1; other <= 10; ++other)
    if (typed_for_moves(moves, other)) others.push_back(other);
  return others.empty() ? why : fmt::format("{}; it can be had with a multiplier of {}", why, joined(others, " or "));
}

int solve_moves(const std::string& text, int multiplier, bool json) {
  const auto moves = fraction_in(text);
  if (!moves) throw std::invalid_argument{fmt::format("--moves must be like 2, 4/3, '1 1/3' or 1.2, not '{}'", text)};
  if (const auto typed = typed_for_moves(*moves, multiplier)) return solved(*typed, moves->times(multiplier), json);
  const auto describe = [&](int points) {
    return as_moves(points, multiplier) + (points == multiplier ? " move" : " moves");
  };
  return unsolved(why_no_moves(*moves, multiplier), nearest_settings(moves->times(multiplier), multiplier), describe,
                  json);
}

int solve_hit_points(int wanted, bool json) {
  if (const auto typed = typed_for(wanted, hit_point_multiplier)) return solved(*typed, wanted, json);
  const auto describe = [](int stored) { return fmt::format("{} hit points", stored); };
  return unsolved(wanted > largest_byte ? "a signed byte holds at most 127"
                                        : "hit points are always even, since both 10 and 256 are",
                  nearest_settings(wanted, hit_point_multiplier), describe, json);
}

std::string why_no_row(const std::vector<int>& costs) {
  const int common = std::accumulate(costs.begin(), costs.end(), 0, std::gcd<int, int>);
  for (int shields = 4; shields <= 20; ++shields)
    if (common % shields == 0) return "the dearest would need more than 200 rows";
  return fmt::format("a row holds 4 to 20 shields, and none of those divides {}, the costs' greatest common divisor",
                     common);
}

int solve_costs(const std::vector<int>& costs, bool json) {
  const std::vector<ShieldRows> options = shield_rows_for(costs);
  const ShieldRows& best = options.front();
  const bool exact = best.error == 0;
  std::vector<int> others;
  for (const ShieldRows& option : std::span{options}.subspan(1))
    if (option.error == 0) others.push_back(option.shields_per_row);
  if (json) {
    Json answer = Json::object(
        {{"exact", exact}, {"shields_per_row", best.shields_per_row}, {"rows", best.rows}, {"also", others}});
    if (!exact) answer.set("why", why_no_row(costs));
    print_json(answer);
    return exact ? done : failed;
  }
  if (!exact) fmt::print("no solution: {}\nnearest: ", why_no_row(costs));
  fmt::print("{} shields a row (the fifth line of @COSMIC)\n", best.shields_per_row);
  for (std::size_t place = 0; place < costs.size(); ++place) {
    const int shields = best.rows[place] * best.shields_per_row;
    fmt::print("type {} for {} shields{}\n", best.rows[place], shields,
               shields == costs[place] ? "" : fmt::format(", not {}", costs[place]));
  }
  if (!others.empty()) fmt::print("rows of {} would also do\n", joined(others, " or "));
  return exact ? done : failed;
}

} // namespace

int solve_command(const SolveOptions& options, bool json) {
  if (options.moves) return solve_moves(*options.moves, options.road_multiplier, json);
  if (options.hit_points) return solve_hit_points(*options.hit_points, json);
  if (!options.costs.empty()) return solve_costs(options.costs, json);
  throw std::invalid_argument{"solve needs --moves, --hit-points or --costs"};
}

} // namespace civ2
