#include "lab/explain/probing.hpp"

#include "lab/explain/tracing.hpp"

namespace clashlab::lab {
namespace {

/// What a step left in one link.
struct Output {
  Output(World& world, const Link& link) : digest{link.is_news ? news_digest(world, link) : 0} {
    if (!link.is_news) values.emplace(world, link);
  }

  double distance(World& world, const Link& link) const {
    return values ? values->distance(world) : news_digest(world, link) != digest ? 1 : 0;
  }

  std::optional<LinkValues> values;
  std::uint64_t digest;
};

double value_if_any(Session& game, int metric) {
  try {
    return value_of(game, metric);
  } catch (const Error&) {
    return NAN;
  }
}

} // namespace

Prober::Side::Side(Session& played)
    : game{played}, start{played.capture()}, images{played.game()}, replay{*start, played.options()} {}

Prober::Prober(Session& probed, Session& other, Survey& survey) : probed_{probed}, other_{other}, survey_{survey} {}

void Prober::before_turn() {
  for (Side* side : {&probed_, &other_}) side->start = side->game.capture();
}

Prober::Swaps Prober::swaps_for(const Links& inputs, bool news_only) {
  World& ours = probed_.replay.world();
  World& theirs = other_.replay.world();
  Swaps swaps;
  for (const Link& link : inputs) {
    if (!survey_.links.contains(link)) continue;
    if (link.is_news && !link.rows_in(ours).empty() && news_digest(ours, link) != news_digest(theirs, link)) {
      const double rows = static_cast<double>(link.rows_in(ours).size());
      swaps[link].part = std::max(1.0, rows - static_cast<double>(link.rows_in(theirs).size())) / rows;
    }
    if (link.is_news || news_only) continue;
    if (LinkValues values{theirs, link}; values.distance(ours) > 0) swaps[link].values = std::move(values);
  }
  return swaps;
}

void Prober::swap_in(const Link& link, const Swap& swap) {
  if (swap.values) {
    swap.values->pin(probed_.replay.world(), false);
  } else {
    withhold(probed_.replay.session().game(), link);
  }
}

void Prober::probe_step(const std::string& name, bool news_only) {
  if (!probed_.images.has(name) || !other_.images.has(name)) return;
  for (Side* side : {&probed_, &other_}) {
    side->replay.move_to(*side->start);
    side->replay.set_up(side->images.at_entry_of(name));
  }
  StepReplay& replay = probed_.replay;
  const Slot* slot = replay.session().game().find(name);
  if (slot == nullptr || !slot->config.steps_in(replay.world().turn())) return;
  const Swaps swaps = swaps_for(inputs_of(*slot), news_only);
  if (swaps.empty() || !replay.step(name)) return;
  std::map<Link, Output> outputs;
  for (const Link& link : outputs_of(*slot))
    if (survey_.links.contains(link)) outputs.try_emplace(link, replay.world(), link);
  Moves moves;
  for (const auto& [input, swap] : swaps) {
    replay.set_up(probed_.images.at_entry_of(name));
    swap_in(input, swap);
    if (++survey_.steps; !replay.step(name)) continue;
    for (const auto& [link, output] : outputs)
      if (const double gap = link == input ? 0 : output.distance(replay.world(), link); gap > 0)
        moves[link][input] = gap * swap.part;
  }
  note(moves, name);
}

void Prober::probe_metric(int metric) {
  const Session::State end = probed_.game.capture();
  Session& scratch = probed_.replay.session();
  const double usual = value_of(probed_.game, metric);
  Moves moves;
  for (const auto& [link, sighting] : survey_.links) {
    if (link == the_metric || (link.is_news && link.table != "event")) continue;
    scratch.restore(end);
    if (link.is_news) scratch.game().event_counts[link.name] = other_.game.game().event_counts[link.name];
    if (!link.is_news) LinkValues{other_.game.world(), link}.pin(scratch.world(), false);
    if (const double gap = std::abs(value_if_any(scratch, metric) - usual); gap > 0 && gap < infinity)
      moves[the_metric][link] = gap;
  }
  note(moves, "");
}

void Prober::note(const Moves& moves, const std::string& slot) {
  for (const auto& [output, inputs] : moves) {
    double most = 0;
    for (const auto& [input, gap] : inputs) most = std::max(most, gap);
    for (const auto& [input, gap] : inputs) survey_.influences[{input, output, slot}] += gap / most;
    ++survey_.links[output].moved;
  }
}

} // namespace clashlab::lab
