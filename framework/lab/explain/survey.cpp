#include "lab/explain/survey.hpp"

#include "base/packing.hpp"
#include "lab/explain/probing.hpp"
#include "lab/explain/tracing.hpp"

namespace clashlab::lab {
namespace {

constexpr int samples = 16;
constexpr int samples_to_a_probe = 2;
constexpr int probes_of_each_kind = 3;

class Lockstep {
public:
  Lockstep(const MakeGame& make, std::optional<int> probed_arm)
      : games_{make(0), make(1)}, traces_{Trace{games_[0]->game()}, Trace{games_[1]->game()}} {
    for (const auto& game : games_) game->begin();
    compare();
    if (probed_arm) prober_.emplace(*games_[*probed_arm], *games_[1 - *probed_arm], survey_);
  }

  Survey play(int metric) {
    const int stride = std::max(1, games_[0]->scenario().turns / samples);
    for (int turn = 1; !is_over(*games_[0]) || !is_over(*games_[1]); ++turn) {
      const bool probing = prober_ && !is_over(*games_[0]) && !is_over(*games_[1]);
      if (probing) prober_->before_turn();
      for (const auto& game : games_) play_a_turn(*game);
      compare();
      if (turn % stride == 0) std::for_each(traces_.begin(), traces_.end(), std::mem_fn(&Trace::sample));
      if (probing) probe(turn % (stride * samples_to_a_probe) == 0);
    }
    survey_.baseline = value_of(*games_[0], metric);
    survey_.effect = value_of(*games_[1], metric) - survey_.baseline;
    if (prober_) prober_->probe_metric(metric);
    for (auto& [link, sighting] : survey_.links) conclude(link, sighting);
    return survey_;
  }

private:
  /// Finds the links that differ for the first time.
  void compare() {
    auto ours = std::exchange(traces_[1].writes, {});
    auto theirs = std::exchange(traces_[0].writes, {});
    for (const auto& [link, writes] : theirs) ours[link];
    std::map<Link, int> parted_at;
    for (const auto& [link, writes] : ours) {
      const std::vector<Trace::Write>& others = theirs[link];
      const auto [one, other] = std::mismatch(writes.begin(), writes.end(), others.begin(), others.end());
      if (one == writes.end() && other == others.end()) continue;
      const Trace::Write& write = one != writes.end() ? *one : *other;
      if (link.is_news && ++times_heard_[link] <= probes_of_each_kind)
        probe_news_for_ = 2; // it is heard within a round
      if (survey_.links.contains(link)) continue;
      parted_at[link] = place_of(write.slot);
      to_probe_.insert(write.slot);
    }
    int earliest = survey_.links.empty() ? INT32_MAX : -1;
    for (const auto& [link, place] : parted_at) earliest = std::min(earliest, place);
    for (const auto& [link, place] : parted_at) {
      survey_.links[link].first = place == earliest;
      for (Trace& trace : traces_) trace.forget(link);
    }
  }

  int place_of(const std::string& name) const {
    const auto& slots = games_[1]->game().slots();
    return static_cast<int>(
        std::find_if(slots.begin(), slots.end(), [&](const auto& slot) { return slot->config.name == name; }) -
        slots.begin());
  }

  /// The step in which a link first differs tells most, as the rest has not drifted yet.
  void probe(bool all) {
    const bool news = std::exchange(probe_news_for_, std::max(0, probe_news_for_ - 1)) > 0;
    for (const auto& slot : games_[1]->game().slots())
      if (const bool whole = all || to_probe_.contains(slot->config.name); whole || news)
        prober_->probe_step(slot->config.name, !whole);
    to_probe_.clear();
  }

  void conclude(const Link& link, Survey::Sighting& sighting) {
    if (traces_[0].totals.contains(link) || traces_[1].totals.contains(link))
      sighting.trend = traces_[1].totals[link] - traces_[0].totals[link];
    for (Trace& trace : traces_)
      for (const std::string& slot : trace.senders[link]) sighting.senders.push_back(slot);
  }

  std::array<std::unique_ptr<Session>, 2> games_;
  std::array<Trace, 2> traces_;
  Survey survey_;
  std::optional<Prober> prober_;
  std::set<std::string> to_probe_;
  std::map<Link, int> times_heard_;
  int probe_news_for_ = 0; // turns
};

Packer& put_link(Packer& out, const Link& link) { return out.put(link.table).put(link.name).put(link.is_news); }
Link take_link(Unpacker& in) { return {in.text(), in.text(), in.flag()}; }

} // namespace

Survey survey_pair(const MakeGame& make, int metric, std::optional<int> probed_arm) {
  return Lockstep{make, probed_arm}.play(metric);
}

std::string Survey::packed() const {
  Packer out;
  out.put(baseline).put(effect).put(steps).put(std::uint64_t{links.size()});
  for (const auto& [link, seen] : links)
    put_link(out, link).put(seen.first).put(seen.trend).put(seen.senders).put(seen.moved);
  for (const auto& [influence, weight] : influences)
    put_link(put_link(out, influence.from), influence.to).put(influence.slot).put(weight);
  return std::move(out.bytes);
}

Survey Survey::unpack(std::string bytes) {
  Unpacker in{std::move(bytes)};
  Survey survey{in.get<double>(), in.get<double>(), in.get<int>()};
  for (auto count = in.get<std::uint64_t>(); count > 0; --count) {
    Sighting& seen = survey.links[take_link(in)];
    seen = {in.flag(), in.get<double>(), in.names(), in.get<int>()};
  }
  while (!in.done()) {
    double& weight = survey.influences[{take_link(in), take_link(in), in.text()}];
    weight = in.get<double>();
  }
  return survey;
}

} // namespace clashlab::lab
