// Administrators for the largest provinces and generals for the largest task forces, the best first.
#pragma once

#include "characters.hpp"

namespace clash_ruler {

struct Offices {
  Setup setup;
  const Realm& realm;
  const Characters& characters;
  double governed = setup.param("governed", 0.33, zero_to_one, "Share of a civ's provinces that get an administrator");
  int generals = setup.param("generals", 3, {0, 20}, "How many of a civ's task forces get a general");
  double lesson = setup.param("lesson", 0.02, zero_to_one, "Generalship that a victory adds");
  Owns<province::administrator> administrator{setup};
  Changes<task_force::general> general{setup};
  Reads<own::commands> commands{setup};
  Reads<task_force::civ> flag{setup};
  Reads<task_force::square> camp{setup};
  Reads<task_force::soldiers> soldiers{setup};
  Hears battles{setup, "battle"};

  void step(const Turn& turn) const {
    learn_from_victories(turn.grid());
    Scratch<Civ, bool> bereft{realm.civs.size()};
    take_roll(bereft);
    for (const Civ civ : realm.civs)
      if (realm.lives(civ)) appoint(civ, realm.in_review(civ, turn.number()), bereft[civ]);
  }

  /// Outside a review, those in office stay where they are.
  void appoint(Civ civ, bool review, bool bereft) const {
    if (review || bereft) {
      const auto provinces = realm.provinces_of[civ];
      const int posts = static_cast<int>(std::ceil(governed * static_cast<double>(provinces.size())));
      staff(civ, provinces, posts, review, realm.people, administrator, Office::administrator,
            characters.administration, [&](Province home) { return characters.enter(civ, Rank::upper, home); });
    }
    staff(civ, commands[civ], generals, review, soldiers, general, Office::general, characters.generalship,
          [&](TaskForce) { return characters.enter(civ, Rank::military); });
  }

private:
  void learn_from_victories(const Grid& grid) const {
    for (const News& battle : battles())
      for (const TaskForce force : commands[battle.civ])
        if (general[force] && battle.square && camp[force] && grid.distance(camp[force], battle.square) <= 1) {
          double& skill = characters.generalship[general[force]];
          skill = std::min(1.0, skill + lesson);
        }
  }

  /// Clears each post whose holder is dead, serves another civ or has a post already.
  void take_roll(Scratch<Civ, bool>& bereft) const {
    for (const Character who : characters.all)
      characters.office[who] = characters.rising[who] ? Office::rebel : Office::none;
    for (const Civ civ : realm.civs)
      if (realm.ruler[civ]) characters.office[realm.ruler[civ]] = Office::ruler;
    const auto loses = [&](Character& holder, Civ civ, Office office) {
      if (!holder) return false;
      const bool stays = characters.serves(holder, civ) && characters.office[holder] == Office::none;
      if (stays) characters.office[holder] = office;
      if (!stays) holder = {};
      return !stays;
    };
    for (const Province province : realm.provinces)
      if (loses(administrator[province], realm.civ_of[province], Office::administrator))
        bereft[realm.civ_of[province]] = true;
    for (const TaskForce force : general.rows()) loses(general[force], flag[force], Office::general);
  }

  /// Fills the `count` largest of `places`, from the idle at court and then with newcomers.
  template <class Place, class Recruit>
  void staff(Civ civ, std::span<const Place> places, int count, bool reshuffle, const In<Place, double>& size,
             const Out<Place, Character>& holder, Office office, const In<Character, double>& skill,
             const Recruit& recruit) const {
    std::vector<Place> posts(places.begin(), places.end());
    std::vector<Character> idle;
    std::ranges::sort(posts, {}, [&](Place place) { return std::pair{-size[place], place}; });
    for (int place = reshuffle ? 0 : count; place < std::ssize(posts); ++place)
      if (const Character relieved = std::exchange(holder[posts[place]], {})) idle.push_back(relieved);
    posts.resize(std::min<std::size_t>(posts.size(), count));
    std::erase_if(posts, [&](Place place) { return static_cast<bool>(holder[place]); });
    if (!posts.empty())
      for (const Character who : characters.court[civ])
        if (is_idle(who, civ) && (characters.rank[who] == Rank::military) == (office == Office::general))
          idle.push_back(who);
    while (idle.size() < posts.size()) idle.push_back(recruit(posts[idle.size()]));
    std::ranges::sort(idle, {}, [&](Character who) { return std::pair{-skill[who], who}; });
    for (std::size_t place = 0; place < idle.size(); ++place) {
      characters.office[idle[place]] = place < posts.size() ? office : Office::none;
      if (place < posts.size()) holder[posts[place]] = idle[place];
    }
  }

  bool is_idle(Character who, Civ civ) const {
    return characters.master[who] == civ && characters.office[who] == Office::none;
  }
};

} // namespace clash_ruler
