// Replays single steps of one arm, each time with one input as the other arm had it.
#pragma once

#include "history/field_values.hpp"
#include "history/step_replay.hpp"
#include "lab/explain/survey.hpp"

namespace clashlab::lab {

class Prober {
public:
  /// Both games have begun. What it finds goes into `survey`, whose links are those that it tries.
  Prober(Session& probed, Session& other, Survey& survey);

  void before_turn();
  /// In the turn just played.
  void probe_step(const std::string& slot, bool news_only);
  void probe_metric(int metric);

private:
  struct Side {
    explicit Side(Session& played);

    Session& game;
    std::optional<Session::State> start;
    StepImages images;
    StepReplay replay;
  };
  struct Swap {
    std::optional<LinkValues> values; ///< none for news, which is withheld
    double part = 1;                  ///< of what is withheld, how much the other arm lacks
  };
  using Swaps = std::map<Link, Swap>;
  using Moves = std::map<Link, std::map<Link, double>>; ///< by output, and then by input

  Swaps swaps_for(const Links& inputs, bool news_only);
  void swap_in(const Link& link, const Swap& swap);
  void note(const Moves& moves, const std::string& slot);

  Side probed_;
  Side other_;
  Survey& survey_;
};

} // namespace clashlab::lab
