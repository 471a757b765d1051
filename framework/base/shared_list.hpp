// A list that only grows, and whose copies share what they have in common.
#pragma once

#include <memory>
#include <vector>

namespace clashlab {

/// A copy costs one pointer. Two lists are equal if one is a copy of the other.
template <class T> class SharedList {
public:
  std::size_t size() const { return last_ ? last_->size : 0; }
  const T& back() const { return last_->value; }
  void push_back(T value) { last_ = std::make_shared<const Link>(std::move(value), last_); }

  /// As it was when it had `count` items.
  SharedList first(std::size_t count) const {
    const std::shared_ptr<const Link>* link = &last_;
    while (*link && (*link)->size > count) link = &(*link)->previous;
    SharedList shorter;
    shorter.last_ = *link;
    return shorter;
  }

  /// As it was after each item past the first `count`.
  std::vector<SharedList> stages_after(std::size_t count) const {
    std::vector<SharedList> stages(size() - count, *this);
    for (std::size_t at = stages.size(); at > 1; --at) stages[at - 2].last_ = stages[at - 1].last_->previous;
    return stages;
  }

  std::vector<T> items() const {
    std::vector<T> all;
    all.reserve(size());
    for (const SharedList& stage : stages_after(0)) all.push_back(stage.back());
    return all;
  }

  bool operator==(const SharedList&) const = default;

private:
  struct Link {
    Link(T item, std::shared_ptr<const Link> before)
        : value{std::move(item)}, size{before ? before->size + 1 : 1}, previous{std::move(before)} {}
    // Left to themselves, the links of a long list would free each other until the stack ran out.
    ~Link() {
      while (previous.use_count() == 1) previous = std::shared_ptr{previous->previous};
    }

    T value;
    std::size_t size;
    std::shared_ptr<const Link> previous;
  };

  std::shared_ptr<const Link> last_;
};

} // namespace clashlab
