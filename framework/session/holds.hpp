// The edits that are made again after every step.
#pragma once

#include <unordered_map>

#include "session/command.hpp"

namespace clashlab {

struct CommandContext;
class Session;

class Holds {
public:
  /// A new value for the same cells replaces the old.
  void add(const CommandContext& context, const commands::Hold& hold);
  /// As it came in a save.
  void restore(const Command& hold);
  /// Also takes back the Deity's shares in their modifiers. Returns how many it ended.
  int release(const CommandContext& context, const commands::Release& release);
  /// Those whose rows have gone are dropped.
  void reapply(Session& session);
  /// After the world has been refilled or replaced.
  void forget_index() { indexed_at_.reset(); }

  std::vector<Line> lines() const;

private:
  using Number = std::uint64_t;

  void update_index(Session& session);
  std::vector<Number> filed_under(std::uint64_t key) const;

  std::map<Number, std::shared_ptr<const Command>> all_; // oldest first
  Number next_ = 0;
  std::unordered_map<std::uint64_t, std::vector<Number>>
      index_; // by rows, so that one hold need not look at all others
  std::optional<std::uint64_t> indexed_at_;
};

} // namespace clashlab
