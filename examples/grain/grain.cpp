// A market for grain on every peopled square, with the one set of prices that clears them all. See README.md.
#include <stdexcept>
#include <vector>

#include <clash/plugin.hpp>

#include <Eigen/SparseCholesky>

using namespace clash;

namespace {

inline constexpr Field<Square, double> price_field{
    "grain_price", "1 where the land just feeds its people", {.range = not_negative, .initial = 1}};
inline constexpr Field<Square, double> imports_field{
    "grain_imports", "Grain carted in, less what is carted out", {.unit = "rations for thousands"}};

/// Fewer people, in thousands, keep no market.
constexpr double fewest = 1e-3;

struct Grain {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double elasticity = setup.param("elasticity", 0.5, {0.05, 1}, "Share of a ration given up when the price doubles");
  double carts = setup.param("carts", 2.0, {0, 1000}, "Rations a head carted next door for a gap of 1 in price");
  double anger = setup.param("anger", 0.5, {0, 1}, "Discontent at a seat where the price has doubled");
  Rows<Square> squares{setup};
  Reads<square::pop> pop{setup};
  Reads<square::capacity> capacity{setup};
  Reads<square::move_cost> move_cost{setup};
  Reads<province::seat> seat{setup};
  Owns<price_field> price{setup};
  Owns<imports_field> imports{setup};
  Contributes<province::discontent> discontent{setup};

  /// Times the prices, it gives each square's net imports: the Laplacian of the graph of roads.
  Eigen::SparseMatrix<double> carting(const Grid& grid) const {
    std::vector<Eigen::Triplet<double>> entries;
    for (const Square here : squares)
      for (const Square there : pop[here] >= fewest ? grid.sides(here) : Neighbours{}) {
        if (pop[there] < fewest) continue;
        const double hardship = std::max(1.0, (move_cost[here] + move_cost[there]) / 2);
        const double ease = carts * std::min(pop[here], pop[there]) / hardship;
        entries.emplace_back(here.index, here.index, ease);
        entries.emplace_back(here.index, there.index, -ease);
      }
    Eigen::SparseMatrix<double> matrix{squares.size(), squares.size()};
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
  }

  void step(Turn& turn) const {
    // Supply and imports meet demand: capacity p + roads p = pop (1 + elasticity - elasticity p).
    // A square with no market has the equation p = 1.
    const auto has_market = turn[pop] >= fewest;
    const Eigen::VectorXd slope = has_market.select(turn[capacity] + elasticity * turn[pop], 1.0);
    const Eigen::VectorXd wanted = has_market.select((1 + elasticity) * turn[pop], 1.0);
    const Eigen::SparseMatrix<double> roads = carting(turn.grid());
    Eigen::SparseMatrix<double> system{slope.asDiagonal()};
    system += roads;

    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver{system};
    if (solver.info() != Eigen::Success) throw std::runtime_error{"no prices clear the markets for grain"};
    turn[price].matrix() = solver.solve(wanted);
    turn[imports].matrix() = roads * turn[price].matrix();

    for (const Province province : discontent.rows())
      discontent[province] = anger * std::clamp(price[seat[province]] - 1, 0.0, 1.0);
  }
};

} // namespace

CLASH_MODEL(Grain, "example.grain", "grain", "Carts even out the price of grain, and dear bread angers a province")
