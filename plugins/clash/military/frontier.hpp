// What each square could put up in defence, and which squares lie open to an enemy.
#pragma once

#include "forces.hpp"

namespace clash_military {

struct Frontier {
  Setup setup;
  const Theatre& theatre;
  const Forces& forces;
  double militia_share = setup.param("militia", 0.02, {0, 0.5}, "Share of the contented people who defend their homes");
  double native_share = setup.param("native_militia", 0.1, {0, 0.5}, "The same for natives");
  double militia_combat = setup.param("militia_combat", 0.5, {0.01, 5}, "Combat value of militia against land units");
  Owns<square::military_power> power{setup};
  Owns<square::front_line> front_line{setup};
  Owns<square::foreign_neighbours> foreign_neighbours{setup};
  Owns<province::garrison> garrison{setup};
  Owns<civ::military_power> civ_power{setup};

  /// A seat draws on its whole province.
  double militia(Square square) const {
    const Province province = theatre.province_of[square];
    if (!province) return native_share * theatre.pop[square];
    const double people = theatre.seat[province] == square ? theatre.province_pop[province] : theatre.pop[square];
    return std::min(militia_share * (1 - theatre.unrest[province]) * people, theatre.pop[square] / 2);
  }

  double militia_power(Square square) const {
    return militia(square) * std::sqrt(militia_combat) * theatre.stance(theatre.holder(square)).quality;
  }

  void publish(const Turn& turn, bool everywhere) const {
    measure_people(turn);
    measure_forces();
    turn.parallel(garrison.rows(), 256, [&](Province province) {
      const Civ civ = theatre.civ_of[province];
      if (civ && (everywhere || theatre.due(civ)))
        for (const Square square : theatre.squares[province]) survey(square, theatre.holder(square));
    });
  }

  void measure_people(const Turn& turn) const {
    const double worth = std::sqrt(militia_combat);
    Scratch<Province> per_head{garrison.size(), native_share * worth};
    for (const Province province : garrison.rows())
      per_head[province] = std::min(0.5, militia_share * (1 - theatre.unrest[province])) * worth *
                           theatre.stance(theatre.civ_of[province]).quality;
    turn.parallel_pieces(power.size(), 32768, [&](int first, int end) {
      // Plain pointers, since a write to a flag might otherwise have moved any column.
      const Province* province = theatre.province_of.data();
      const double* pop = theatre.pop.data();
      double* might = power.data();
      bool* front = front_line.data();
      int* foreign = foreign_neighbours.data();
      for (int at = first; at < end; ++at) might[at] = per_head[province[at]] * pop[at];
      for (int at = first; at < end; ++at) foreign[at] *= int{province[at].index >= 0};
      for (int at = first; at < end; ++at) front[at] &= province[at].index >= 0;
    });
    for (const Province province : garrison.rows())
      if (const Square seat = theatre.seat[province]) power[seat] = militia_power(seat);
  }

  void measure_forces() const {
    garrison.fill(0);
    civ_power.fill(0);
    for (const TaskForce force : forces.all) forces.recon[force] = 0;
    for (const Unit unit : forces.units) {
      const Civ civ = forces.unit_civ[unit];
      const TaskForce force = forces.force_of[unit];
      const double men = forces.soldiers[unit];
      if (men <= 0) continue;
      if (force) forces.recon[force] = std::max(forces.recon[force], forces.unit_recon[unit]);
      if (!civ) continue;
      const auto worth = [&](Domain against) {
        return men * theatre.stance(civ).quality * std::sqrt(forces.combat[unit][against] * forces.readiness(unit));
      };
      const double on_land = worth(Domain::land);
      civ_power[civ] += forces.domain[unit] == Domain::sea ? worth(Domain::sea) : on_land;
      const Square square = forces.square[force];
      if (theatre.holder(square) != civ) continue;
      power[square] += on_land;
      garrison[theatre.province_of[square]] += men;
    }
  }

  void survey(Square square, Civ civ) const {
    int foreign = 0;
    bool exposed = false;
    const bool troubled = theatre.at_war(civ) || forces.rebels_of.first(civ);
    for (const Square beside : theatre.grid.around(square)) {
      if (!beside) continue;
      exposed = exposed || (troubled && forces.hostiles_at(civ, beside));
      const Civ holder = theatre.holder(beside);
      if (holder == civ || theatre.is_sea(beside)) continue;
      ++foreign;
      exposed = exposed || holder || theatre.hostile_natives(civ, beside);
    }
    foreign_neighbours[square] = foreign;
    front_line[square] = exposed;
  }
};

} // namespace clash_military
