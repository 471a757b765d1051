// Stable sorting that is compiled once. Each use of std::stable_sort would add a quarter of a second to the build.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace clashlab {
namespace sorting {

/// Items known only by their places.
class Places {
public:
  void sort(std::size_t count, bool descending);

protected:
  ~Places() = default;

private:
  virtual bool is_less(std::size_t one, std::size_t other) const = 0;
  virtual void swap(std::size_t one, std::size_t other) = 0;
};

template <class Item, class Key> class Keyed final : public Places {
public:
  Keyed(Item* items, Key key) : items_{items}, key_{key} {}

private:
  bool is_less(std::size_t one, std::size_t other) const override {
    return std::invoke(key_, items_[one]) < std::invoke(key_, items_[other]);
  }
  void swap(std::size_t one, std::size_t other) override { std::swap(items_[one], items_[other]); }

  Item* items_;
  Key key_;
};

} // namespace sorting

/// `key` is a function or a member. Items with equal keys keep their order.
template <class Item, class Key> void sort_by(std::vector<Item>& items, Key key) {
  sorting::Keyed{items.data(), key}.sort(items.size(), false);
}

template <class Item> void sort_ascending(std::vector<Item>& items) { sort_by(items, std::identity{}); }

template <class Item, class Key> void sort_descending_by(std::vector<Item>& items, Key key) {
  sorting::Keyed{items.data(), key}.sort(items.size(), true);
}

/// Moves the items that pass the test to the front, in their order.
template <class Item, class Test> void put_first(std::vector<Item>& items, Test test) {
  sort_descending_by(items, test);
}

} // namespace clashlab
