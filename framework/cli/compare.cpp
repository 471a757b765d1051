#include "cli/experiments.hpp"

namespace clashlab::cli {

Command compare_command() {
  return {"compare",
          "Play each arm on the same seeds, and say what differs",
          {"compare clash --vary research=clash.research,clash.tech_levels --seeds 30",
           "compare clash --from result/final.save --turns 700 --vary ruler.aggression@Rome=0.2,0.8 --out rome",
           "compare research-models"},
          experiment_options({{"--vary", "K=A,B", "The arms; the first value is the baseline", Option::Count::many},
                              {"--seeds", "N", "Seeds for each arm; 30 by default"},
                              shard_option}),
          [](const Arguments& arguments) { return play_experiment("compare", arguments, 30); }};
}

} // namespace clashlab::cli
