#include "cli/experiments.hpp"
#include "lab/running/shards.hpp"

namespace clashlab::cli {
namespace {

Status merge(const Arguments& arguments) {
  const std::string out = arguments.text("--out");
  if (out.empty()) throw bad_input("--out needs the name of a folder");
  lab::Shards shards{arguments.all("DIR")};
  if (shards.includes(out)) throw bad_input("--out {} is one of the shards", out);
  lab::ExperimentFolder folder{out, shards.plan, arguments.has("--overwrite")};
  shards.copy_into(folder.store());
  return conclude(folder, shards.plan, arguments.has("--json"));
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
