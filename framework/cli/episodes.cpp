#include "cli/episodes.hpp"

#include <numeric>

#include "lab/statistics/results.hpp"

namespace clashlab::cli {
namespace {

using Conquests = std::vector<Chronicle::Conquest>;
constexpr int nobody = Chronicle::nobody;

std::string so_many(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Never 0% of something, nor 100% of less than all.
std::string percent_of(double share) {
  if (share > 0 && share < 0.005) return "under 1%";
  return share >= 0.995 && share < 1 ? "over 99%" : fmt::format("{:.0f}%", 100 * share);
}

std::string share_text(const Chronicle& chronicle, double share) {
  return percent_of(share) + (chronicle.by_people ? " of the people" : " of the land");
}

/// A game may conquer less than a province at a time.
std::string places(const Conquests& conquests) {
  const bool provinces = std::ranges::all_of(conquests, &Chronicle::Conquest::of_province);
  return so_many(conquests.size(), provinces ? "province" : "place");
}

Conquests won_by(int realm, Conquests conquests) {
  std::erase_if(conquests, [&](const Chronicle::Conquest& each) { return each.winner != realm; });
  return conquests;
}

double worth_of(const Conquests& conquests) {
  return std::accumulate(conquests.begin(), conquests.end(), 0.0,
                         [](double sum, const Chronicle::Conquest& each) { return sum + each.share; });
}

class Teller {
public:
  explicit Teller(const Chronicle& chronicle) : chronicle_{chronicle}, realms_{chronicle.realms} {}

  std::vector<Episode> tell() && {
    for (const Chronicle::War& war : chronicle_.wars) tell_war(war); // first, so that each has its war's number
    for (int realm = 0; realm < std::ssize(realms_); ++realm) {
      if (!chronicle_.is_founder(realm)) told_.push_back(birth(chronicle_, realm, false));
      tell_rise(realm);
      tell_decline(realm);
      tell_fall(realm);
    }
    tell_leads();
    return std::move(told_);
  }

private:
  struct Reign {
    Chronicle::Lead lead;
    int until; ///< the turn in which it was last lost, or the one after the game
    int held;  ///< turns
  };

  const std::string& name(int realm) const { return realms_[realm].name; }
  std::string share(const Chronicle::Moment& moment) const { return share_text(chronicle_, moment.share); }

  /// Those during the change in which the realm had that part.
  Conquests conquests(int Chronicle::Conquest::*part, int realm, const Chronicle::Change& change) const {
    Conquests found;
    for (const Chronicle::War& war : chronicle_.wars)
      for (const Chronicle::Conquest& each : war.conquests)
        if (each.*part == realm && each.turn > change.from.turn && each.turn <= change.to.turn) found.push_back(each);
    return found;
  }

  /// The war in which the realm lost most in those turns, net of its gains, if it lost more than that share.
  std::vector<int> worst_war(int realm, int from, int to, double most = 0) const {
    std::vector<int> worst;
    for (int war = 0; war < std::ssize(chronicle_.wars); ++war) {
      if (chronicle_.wars[war].attacker != realm && chronicle_.wars[war].defender != realm) continue;
      double lost = 0;
      for (const Chronicle::Conquest& each : chronicle_.wars[war].conquests)
        if (each.turn > from && each.turn <= to) lost += each.loser == realm ? each.share : -each.share;
      if (lost <= most) continue;
      most = lost;
      worst = {war};
    }
    return worst;
  }

  void tell_war(const Chronicle::War& war) {
    const Conquests won = won_by(war.attacker, war.conquests);
    const Conquests lost = won_by(war.defender, war.conquests);
    std::string text = war.declaration.value_or("");
    if (text.empty())
      text = fmt::format("{} {} {}", name(war.attacker), war.declaration ? "declares war on" : "fights",
                         name(war.defender));
    if (text.ends_with('.')) text.pop_back();
    if (!war.conquests.empty()) {
      const bool prevails = won.size() >= lost.size();
      const Conquests& fewer = prevails ? lost : won;
      const int last = war.conquests.back().turn;
      text +=
          fmt::format("; {} takes {}{}{}", name(prevails ? war.attacker : war.defender), places(prevails ? won : lost),
                      fewer.empty() ? "" : fmt::format(" and loses {}", fewer.size()),
                      last == war.turn ? "" : fmt::format(" by turn {}", last));
    }
    const double moved = std::abs(worth_of(won) - worth_of(lost));
    told_.push_back({war.turn, Episode::Kind::war, text, {war.attacker, war.defender}, 2 * moved});
  }

  /// "9 provinces taken and 2 lost in war", the greater number first; or nothing.
  std::string fortunes_of_war(int realm, const Chronicle::Change& change) const {
    std::pair more{conquests(&Chronicle::Conquest::winner, realm, change), "taken"};
    std::pair fewer{conquests(&Chronicle::Conquest::loser, realm, change), "lost"};
    if (more.first.size() < fewer.first.size()) std::swap(more, fewer);
    if (more.first.empty()) return "";
    return fmt::format("{} {}{} in war", places(more.first), more.second,
                       fewer.first.empty() ? "" : fmt::format(" and {} {}", fewer.first.size(), fewer.second));
  }

  void tell_rise(int realm) {
    const Chronicle::Realm& rising = realms_[realm];
    const auto& [from, to] = rising.rise;
    if (!chronicle_.is_founder(realm) || to.share < std::max(1.5 * from.share, from.share + 0.05)) return;
    const std::string wars = fortunes_of_war(realm, rising.rise);
    const std::string text = fmt::format("{} has risen to {}, from {} in turn {}{}", name(realm), share(to),
                                         percent_of(from.share), from.turn, wars.empty() ? "" : ", with " + wars);
    told_.push_back({to.turn, Episode::Kind::rise, text, {realm}, (to.share - from.share) / 2});
  }

  void tell_decline(int realm) {
    const Chronicle::Realm& waning = realms_[realm];
    const Chronicle::Moment& from = waning.decline.from;
    const int turn = waning.decline.to.turn;
    if (waning.ended || waning.land_lost() <= from.area / 3) return;
    const auto left = std::ranges::count_if(waning.secessions, [&](int at) { return at > from.turn && at <= turn; });
    Names how{left > 0 ? so_many(left, "secession") : "", fortunes_of_war(realm, waning.decline)};
    std::erase(how, "");
    const double part = waning.land_lost() / from.area;
    const std::string text = fmt::format("{} has {} less land than in turn {}{}{}", name(realm), percent_of(part),
                                         from.turn, how.empty() ? "" : ", after ", joined(how, ", and "));
    told_.push_back({turn, Episode::Kind::decline, text, {realm}, 2 * part * from.share});
    told_.back().causes = worst_war(realm, from.turn, turn);
  }

  void tell_fall(int realm) {
    const Chronicle::Realm& fallen = realms_[realm];
    if (!fallen.ended) return;
    Episode fall{*fallen.ended, Episode::Kind::fall, name(realm), {realm}};
    fall.text += fallen.victor == nobody ? " comes to an end" : " falls to " + name(fallen.victor);
    if (fallen.victor != nobody) fall.realms.push_back(fallen.victor);
    if (chronicle_.is_founder(realm) && fallen.peak.share > 1.25 * fallen.first.share)
      fall.text += fmt::format("; in turn {} it had {}", fallen.peak.turn, share(fallen.peak));
    fall.weight = fallen.peak.share * (chronicle_.is_founder(realm) ? 3 : 1);
    fall.causes = worst_war(realm, fallen.widest.turn, *fallen.ended);
    told_.push_back(fall);
  }

  /// Leaves out the briefest until few are left, and joins the reigns of one civ that then meet.
  std::vector<Reign> reigns() const {
    constexpr std::size_t most_reigns = 5;
    const int brief = (chronicle_.last_turn - chronicle_.first_turn) / 50;
    const std::vector<Chronicle::Lead>& leads = chronicle_.leads;
    std::vector<Reign> all;
    for (std::size_t at = 0; at < leads.size(); ++at) {
      const int until = at + 1 < leads.size() ? leads[at + 1].taken.turn : chronicle_.last_turn + 1;
      all.push_back({leads[at], until, until - leads[at].taken.turn});
    }
    while (all.size() > 1) {
      auto next = std::min_element(all.begin(), all.end() - 1, [](auto& a, auto& b) { return a.held < b.held; });
      if (next->held > brief && all.size() <= most_reigns) break;
      next = all.erase(next);
      if (next == all.begin() || next[-1].lead.realm != next->lead.realm) continue;
      next[-1].until = next->until;
      next[-1].held += next->held;
      all.erase(next);
    }
    return all;
  }

  void tell_leads() {
    const Reign* before = nullptr;
    for (const std::vector<Reign> all = reigns(); const Reign& reign : all) {
      const auto& [realm, taken] = reign.lead;
      Episode lead{taken.turn, Episode::Kind::lead, name(realm), {realm}, 1};
      lead.text += taken.turn == chronicle_.first_turn ? " leads" : " takes the lead";
      if (before != nullptr && before->until == taken.turn) {
        lead.text += " from " + name(before->lead.realm);
        lead.realms.push_back(before->lead.realm);
        const int lately = (chronicle_.last_turn - chronicle_.first_turn) / 10;
        lead.causes = worst_war(before->lead.realm, taken.turn - lately, taken.turn, 0.02);
      }
      lead.text += ", with " + share(taken);
      if (const int span = reign.until - taken.turn; reign.held < span)
        lead.text += fmt::format(", and holds it for {} of {} turns", reign.held, span);
      told_.push_back(lead);
      before = &reign;
    }
  }

  const Chronicle& chronicle_;
  const std::vector<Chronicle::Realm>& realms_;
  std::vector<Episode> told_;
};

/// "2 of the first 7 civs and 5 of 9 newcomers fell", or nothing if none came or went.
std::string survivors(const Chronicle& chronicle) {
  struct Count {
    int all = 0;
    int living = 0;
  } first, later;
  for (int realm = 0; realm < std::ssize(chronicle.realms); ++realm) {
    Count& count = chronicle.is_founder(realm) ? first : later;
    ++count.all;
    count.living += chronicle.realms[realm].ended ? 0 : 1;
  }
  Names parts;
  if (first.living < first.all)
    parts.push_back(fmt::format("{} of the first {} civs", first.all - first.living, first.all));
  if (later.living < later.all)
    parts.push_back(fmt::format("{} of {}", later.all - later.living, so_many(later.all, "newcomer")));
  if (parts.empty()) return later.all > 0 ? so_many(later.all, "civ") + " arose and none fell" : "";
  return lab::listed(parts) + " fell";
}

} // namespace

std::vector<Episode> episodes(const Chronicle& chronicle) { return Teller{chronicle}.tell(); }

Episode birth(const Chronicle& chronicle, int realm, bool names_parent) {
  const Chronicle::Realm& born = chronicle.realms[realm];
  Episode told{born.first.turn, Episode::Kind::birth, born.name, {realm}, born.peak.share};
  if (born.parent == nobody) {
    told.text += " arises";
  } else if (names_parent) {
    told.text += " breaks away from " + chronicle.realms[born.parent].name;
    told.realms.push_back(born.parent);
  } else {
    told.text += " breaks away from another newcomer";
  }
  if (born.peak.share > std::max(1.5 * born.first.share, 0.02))
    told.text += fmt::format(", and by turn {} has {}", born.peak.turn, share_text(chronicle, born.peak.share));
  else if (born.first.share > 0)
    told.text += " with " + share_text(chronicle, born.first.share);
  return told;
}

Episode opening(const Chronicle& chronicle, const std::vector<int>& founders) {
  Names names;
  for (const int realm : founders) names.push_back(chronicle.realms[realm].name);
  std::size_t all = 0;
  for (int realm = 0; realm < std::ssize(chronicle.realms); ++realm) all += chronicle.is_founder(realm) ? 1 : 0;
  if (all > founders.size()) names.push_back(so_many(all - founders.size(), "other"));
  const char* verb = chronicle.first_turn == 0 ? "begins" : "goes on";
  return {chronicle.first_turn, Episode::Kind::opening, fmt::format("The game {} with {}", verb, lab::listed(names))};
}

Episode ending(const Chronicle& chronicle) {
  const std::vector<int> order = chronicle.ranking();
  Episode end{chronicle.last_turn, Episode::Kind::ending, ""};
  if (order.empty()) return {end.turn, end.kind, "No civ is left"};
  const auto standing = [&](int place) { return chronicle.realms[order[place]].last.share; };
  const std::string& first = chronicle.realms[order[0]].name;
  Names parts;
  if (order.size() == 1) {
    parts.push_back(first + " alone is left");
    end.realms = {order[0]};
  } else if (standing(0) > standing(1)) {
    const std::string& second = chronicle.realms[order[1]].name;
    const bool close = percent_of(standing(0)) == percent_of(standing(1));
    parts.push_back(fmt::format("{} ends with {}, {}", first, share_text(chronicle, standing(0)),
                                close ? "just ahead of " + second
                                      : fmt::format("ahead of {} with {}", second, percent_of(standing(1)))));
    end.realms = {order[0], order[1]};
  }
  if (const std::string toll = survivors(chronicle); !toll.empty() && order.size() > 1) parts.push_back(toll);
  end.text = joined(parts, "; ");
  return end;
}

} // namespace clashlab::cli
