// Lists that follow a step's own moves at once, where the host's derived lists wait for the next step.
#pragma once

#include <vector>

namespace clash_military {

/// The items of each owner, with each item in at most one list. Emptying costs only what was put in.
template <class Owner, class Item> class Chains {
public:
  /// The item at hand may be moved elsewhere while a list is walked.
  struct Walk {
    const Chains* chains;
    Item at;
    Item next;

    Walk begin() const { return *this; }
    Item end() const { return {}; }
    Item operator*() const { return at; }
    bool operator==(Item other) const { return at == other; }
    void operator++() { *this = chains->from(next); }
  };

  Walk operator[](Owner owner) const { return from(first(owner)); }

  Item first(Owner owner) const {
    return owner && owner.index < static_cast<int>(first_.size()) ? first_[owner.index] : Item{};
  }

  void clear() {
    for (const Link& link : links_)
      if (link.owner) first_[link.owner.index] = {};
    links_.clear();
  }

  /// Takes the item from where it was; no owner leaves it in no list.
  void put(Item item, Owner owner) {
    if (item.index >= static_cast<int>(links_.size())) links_.resize(item.index + 1);
    Link& link = links_[item.index];
    if (link.owner) (link.before ? links_[link.before.index].after : first_[link.owner.index]) = link.after;
    if (link.after) links_[link.after.index].before = link.before;
    link = {owner, {}, {}};
    if (!owner) return;
    if (owner.index >= static_cast<int>(first_.size())) first_.resize(owner.index + 1);
    link.after = first_[owner.index];
    if (link.after) links_[link.after.index].before = item;
    first_[owner.index] = item;
  }

private:
  struct Link {
    Owner owner;
    Item before;
    Item after;
  };

  Walk from(Item item) const { return {this, item, item ? links_[item.index].after : Item{}}; }

  std::vector<Item> first_;
  std::vector<Link> links_;
};

} // namespace clash_military
