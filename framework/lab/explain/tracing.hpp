// Notes, turn by turn, what each slot did to each link, so that two games can be compared cheaply.
#pragma once

#include "history/link.hpp"

namespace clashlab::lab {

/// Moves with the contents of the rows of a kind of news, whatever their ids.
std::uint64_t news_digest(const World& world, const Link& kind);

class Trace final : public Observer {
public:
  struct Write {
    std::string slot;
    std::uint64_t digest;
    int call; ///< its place in the turn

    bool operator==(const Write& other) const { return digest == other.digest && slot == other.slot; }
  };

  explicit Trace(Game& game);
  Trace(const Trace&) = delete;

  void after(Slot* slot, Call call) override;
  /// Spares the work on a field that is known to differ.
  void forget(const Link& field);
  /// Adds each numeric field's mean to `totals`.
  void sample();

  /// Since they were last taken.
  std::map<Link, std::vector<Write>> writes;
  std::map<Link, double> totals; ///< for news, the count
  std::map<Link, Names> senders;

private:
  struct Watched {
    Column* column;
    std::uint64_t stamp = 0;
    std::uint64_t digest = 0;
  };

  void watch_new_fields();
  void note_news(const Table& news, const std::string& slot);

  World& world_;
  std::vector<Watched> watched_;
  std::size_t columns_seen_ = 0;
  std::map<const Table*, std::int32_t> first_unseen_;
  int calls_ = 0;
};

} // namespace clashlab::lab
