#include "cli/experiments.hpp"

namespace clashlab::cli {

Command sweep_command() {
  return {"sweep",
          "Play a grid or samples of parameters and models, and rank what matters",
          {"sweep clash --seeds 100 --out many",
           "sweep clash --vary research.cost=0.5..2 --vary ruler.aggression=0..1 --samples 64 --seeds 2 --out what",
           "sweep clash --vary economy=clash.economy,basic.economy --seeds 500 --shard 1/4 --out part1"},
          experiment_options({{"--vary", "K=A,B|K=LO..HI", "A list of values, or a range", Option::Count::many},
                              {"--samples", "N", "Sobol samples in place of a grid; with K keys each takes K + 2 arms"},
                              {"--seeds", "N", "Seeds for each arm; 10 by default"},
                              shard_option}),
          [](const Arguments& arguments) { return play_experiment(lab::Kind::sweep, arguments, 10); }};
}

} // namespace clashlab::cli
