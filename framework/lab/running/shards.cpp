#include "lab/running/shards.hpp"

#include <set>

namespace clashlab::lab {
namespace {

std::vector<fs::path> shard_folders(const Names& given) {
  std::vector<fs::path> folders;
  for (const fs::path folder : given) {
    if (!fs::is_directory(folder)) throw bad_input("{} is not a folder", folder.string());
    const std::size_t before = folders.size();
    for (const fs::path& inner : std::set<fs::path>{fs::directory_iterator{folder}, {}})
      if (inner.filename().string().starts_with("shard-") && fs::exists(inner / "results.db")) folders.push_back(inner);
    if (folders.size() == before) folders.push_back(folder);
  }
  return folders;
}

std::string mismatch(const Plan& one, const Plan& other) {
  if (one.shards != other.shards) return fmt::format("it is one of {} shards, not of {}", one.shards, other.shards);
  if (one.seeds != other.seeds || one.first_seed != other.first_seed)
    return fmt::format("it has {} seeds from {} on, not {} from {}", one.seeds, one.first_seed, other.seeds,
                       other.first_seed);
  if (one.fingerprint == other.fingerprint) return "";
  return one.keys != other.keys || one.arms != other.arms ? "it varies other keys or values"
                                                          : "its scenario, settings, files or plugins differ";
}

Plan common_plan(const std::vector<fs::path>& folders) {
  std::optional<Plan> first;
  std::map<int, fs::path> seen;
  for (const fs::path& folder : folders) {
    const std::optional<Plan> plan = Store::for_reading(folder / "results.db").plan();
    if (!plan || plan->kind == Kind::tune)
      throw bad_input("{} is no shard of a comparison or a sweep", folder.string());
    if (!first) first = plan;
    if (const std::string cause = mismatch(*plan, *first); !cause.empty())
      throw bad_input("{} is a foreign shard beside {}: {}", folder.string(), folders[0].string(), cause);
    if (const auto [other, fresh] = seen.emplace(plan->shard, folder); !fresh)
      throw bad_input("{} and {} are both shard {}/{}", other->second.string(), folder.string(), plan->shard,
                      plan->shards);
  }
  Names missing;
  for (int shard = 1; shard <= first->shards && missing.size() < 100; ++shard)
    if (!seen.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, first->shards));
  if (!missing.empty()) throw bad_input("missing shard{} {}", missing.size() > 1 ? "s" : "", joined(missing));
  first->shard = first->shards = 1;
  return *first;
}

} // namespace

Shards::Shards(const Names& given) : folders_{shard_folders(given)} { plan = common_plan(folders_); }

bool Shards::includes(const fs::path& folder) const {
  std::error_code absent;
  return std::ranges::any_of(folders_, [&](const fs::path& shard) { return fs::equivalent(shard, folder, absent); });
}

void Shards::copy_into(Store& whole) const {
  for (const fs::path& shard : folders_) whole.copy_runs(plan, Store::for_reading(shard / "results.db"));
}

} // namespace clashlab::lab
