#include "lab/running/plan.hpp"

namespace clashlab::lab {

std::string Plan::label(int arm) const {
  if (keys.size() == 1) return arms[arm][0];
  Names pairs(keys.size());
  for (std::size_t key = 0; key < keys.size(); ++key) pairs[key] = keys[key] + "=" + arms[arm][key];
  return joined(pairs, " ");
}

std::string Plan::replay_command(int arm, std::uint64_t seed) const {
  std::string text = replay;
  for (std::size_t key = 0; key < keys.size(); ++key) text += " --set " + shell_word(keys[key] + "=" + arms[arm][key]);
  return fmt::format("{} --seed {}", text, seed);
}

std::string Plan::packed() const {
  Packer out;
  out.put(command)
      .put(name)
      .put(replay)
      .put(fingerprint)
      .put(keys)
      .put(metrics)
      .put(first_seed)
      .put(seeds)
      .put(samples)
      .put(shard)
      .put(shards);
  for (const Names& arm : arms) out.put(arm);
  return compressed(out.bytes);
}

Plan Plan::unpack(std::string_view bytes) {
  Unpacker in{decompressed(bytes)};
  Plan plan{in.text(),     in.text(),
            in.text(),     in.get<std::uint64_t>(),
            in.names(),    {},
            in.names(),    in.get<std::uint64_t>(),
            in.get<int>(), in.get<int>(),
            in.get<int>(), in.get<int>()};
  while (!in.done())
    if (plan.arms.emplace_back(in.names()).size() != plan.keys.size()) throw damaged("its arms do not fit its keys");
  const bool blocks_fit = plan.samples == 0 || (plan.samples > 0 && plan.arm_count() % plan.samples == 0);
  if (plan.seeds < 1 || plan.shard < 1 || plan.shard > plan.shards || !blocks_fit ||
      std::int64_t{plan.seeds} * plan.arm_count() > most_runs)
    throw damaged("its plan makes no sense");
  return plan;
}

} // namespace clashlab::lab
