// Events and orders that have a sender or a receiver, but not both.
#include <clash/model/news.hpp>

#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

/// Either end of a channel.
struct Side {
  std::set<std::string> Kinds::*named;
  bool Kinds::*any;
};
constexpr Side senders{&Kinds::sent, &Kinds::sends_any};
constexpr Side takers{&Kinds::taken, &Kinds::takes_any};

class KindCheck {
public:
  KindCheck(const Cast& cast, const Scenario& scenario, std::size_t channel)
      : cast_{cast}, scenario_{scenario}, at_{channel}, channel_{channels[channel]},
        of_events_{std::string_view{channel_.table} == "event"},
        standard_{split(of_events_ ? clash::event_kinds : clash::order_kinds, ',')} {
    // The standard's answers to its orders.
    if (of_events_) standard_.insert(standard_.end(), {"rebels_won", "rebels_crushed", "refused"});
  }

  void check(const Party& party, LooseEnds& ends) const {
    for (const std::string& kind : party.kinds[at_].sent)
      if (!is_taken(kind)) add(party, kind, takers, ends);
    for (const std::string& kind : party.kinds[at_].taken)
      if (!is_sent(kind, party)) add(party, kind, senders, ends);
  }

private:
  const Party* first_with(const Side& side, const std::string& kind) const {
    for (const Party& party : cast_.parties)
      if ((party.kinds[at_].*side.named).contains(kind)) return &party;
    return nullptr;
  }

  bool is_taken(const std::string& kind) const {
    if (first_with(takers, kind) != nullptr) return true;
    // The history tells of standard events, and a scenario may count any.
    return of_events_ && (contains(standard_, kind) || speaks_of(scenario_, '"' + kind + '"') ||
                          speaks_of(scenario_, "'" + kind + "'"));
  }

  bool is_sent(const std::string& kind, const Party& taker) const {
    if (first_with(senders, kind) != nullptr || cast_.scripted_kinds[at_].contains(kind)) return true;
    return (contains(standard_, kind) && has_contract(taker)) || (!of_events_ && taker.described.contains(kind));
  }

  void add(const Party& party, const std::string& kind, const Side& missing, LooseEnds& ends) const {
    Names known = standard_;
    bool some_mean_any = false;
    for (const Party* other : cast_.playing) {
      const Kinds& kinds = other->kinds[at_];
      known.insert(known.end(), (kinds.*missing.named).begin(), (kinds.*missing.named).end());
      some_mean_any = some_mean_any || (kinds.*missing.any && !other->bundled);
    }
    const bool unsent = &missing == &senders;
    if (unsent) known.insert(known.end(), cast_.scripted_kinds[at_].begin(), cast_.scripted_kinds[at_].end());
    const std::string nearest = contains(standard_, kind) ? "" : clash::nearest_name(kind, known);
    if (some_mean_any && nearest.empty()) return;

    const char* lacking = unsent ? channel_.sends : channel_.takes;
    std::string message = fmt::format("{} {} the {} '{}', which nobody {}", party.config.name,
                                      unsent ? channel_.takes : channel_.sends, channel_.table, kind, lacking);
    if (!nearest.empty()) {
      const Party* other = first_with(missing, nearest);
      message += fmt::format("; did you mean '{}'{}?", nearest,
                             other != nullptr ? fmt::format(", which {} {}", other->config.name, lacking) : "");
    }
    ends.push_back({unsent ? "unsent" : "untaken", fmt::format("{}:{}", channel_.table, kind), party.config.name,
                    nearest, party.config.place.text(), message});
  }

  const Cast& cast_;
  const Scenario& scenario_;
  std::size_t at_;
  const Channel& channel_;
  bool of_events_;
  Names standard_;
};

} // namespace

void find_loose_kinds(const Cast& cast, const Scenario& scenario, LooseEnds& ends) {
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    const KindCheck kinds{cast, scenario, channel};
    for (const Party* party : cast.playing)
      if (!party->bundled) kinds.check(*party, ends);
  }
}

} // namespace clashlab::wiring
