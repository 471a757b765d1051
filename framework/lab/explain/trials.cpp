#include "lab/explain/trials.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t most_games_at_once = 12;

} // namespace

std::vector<Block> Trials::Batch::blocks() const {
  std::vector<Block> all(shares.size());
  std::transform(shares.begin(), shares.end(), all.begin(), [](const Share* share) { return share->block; });
  return all;
}

std::vector<Trials::Batch> Trials::batches_for(const std::vector<Share*>& shares, int seeds) const {
  std::vector<Batch> batches;
  for (int seed = 0; seed < seeds; ++seed) {
    if (seed >= std::ssize(effects)) batches.push_back({seed, true});
    for (Share* share : shares) {
      if (seed < std::ssize(share->games)) continue;
      if (batches.empty() || batches.back().seed != seed || batches.back().shares.size() == most_games_at_once)
        batches.push_back({seed, false});
      batches.back().shares.push_back(share);
    }
  }
  return batches;
}

int Trials::cost(const std::vector<Share*>& shares, int seeds) const {
  int games = 0;
  for (const Batch& batch : batches_for(shares, seeds)) games += games_for(batch.blocks(), batch.with_plain_pair);
  return games;
}

JobLog::Task Trials::task_for(const Batch& batch) const {
  const std::uint64_t seed = first_seed_ + batch.seed;
  const std::vector<Block> blocks = batch.blocks();
  std::string key = fmt::format("seed {}{}", seed, batch.with_plain_pair ? ", pair" : "");
  for (const Block& block : blocks) key += ", without " + block.text();
  return {
      key, games_for(blocks, batch.with_plain_pair), [this, seed, blocks, pair = batch.with_plain_pair] {
        return play_blocked([&](int arm) { return inquiry_.make(arm, seed); }, inquiry_.metric, blocks, pair).packed();
      }};
}

void Trials::keep(const Batch& batch, const JobResult& result) {
  BlockedGames games = result.ok() ? BlockedGames::unpack(result.bytes) : BlockedGames{};
  games.blocked.resize(batch.shares.size(), {.failure = result.ok() ? "" : result.bytes});
  for (std::size_t at = 0; at < batch.shares.size(); ++at) batch.shares[at]->games[batch.seed] = games.blocked[at];
  if (!batch.with_plain_pair) return;
  effects[batch.seed] = games.effect;
  baselines[batch.seed] = games.baseline;
  if (!result.ok()) failures.push_back(fmt::format("seed {}: {}", first_seed_ + batch.seed, result.bytes));
}

std::vector<Trials::Batch> Trials::play_batches(const std::vector<Batch>& batches) {
  std::vector<JobLog::Task> tasks(batches.size());
  std::transform(batches.begin(), batches.end(), tasks.begin(), [&](const Batch& batch) { return task_for(batch); });
  const std::vector<JobResult> results = log_.run(tasks);
  std::vector<Batch> parts;
  for (std::size_t at = 0; at < batches.size(); ++at) {
    const Batch& batch = batches[at];
    keep(batch, results[at]);
    // A failure that was caught and still ended the job is the plain pair's own.
    const bool blame_unknown =
        !results[at].ok() && results[at].status != JobStatus::failed && results[at].status != JobStatus::bad_input;
    if (!blame_unknown || batch.shares.size() + (batch.with_plain_pair ? 1 : 0) < 2) continue;
    if (batch.with_plain_pair) parts.push_back({batch.seed, true});
    if (batch.with_plain_pair) failures.pop_back();
    for (Share* share : batch.shares) parts.push_back({batch.seed, false, {share}});
  }
  return parts;
}

void Trials::play(const std::vector<Share*>& shares, int seeds) {
  const std::vector<Batch> batches = batches_for(shares, seeds);
  for (std::vector<double>* values : {&effects, &baselines})
    values->resize(std::max<std::size_t>(values->size(), seeds), NAN);
  for (Share* share : shares) share->games.resize(seeds);
  std::vector<Batch> parts = play_batches(batches);
  int left = inquiry_.budget - log_.games();
  std::erase_if(parts, [&](const Batch& part) { return (left -= games_for(part.blocks(), part.with_plain_pair)) < 0; });
  play_batches(parts);
}

} // namespace clashlab::lab
