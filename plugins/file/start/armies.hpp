// Units in the field. Those of one civ on one square form a task force.
#pragma once

#include <clash/data_model.hpp>

#include "scribe.hpp"

namespace file_family {

struct Armies {
  Setup setup;
  Author author{setup};
  Adds<Unit> units{setup};
  Adds<TaskForce> task_forces{setup};
  Changes<unit::home> home{setup};
  Changes<unit::task_force> task_force_of{setup};
  Changes<task_force::civ> flag{setup};
  Changes<task_force::square> camp{setup};
  Reads<unit::civ> civ_of{setup};
  Reads<unit::domain> domain{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> owner{setup};
  Reads<province::seat> seat{setup};
  Reads<civ::capital> capital{setup};

  void muster(const Grid& grid, const Records& records, const Scribe& scribe) const {
    std::map<std::pair<Civ, Square>, TaskForce> forces;
    for (const Record& record : records) {
      for (const char* key : {"civ", "soldiers"}) record.needed(key);
      const Unit unit = units.add();
      scribe.write("unit", unit.index, record, {"at", "general"});
      const Civ civ = civ_of[unit];
      const Square square = station(grid, unit, record);
      if (!home[unit]) home[unit] = owner[province_of[square]] == civ ? province_of[square] : capital[civ];
      TaskForce& force = forces[{civ, square}];
      if (!force) force = task_forces.add();
      flag[force] = civ;
      camp[force] = square;
      task_force_of[unit] = force;
      if (const Entry* general = record.find("general"))
        author.set(general->where, "task_force", force.index, "general", general->value);
    }
  }

  /// A square, the seat of a province, or by default the seat of its home or of its civ's capital.
  Square station(const Grid& grid, Unit unit, const Record& record) const {
    const Entry* at = record.find("at");
    if (at == nullptr) {
      const Square square = seat[home[unit] ? home[unit] : capital[civ_of[unit]]];
      if (!square) refuse(record.where, "'at' is missing, and the civ has no capital to stand in");
      return square;
    }
    if (whole_numbers(at->value).empty()) return seat[Province{author.find(at->where, "province", at->value)}];
    const Square square = square_of(grid, *at);
    if (domain[unit] == Domain::land && terrain[square] == Terrain::ocean)
      refuse(at->where, "an army cannot stand at ", at->value, ", in the ocean");
    return square;
  }
};

} // namespace file_family
