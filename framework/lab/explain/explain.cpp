#include "lab/explain/explain.hpp"

#include <list>

#include "base/sorting.hpp"
#include "lab/explain/graph.hpp"
#include "lab/explain/trials.hpp"

namespace clashlab::lab {
namespace {

// The results are looked at a few times, at seeds fixed beforehand. Each look spends a part of the 5% that an
// interval may miss, so stopping at any of them is honest.
constexpr double level_of_last_look = 0.035;
constexpr double level_of_early_looks = 0.05 - level_of_last_look;
constexpr int most_looks = 4;
constexpr int least_seeds = 4;

constexpr int seeds_for_a_guess = 100;
constexpr int games_for_the_open_question = 1600;
constexpr int probed_pairs = 6;
constexpr std::size_t most_paths = 6;

struct Look {
  int seeds;
  double level;
};

std::vector<Look> looks_up_to(int most_seeds) {
  std::vector<Look> looks{{most_seeds, level_of_last_look}};
  while (std::ssize(looks) < most_looks && looks[0].seeds / 2 >= 2 * least_seeds)
    looks.insert(looks.begin(), {looks[0].seeds / 2, level_of_early_looks / (most_looks - 1)});
  return looks;
}

/// Those that may well carry much come first. One that is the same on every seed has little to gain.
double promise(const Share* share) {
  const Estimate& known = share->estimate;
  const double width = std::isnan(known.low) ? 2 : known.high - known.low;
  return width < 1e-6 || std::isnan(known.value) ? -infinity
                                                 : std::max(known.value, -known.value / 2) + std::min(width, 2.0) / 8;
}

/// Whether `route` has only steps of `longer`, in their order, and says nothing that it does not.
bool is_shortcut(const std::vector<Link>& route, const std::vector<Link>& longer) {
  auto next = route.begin();
  for (const Link& link : longer)
    if (next != route.end() && *next == link) ++next;
  return next == route.end() && std::set(longer.begin(), longer.end()).size() == longer.size();
}

/// For choosing routes. An estimate is drawn towards a modest share, the more the wider its interval is.
double likely_share(const Share& share) {
  constexpr double modest = 0.2;
  constexpr double half_trusted_width = 1;
  if (share.is_cleared()) return 0;
  if (std::isnan(share.estimate.low)) return modest;
  const double trust = 1 / (1 + std::pow((share.estimate.high - share.estimate.low) / half_trusted_width, 2));
  return std::clamp(trust * share.estimate.value + (1 - trust) * modest, 0.02, 1.0);
}

class Investigation {
public:
  Investigation(const Inquiry& inquiry, JobLog& log) : inquiry_{inquiry}, log_{log} { read_wiring(); }

  Explanation test_guesses() {
    std::vector<Share*> all;
    for (const Block& block : found_.wiring.through) all.push_back(&shares_.emplace_back(Share{block}));
    Trials trials{inquiry_, log_, inquiry_.first_seed};
    const int games_a_seed = trials.cost(all, 1);
    if (inquiry_.budget < least_seeds * games_a_seed)
      throw bad_input("--budget must be at least {} for these links", least_seeds * games_a_seed);
    for (const Look& look : looks_up_to(inquiry_.budget / games_a_seed)) {
      std::erase_if(all, std::mem_fn(&Share::is_settled));
      if (!all.empty() && trials.cost(all, look.seeds) <= left()) block(trials, all, look);
    }
    judge_effect(trials);
    return concluded();
  }

