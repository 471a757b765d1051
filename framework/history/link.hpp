// A link is what one slot writes and another reads: a field, or a kind of event or order.
#pragma once

#include <set>

#include "host/game.hpp"

namespace clashlab {

struct Link {
  static constexpr const char* any_kind = "*";

  std::string table;
  std::string name;     ///< a field, or a kind
  bool is_news = false; ///< rows that pass, such as events

  /// TABLE.FIELD or TABLE:KIND.
  static Link parse(std::string_view text);
  /// For a share, its modifier.
  static Link of(const Column& column);
  /// The kind of a row that passes.
  static Link of(const Table& news, int row);

  std::string text() const { return table + (is_news ? ":" : ".") + name; }
  /// Null if it is news, or this world has no such field.
  Column* column_in(const World& world) const;
  /// The rows of this kind that are there now.
  std::vector<int> rows_in(const World& world) const;

  auto operator<=>(const Link&) const = default;
};
using Links = std::set<Link>;

/// Under the names that this world has for it. One that it lacks, or that nobody can write, is bad input.
Link checked(const Link& link, const World& world);

/// The stored fields and modifiers, and each kind of news that has been named.
Links links_in(const World& world);
/// What the slot may read. A derived field stands for those that it is derived from.
Links inputs_of(const Slot& slot);
Links outputs_of(const Slot& slot);

/// Removes the rows of a kind of news before anyone else sees them, and from the count of events. Returns how many.
int withhold(Game& game, const Link& news);

} // namespace clashlab
