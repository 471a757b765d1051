#include "session/recorder.hpp"

#include "session/csv.hpp"

namespace clashlab {

Recorder::Recorder(Session& session, Recording wanted)
    : session_{session}, wanted_{std::move(wanted)}, metrics_due_{session.turn()} {
  if (!wanted_.rows) return;
  tables_ = session.recorded();
  for (const auto& [table, fields] : tables_) wanted_.header(table->spec.name, "turn," + csv_header(fields));
}

void Recorder::operator()(bool last) {
  const int turn = session_.turn();
  if (wanted_.metrics && (turn >= metrics_due_ || last)) {
    metrics_due_ += wanted_.metrics_every;
    wanted_.metrics(turn, session_.metrics());
  }
  for (const auto& [table, fields] : tables_)
    wanted_.rows(table->spec.name, csv_rows(*table, fields, fmt::format("{}{},", wanted_.row_prefix, turn)));
  if (wanted_.hash) wanted_.hash(session_.world().hash());
}

} // namespace clashlab