  Explanation search() {
    survey();
    if (!found_.decided) return concluded();
    graph_.emplace(found_.wiring, surveys_);
    found_.links_differing = static_cast<int>(graph_->size());
    Trials trials{inquiry_, log_, inquiry_.first_seed + effects_.size()};
    const std::vector<Look> looks = looks_up_to(std::max(least_seeds, inquiry_.budget / 25 * 2));
    for (std::size_t at = 0; at < looks.size(); ++at)
      block(trials, choose(trials, looks[at].seeds, left() / static_cast<int>(looks.size() - at)), looks[at]);
    judge_effect(trials);
    if (found_.decided) return concluded();
    shares_.clear(); // the first pairs had luck, and an effect that may not be there has no shares
    together_ = nullptr;
    return concluded();
  }

private:
  int left() const { return inquiry_.budget - log_.games(); }
  MakeGame maker_for(std::uint64_t seed) const {
    return [this, seed](int arm) { return inquiry_.make(arm, seed); };
  }

  void read_wiring() {
    const JobResult read = log_.run(
        {{"wiring", 0, [&] { return Wiring::of(maker_for(inquiry_.first_seed), inquiry_.through).packed(); }}})[0];
    if (!read.ok())
      throw Error{read.status == JobStatus::bad_input ? Status::bad_input : Status::model_failed, read.bytes, true};
    found_.wiring = Wiring::unpack(read.bytes);
  }

  /// Until the effect is decided. If it stays undecided, there is nothing to spend the rest on.
  void survey() {
    const int most_pairs = inquiry_.budget / 8;
    for (const Look& look : looks_up_to(std::max(least_seeds, most_pairs))) {
      survey_up_to(look.seeds);
      if (found_.failed_pairs == look.seeds)
        throw Error{Status::model_failed, "every pair failed; " + found_.first_failure, true};
      found_.effect = mean_of(effects_, look.level);
      if (found_.decided = found_.effect.excludes_zero(); found_.decided) return;
    }
  }

  void survey_up_to(int pairs) {
    std::vector<JobLog::Task> tasks;
    for (int pair = static_cast<int>(effects_.size()); pair < pairs; ++pair) {
      // Both arms take turns: where either of two causes is enough, only the arm that has neither shows it.
      const std::optional<int> probed = pair < probed_pairs ? std::optional{1 - pair % 2} : std::nullopt;
      const std::uint64_t seed = inquiry_.first_seed + pair;
      tasks.push_back({fmt::format("seed {}, survey", seed), 2,
                       [=, this] { return survey_pair(maker_for(seed), inquiry_.metric, probed).packed(); }});
    }
    for (const JobResult& result : log_.run(tasks)) {
      if (!result.ok()) note_failure(fmt::format("seed {}: {}", inquiry_.first_seed + effects_.size(), result.bytes));
      const Survey& survey = surveys_.emplace_back(result.ok() ? Survey::unpack(result.bytes) : Survey{});
      effects_.push_back(survey.effect);
      baselines_.push_back(survey.baseline);
      found_.steps += survey.steps;
    }
  }

  void note_failure(const std::string& message) {
    if (found_.failed_pairs++ == 0) found_.first_failure = message;
  }

  /// From all the pairs that were played with nothing blocked.
  void judge_effect(const Trials& trials) {
    effects_.insert(effects_.end(), trials.effects.begin(), trials.effects.end());
    baselines_.insert(baselines_.end(), trials.baselines.begin(), trials.baselines.end());
    for (const std::string& message : trials.failures) note_failure(message);
    found_.effect = mean_of(effects_, 0.05);
    found_.decided = found_.effect.excludes_zero();
  }

  static void block(Trials& trials, const std::vector<Share*>& shares, const Look& look) {
    if (!shares.empty()) trials.play(shares, look.seeds);
    for (Share* share : shares) share->update(trials.effects, trials.baselines, look.level);
  }

  Graph::Verdicts verdicts() const {
    Graph::Verdicts all;
    for (const Share& share : shares_)
      if (share.block.links.size() == 1) all[share.block.links[0]] = likely_share(share);
    if (together_ != nullptr && together_->carries())
      for (const Link& link : together_->block.links) all[link] = 0.5;
    return all;
  }

