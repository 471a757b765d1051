// How countries stand to each other: declarations, checkpoints and gifts of land.
#pragma once

#include "common/orders.hpp"
#include "common/sectors.hpp"

namespace empire {

struct Borders {
  Setup setup;
  const Sectors& sectors;
  Keeps<relation::civ, relation::other> relations{setup};
  Reads<relation::civ> viewer{setup};
  Reads<relation::other> viewed{setup};
  Changes<relation::war> war{setup};
  Changes<relation::allied> allied{setup};
  Reads<civ::alive> alive{setup};
  Raises war_declared{setup, "war"};
  Raises peace_declared{setup, "peace"};
  Raises alliance_declared{setup, "alliance"};
  Raises granted{setup, "grant"};

  void declare_war(const Command& command) const { declare(command, true, false, war_declared, "war on"); }
  void declare_peace(const Command& command) const { declare(command, false, false, peace_declared, "peace with"); }
  void declare_alliance(const Command& command) const {
    declare(command, false, true, alliance_declared, "alliance with");
  }

  void set_checkpoint(const Command& command) const { sectors.checkpoint[own_sector(sectors, command)] = command.code; }

  void grant(const Command& command) const {
    const Square square = own_sector(sectors, command);
    const Civ heir = other_country(command);
    require(sectors.touches(square, heir), sectors.name[heir], " holds nothing beside ", sectors.place(square));
    granted({command.civ, heir, square, 0, sentence(sectors.describe(square), " is granted to ", sectors.name[heir])});
    sectors.transfer(square, heir);
  }

  /// Nobody is at war with a country that is gone.
  void forget_the_dead() const {
    for (const Relation relation : war.rows())
      if (war[relation] && !(alive[viewer[relation]] && alive[viewed[relation]])) war[relation] = false;
  }

private:
  void declare(const Command& command, bool hostile, bool friendly, const Raises& announce, const char* what) const {
    const Civ other = other_country(command);
    require(alive[other], sectors.name[other], " is out of the game");
    const Relation known = relations.find(command.civ, other);
    require(war[known] != hostile || allied[known] != friendly, "that is how it stands to ", sectors.name[other],
            " already");
    const Relation relation = relations.ensure(command.civ, other);
    war[relation] = hostile;
    allied[relation] = friendly;
    announce({command.civ,
              other,
              {},
              0,
              sentence(sectors.name[command.civ], " declares ", what, " ", sectors.name[other],
                       command.text.empty() ? "" : ": ", command.text)});
  }
};

} // namespace empire
