#include "cli/experiments.hpp"

namespace clashlab::cli {

Command compare_command() {
  return {
      "compare",
      "Play each arm on the same seeds, and say what differs",
      {"compare clash --vary research=clash.research,clash.tech_levels --seeds 30",
       "compare clash --vary research.cost=1,0.9 --metric technology --at 50,200 --seeds auto",
       "compare clash --vary ruler.aggression@Rome=0.2,0.8 --by research.cost=0.5,1,2 --out rome",
       "compare --from result --rewind 120 --try 'edit civ Rome treasury 5000' --try 'set ruler.truce 50'",
       "compare research-models"},
      experiment_options(
          {{"--vary", "K=A,B", "The arms; the first value is the baseline", Option::Count::many},
           {"--try", "COMMAND...", "In place of --vary: each console command is an arm, against doing nothing",
            Option::Count::many},
           {"--by", "K=A,B,C", "Give the effect at each level of this second key", Option::Count::many},
           {"--at", "T1,T2", "Judge at these turns, in place of the last", Option::Count::many},
           {"--metric", "NAME", "Judge only this metric, which makes the test sharper", Option::Count::many},
           {"--seeds", "N|auto",
            "Seeds for each arm; 30 by default. With auto, until --metric is higher, lower or equal"},
           {"--margin", "5%|SIZE", "With auto: a smaller difference counts as equal; 5% of the baseline by default"},
           {"--max-seeds", "N", "With auto: stop undecided after so many; 1000 by default"},
           shard_option}),
      [](const Arguments& arguments) { return play_experiment(lab::Kind::compare, arguments, 30); }};
}

} // namespace clashlab::cli
