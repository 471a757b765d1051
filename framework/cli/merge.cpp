#include "cli/experiments.hpp"

namespace clashlab::cli {
namespace {

Status merge(const Arguments& arguments) {
  lab::Store store = lab::merge_shards(arguments.all("DIR"), arguments.text("--out"), arguments.has("--overwrite"));
  return conclude(store, *store.plan(), arguments.text("--out"), arguments.has("--json"));
}

} // namespace

Command merge_command() {
  return {"merge",
          "Join the shards of an experiment",
          {"merge part1 part2 --out whole", "merge launched --out whole"},
          {{"DIR", "", "The shards, or the folder that --shard auto filled", Option::Count::required_many},
           {"--out", "DIR", "Where the whole goes", Option::Count::required},
           options::overwrite,
           options::json},
          merge};
}

} // namespace clashlab::cli
