// Rows by the row that they refer to: the agents on a square, the provinces of a civ. Lua's `where`, `sum_by` and
// `count_by` are these. A derived field (field.hpp) does the same once a call; these follow a step as it goes.
#pragma once

#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include <clash/rows.hpp>

namespace clash {
namespace detail {

/// For each group, a chain of its members in rising order. Group -1 is none, and has no chain.
class Chains {
public:
  template <class GroupOf> Chains(int members, const GroupOf& group_of) : links_(members) {
    for (int member = members - 1; member >= 0; --member) put(member, group_of(member));
  }

  int size() const { return static_cast<int>(links_.size()); }

  /// The member may be new. Gives the work that it took, which grows with the two groups.
  int put(int member, int group) {
    int passed = 0;
    if (member >= size()) links_.resize(member + 1);
    if (const int former = links_[member].group; former >= 0) *link_to(member, former, passed) = links_[member].next;
    links_[member] = {group, end};
    if (group >= std::ssize(firsts_)) firsts_.resize(group + 1, end);
    if (group >= 0) links_[member].next = std::exchange(*link_to(member, group, passed), member);
    return passed;
  }

  template <class Visit> void each(int group, const Visit& visit) const {
    if (group < 0 || group >= std::ssize(firsts_)) return;
    for (int member = firsts_[group]; member != end; member = links_[member].next) visit(member);
  }

private:
  static constexpr std::int32_t end = INT32_MAX;
  struct Link {
    std::int32_t group = CLASH_NO_ROW;
    std::int32_t next = end;
  };

  std::int32_t* link_to(int member, int group, int& passed) {
    std::int32_t* link = &firsts_[group];
    for (; *link < member; ++passed) link = &links_[*link].next;
    return link;
  }

  std::vector<Link> links_;
  std::vector<std::int32_t> firsts_;
};

/// In the order of the members, so to the same bits every time.
template <class GroupOf, class ValueOf>
void add_by_group(int members, const GroupOf& group_of, const ValueOf& value_of, double* sums) {
  for (int member = 0; member < members; ++member)
    if (const int group = group_of(member); group >= 0) sums[group] += value_of(member);
}

} // namespace detail

/// Make it in the step that uses it, and tell it of each change:
///
///     Members standing{place};
///     for (const Sheep sheep : standing[square]) standing.move(sheep, place, next);
template <class T, class Group> class Members {
public:
  explicit Members(const In<T, Group>& via) : chains_{via.size(), [&](int row) { return via[T{row}].index; }} {}

  /// In row order. It is a copy, so they may move meanwhile.
  std::vector<T> operator[](Group group) const {
    std::vector<T> rows;
    chains_.each(group.index, [&](int row) { rows.emplace_back(row); });
    return rows;
  }

  int count(Group group) const {
    int rows = 0;
    chains_.each(group.index, [&](int) { ++rows; });
    return rows;
  }

  /// Writes the field too. The row may be new.
  template <class Binding> void move(T row, const Binding& via, Group to) {
    via[row] = to;
    if (row) chains_.put(row.index, to.index);
  }

private:
  detail::Chains chains_;
};

/// For each of `groups`, the total of `value` over the rows that refer to it by `via`. `value` is a binding, or a
/// function of a row: `sum_by(civ_of, pop, civs)[rome]`.
template <class T, class Group, class Value>
Scratch<Group> sum_by(const In<T, Group>& via, const Value& value, const Rows<Group>& groups) {
  const auto value_of = [&](int row) -> double {
    if constexpr (std::invocable<Value, T>) {
      return value(T{row});
    } else {
      return value[T{row}];
    }
  };
  std::vector<double> sums(groups.size());
  detail::add_by_group(
      via.size(), [&](int row) { return via[T{row}].index; }, value_of, sums.data());
  Scratch<Group> result{groups.size()};
  for (const Group group : groups) result[group] = sums[group.index];
  return result;
}

template <class T, class Group> Scratch<Group> count_by(const In<T, Group>& via, const Rows<Group>& groups) {
  return sum_by(
      via, [](T) { return 1; }, groups);
}

} // namespace clash