  /// The links to play on at this look: those in doubt, and new ones that the shares so far point to.
  std::vector<Share*> choose(const Trials& trials, int seeds, int allowance) {
    std::vector<Share*> chosen;
    const auto take = [&](Share* share, int most) {
      chosen.push_back(share);
      const bool fits = trials.cost(chosen, seeds) <= (chosen.size() == 1 ? left() : most);
      if (!fits) chosen.pop_back();
      return fits;
    };
    const auto take_new = [&](Block block, int most) {
      const bool fits = take(&shares_.emplace_back(Share{std::move(block)}), most);
      if (!fits) shares_.pop_back();
      return fits;
    };
    std::vector<Share*> in_doubt;
    for (Share& share : shares_)
      if (!share.is_settled()) in_doubt.push_back(&share);
    sort_descending_by(in_doubt, [](const Share* share) { return promise(share); });
    const std::vector<Link> candidates = graph_->candidates(verdicts());
    if (const std::vector<Link> links = graph_->stand_ins(verdicts());
        together_ == nullptr && links.size() > 1 && take_new({links}, allowance))
      together_ = &shares_.back();
    auto candidate = candidates.begin();
    const int for_newcomers = shares_.empty() ? allowance : allowance * 2 / 5;
    const bool early = trials.effects.empty() || 4 * seeds <= inquiry_.budget / 25 * 2;
    while (early && candidate != candidates.end() && take_new({{*candidate}}, for_newcomers)) ++candidate;
    for (Share* share : in_doubt) take(share, allowance);
    while (candidate != candidates.end() && take_new({{*candidate}}, allowance)) ++candidate;
    return chosen;
  }

  void add_path_through(const Link& link) {
    const auto has_it = [&](const Explanation::Path& path) {
      return std::count(path.links.begin(), path.links.end(), link) > 0;
    };
    if (found_.paths.size() == most_paths || std::any_of(found_.paths.begin(), found_.paths.end(), has_it)) return;
    Explanation::Path path{graph_ ? graph_->route_through(link, verdicts()) : std::vector{link}, {""}};
    for (std::size_t at = 1; at < path.links.size(); ++at)
      path.slots.push_back(graph_->slot_between(path.links[at - 1], path.links[at]));
    if (path.links.empty()) return;
    std::erase_if(found_.paths,
                  [&](const Explanation::Path& earlier) { return is_shortcut(earlier.links, path.links); });
    found_.paths.push_back(path);
  }

  Explanation concluded() {
    found_.runs = log_.games();
    found_.baseline = mean_of(baselines_, 0.05).value;
    if (together_ != nullptr) found_.together = *together_;
    for (const Share& share : shares_)
      if (&share != together_) found_.shares.push_back(share);
    const auto rank = [](const Share& share) {
      return std::pair{share.carries(), std::isnan(share.estimate.value) ? -infinity : share.estimate.value};
    };
    sort_descending_by(found_.shares, rank);
    for (const Link& link : together_ != nullptr && together_->carries() ? together_->block.links : std::vector<Link>{})
      add_path_through(link);
    for (const Share& share : found_.shares)
      for (const Link& link : share.carries() ? share.block.links : std::vector<Link>{}) add_path_through(link);
    return found_;
  }

  const Inquiry& inquiry_;
  JobLog& log_;
  Explanation found_;
  std::vector<Survey> surveys_;
  std::vector<double> effects_;
  std::vector<double> baselines_;
  std::optional<Graph> graph_;
  std::list<Share> shares_;
  const Share* together_ = nullptr;
};

} // namespace

int Inquiry::usual_budget() const {
  return through.empty() ? games_for_the_open_question : seeds_for_a_guess * games_for(through, true);
}

const Share* Explanation::share_of(const Link& link) const {
  const auto found =
      std::find_if(shares.begin(), shares.end(), [&](const Share& share) { return share.block == Block{{link}}; });
  return found != shares.end() ? &*found : nullptr;
}

Explanation explain(const Inquiry& inquiry, JobLog& log) {
  Investigation investigation{inquiry, log};
  return inquiry.through.empty() ? investigation.search() : investigation.test_guesses();
}

} // namespace clashlab::lab
