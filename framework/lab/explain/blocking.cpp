#include "lab/explain/blocking.hpp"

#include <list>

namespace clashlab::lab {
namespace {

const std::string end_of_turn = "(end)";

/// Stops a game wherever another slot may be about to look, and keeps the withheld news from it.
class Interception : public Observer {
public:
  Interception(std::unique_ptr<Session> played, const std::vector<Link>& links) : game{std::move(played)} {
    game->game().observers.push_back(this);
    for (const Link& link : links) (link.is_news ? news_ : fields_).push_back(link);
  }

  void advance() {
    std::exchange(begun_, true) ? play_a_turn(*game) : game->begin();
    pause_at(end_of_turn);
  }
  bool over() const { return begun_ && is_over(*game); }

  void entering(const std::string& slot) override { pause_at(slot); }
  void before(Slot* slot, Call call) override {
    if (game->game().stage().empty()) pause_at(fmt::format("({} {})", slot->config.name, static_cast<int>(call)));
  }
  void after(Slot* slot, Call) override {
    const std::string sender = slot != nullptr ? slot->config.name : deity_slot;
    for (const Link& kind : news_)
      if (withhold(game->game(), kind) > 0 && !contains(senders, sender)) senders.push_back(sender);
  }

  const std::unique_ptr<Session> game;
  Names senders;

protected:
  virtual void pause_at(const std::string& moment) = 0;
  const std::vector<Link>& fields() const { return fields_; }

private:
  std::vector<Link> fields_;
  std::vector<Link> news_;
  bool begun_ = false;
};

/// Keeps the fields' values through one turn.
class Baseline final : public Interception {
public:
  using Interception::Interception;

  void next_turn() {
    if (!over()) values_.clear();
    if (!over()) return advance();
    std::erase_if(values_, [](const auto& each) { return each.first.first != end_of_turn; });
    ended_ = true;
  }

  /// Null at a slot that the baseline lacks.
  const LinkValues* values(const std::string& moment, const Link& link) const {
    const auto found = values_.find({ended_ ? end_of_turn : moment, link});
    return found != values_.end() ? &found->second : nullptr;
  }

private:
  void pause_at(const std::string& moment) override {
    for (const Link& link : fields()) values_.try_emplace({moment, link}, game->world(), link);
  }

  std::map<std::pair<std::string, Link>, LinkValues> values_;
  bool ended_ = false;
};

class Pinned final : public Interception {
public:
  Pinned(std::unique_ptr<Session> played, const std::vector<Link>& links, Baseline& from)
      : Interception{std::move(played), links}, baseline{from} {}

  Baseline& baseline;
  Blocked outcome;

private:
  void pause_at(const std::string& moment) override {
    Match all;
    for (const Link& link : fields()) {
      const LinkValues* values = baseline.values(moment, link);
      if (values == nullptr) continue;
      const Match match = values->pin(game->world(), true);
      all = {all.matched + match.matched, all.rows + match.rows, all.changed || match.changed};
    }
    if (all.rows > 0) outcome.match = all;
    outcome.acted = outcome.acted || all.changed;
  }
};

/// A block may make a world that a model cannot bear. That spoils one game, and not those beside it.
template <class Work> void unless_failed(Blocked& outcome, const Work& work) {
  try {
    if (outcome.failure.empty()) work();
  } catch (const Error& error) {
    outcome.failure = error.what();
  }
}

/// Plays arm 1 under each block, all beside one baseline. Returns the baseline's metric.
double play_beside_baseline(const MakeGame& make, int metric, const std::vector<const Block*>& blocks,
                            const std::vector<Blocked*>& outcomes) {
  std::vector<Link> all;
  for (const Block* block : blocks) all.insert(all.end(), block->links.begin(), block->links.end());
  Baseline baseline{make(0), all};
  std::list<Pinned> games;
  for (const Block* block : blocks) games.emplace_back(make(1), block->links, baseline);
  const auto playing = [](const Pinned& each) { return each.outcome.failure.empty() && !each.over(); };
  while (!baseline.over() || std::any_of(games.begin(), games.end(), playing)) {
    baseline.next_turn();
    for (Pinned& each : games)
      if (playing(each)) unless_failed(each.outcome, [&] { each.advance(); });
  }
  const double base = value_of(*baseline.game, metric);
  auto outcome = outcomes.begin();
  for (Pinned& each : games) {
    unless_failed(each.outcome, [&] { each.outcome.effect = value_of(*each.game, metric) - base; });
    each.outcome.baseline = base;
    each.outcome.senders = each.senders.empty() ? baseline.senders : each.senders;
    each.outcome.acted = each.outcome.acted || !each.outcome.senders.empty();
    **outcome++ = each.outcome;
  }
  return base;
}

} // namespace

Block Block::parse(const std::string& text) {
  Block block;
  for (const std::string& part : split(text, '+')) block.links.push_back(Link::parse(part));
  if (block.links.empty()) Link::parse(text); // for its complaint
  return block;
}

std::string Block::text() const {
  Names parts;
  for (const Link& link : links) parts.push_back(link.text());
  return joined(parts, "+");
}

bool Block::withholds() const { return std::any_of(links.begin(), links.end(), std::mem_fn(&Link::is_news)); }

int games_for(const std::vector<Block>& blocks, bool with_plain_pair) {
  const bool plain_baseline =
      with_plain_pair || !std::all_of(blocks.begin(), blocks.end(), std::mem_fn(&Block::withholds));
  int games = (plain_baseline ? 1 : 0) + (with_plain_pair ? 1 : 0);
  for (const Block& block : blocks) games += block.games();
  return games;
}

BlockedGames play_blocked(const MakeGame& make, int metric, const std::vector<Block>& blocks, bool with_plain_pair) {
  BlockedGames games{.blocked = std::vector<Blocked>(blocks.size())};
  std::vector<const Block*> pins;
  std::vector<Blocked*> outcomes;
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    Blocked& outcome = games.blocked[at];
    if (blocks[at].withholds()) {
      unless_failed(outcome, [&] { play_beside_baseline(make, metric, {&blocks[at]}, {&outcome}); });
      continue;
    }
    pins.push_back(&blocks[at]);
    outcomes.push_back(&outcome);
  }
  if (!pins.empty() || with_plain_pair) games.baseline = play_beside_baseline(make, metric, pins, outcomes);
  if (!with_plain_pair) return games;
  const std::unique_ptr<Session> plain = make(1);
  plain->begin();
  play_out(*plain);
  games.effect = value_of(*plain, metric) - games.baseline;
  return games;
}

std::string BlockedGames::packed() const {
  Packer out;
  out.put(effect).put(baseline);
  for (const Blocked& each : blocked)
    out.put(each.effect)
        .put(each.match.matched)
        .put(each.match.rows)
        .put(each.acted)
        .put(each.senders)
        .put(each.failure)
        .put(each.baseline);
  return std::move(out.bytes);
}

BlockedGames BlockedGames::unpack(std::string bytes) {
  Unpacker in{std::move(bytes)};
  BlockedGames games{in.get<double>(), in.get<double>()};
  while (!in.done())
    games.blocked.push_back(
        {in.get<double>(), {in.get<int>(), in.get<int>()}, in.flag(), in.names(), in.text(), in.get<double>()});
  return games;
}

} // namespace clashlab::lab
