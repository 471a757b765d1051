#include "cli/story.hpp"

#include <numeric>
#include <set>

#include "base/sorting.hpp"
#include "cli/episodes.hpp"

namespace clashlab::cli {
namespace {

/// Chooses episodes, each with its causes and with the births of the civs that it names.
class Plot {
public:
  explicit Plot(const Chronicle& chronicle)
      : chronicle_{chronicle}, all_{episodes(chronicle)}, by_weight_(all_.size()) {
    std::iota(by_weight_.begin(), by_weight_.end(), 0);
    sort_descending_by(by_weight_, [&](int at) { return all_[at].weight; });
    for (int at = 0; at < std::ssize(all_); ++at)
      if (all_[at].kind == Episode::Kind::birth) births_[all_[at].realms[0]] = at;
  }

  /// The weightiest first, for as long as there is room.
  void choose(int room, double least_weight) {
    for (const int at : by_weight_)
      if (all_[at].weight >= least_weight) take(at, room);
  }

  void add(Episode episode, int room) {
    all_.push_back(std::move(episode));
    take(static_cast<int>(all_.size()) - 1, room);
  }

  /// Whether the story can speak of that civ without a line to introduce it.
  bool knows(int realm) const { return chronicle_.is_founder(realm) || chosen_.contains(births_.at(realm)); }

  std::vector<Episode> chosen() const {
    std::vector<Episode> told;
    told.reserve(chosen_.size());
    for (const int at : chosen_) {
      Episode& episode = told.emplace_back(all_[at]);
      if (episode.kind != Episode::Kind::birth) continue;
      const int parent = chronicle_.realms[episode.realms[0]].parent;
      if (parent != Chronicle::nobody && knows(parent)) episode = birth(chronicle_, episode.realms[0], true);
    }
    return told;
  }

private:
  void take(int episode, int room) {
    std::set<int> with = chosen_;
    for (std::vector<int> due{episode}; !due.empty() && std::ssize(with) <= room;) {
      const int next = due.back();
      due.pop_back();
      if (!with.insert(next).second) continue;
      due.insert(due.end(), all_[next].causes.begin(), all_[next].causes.end());
      for (const int realm : all_[next].realms)
        if (!chronicle_.is_founder(realm)) due.push_back(births_.at(realm));
    }
    if (std::ssize(with) <= room) chosen_ = std::move(with);
  }

  const Chronicle& chronicle_;
  std::vector<Episode> all_;
  std::vector<int> by_weight_;
  std::map<int, int> births_; // by realm
  std::set<int> chosen_;
};

/// Those that the story names, and others while the list is short.
std::vector<int> founders_to_name(const Chronicle& chronicle, const std::vector<Episode>& told) {
  constexpr std::size_t short_list = 8;
  std::set<int> named;
  for (const Episode& episode : told) named.insert(episode.realms.begin(), episode.realms.end());
  std::erase_if(named, [&](int realm) { return !chronicle.is_founder(realm); });
  for (int realm = 0; realm < std::ssize(chronicle.realms) && named.size() < short_list; ++realm)
    if (chronicle.is_founder(realm)) named.insert(realm);
  return {named.begin(), named.end()};
}

/// An aside brings no civ of its own into the story.
void add_aside(Plot& plot, const Chronicle& chronicle, const Aside& told, int room) {
  const LoggedEvent& event = told.event;
  Episode aside{.turn = event.turn, .kind = Episode::Kind::aside, .text = event.text, .order = told.order};
  for (const std::string& name : {event.civ, event.other_civ}) {
    if (name.empty()) continue;
    const int realm = chronicle.find(name);
    if (realm == Chronicle::nobody || !plot.knows(realm) || chronicle.realms[realm].first.turn > event.turn) return;
    aside.realms.push_back(realm);
  }
  plot.add(aside, room);
}

} // namespace

std::vector<StoryLine> story(const Chronicle& chronicle, const std::vector<Aside>& asides, int most_lines) {
  constexpr std::ptrdiff_t kept_for_own = 3;
  constexpr int short_story = 11;
  constexpr double weighty = 0.02;
  const int room = most_lines - 1; // the opening comes last, when it is known whom to name
  Plot plot{chronicle};
  if (chronicle.realms.size() > 1 && chronicle.last_turn > chronicle.first_turn)
    if (const Episode end = ending(chronicle); !end.text.empty()) plot.add(end, room);
  plot.choose(room - static_cast<int>(std::min(kept_for_own, std::ranges::count_if(asides, &Aside::is_own))), weighty);
  plot.choose(short_story, 0);
  for (const Aside& aside : asides) add_aside(plot, chronicle, aside, aside.is_own ? room : short_story);
  plot.choose(room, weighty);

  std::vector<Episode> told = plot.chosen();
  if (const std::vector<int> founders = founders_to_name(chronicle, told); !founders.empty())
    told.push_back(opening(chronicle, founders));
  sort_by(told, [](const Episode& episode) { return std::tuple{episode.turn, episode.kind, episode.order}; });
  std::vector<StoryLine> lines;
  lines.reserve(told.size());
  for (const Episode& episode : told) lines.push_back({episode.turn, episode.text});
  return lines;
}

} // namespace clashlab::cli
