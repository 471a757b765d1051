// One turn of a game in the form that pages read, be they reports or the workbench.
#pragma once

#include "base/json.hpp"
#include "host/game.hpp"
#include "world/naming.hpp"

namespace clashlab::report {

/// The squares that a page shows: all of a small map, and of a large one every `stride`th each way.
struct ShownSquares {
  explicit ShownSquares(const Shape& shape);

  int stride = 1;
  std::vector<int> rows;
};

/// Whether a map, or the agents on it, can be coloured by it.
bool is_layer(const Column& column);
Json field_json(const FieldRef& part);
Json event_json(const LoggedEvent& event);

/// A reference is the id of its row.
float cell_value(const FieldRef& part, int row);
/// By square as shown; of any other table by id, which outlasts removals. Agents may come and go by the million,
/// so theirs has the gap from each living one's id to the last, and then their values.
std::vector<float> frame_of(const FieldRef& part, const ShownSquares& squares);
/// x, y and civ of each row of any lasting table that stands on a square and serves a civ.
std::vector<float> armies_of(World& world);

/// Leaves them about three digits, which packs far better.
void coarsen(std::vector<float>& values);
/// Of the runs of equal floats: their lengths, a byte each; then their first bytes, second bytes and so on.
std::string planes_of(const std::vector<float>& values);
/// Most planes are runs of one byte, and looking for nothing else packs them as well, in half the time.
enum class Search { runs, patterns };
std::string deflated(std::string_view bytes, Search search = Search::runs);
/// Without padding.
std::string base64(std::string_view bytes);

} // namespace clashlab::report
