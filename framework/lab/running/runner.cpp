#include "lab/running/runner.hpp"

#include "lab/running/thumbnail.hpp"
#include "session/play.hpp"
#include "session/recorder.hpp"

namespace clashlab::lab {
namespace {

constexpr int most_series_steps = 1000;

void add_to_series(RunDetails& details, int turn, const std::vector<double>& values) {
  if (!details.turns.empty() && details.turns.back() == turn) return;
  details.turns.push_back(turn);
  details.series.insert(details.series.end(), values.begin(), values.end());
}

/// What a run leaves beside the metrics that it is judged by.
Recording recording_into(RunDetails& details, Spool& spool, Session& session, int run) {
  const int turns = session.scenario().turns - session.turn();
  return {.metrics = [&](int turn, const std::vector<double>& values) { add_to_series(details, turn, values); },
          .metrics_every = std::max(1, (turns + most_series_steps - 1) / most_series_steps),
          .header = [&](const std::string& table, const std::string& line) { details.tables[table] = {line}; },
          .rows = [&](const std::string& table, const std::string& lines) { spool.add(table, lines); },
          .row_prefix = fmt::format("{},", run)};
}

/// The metrics at each of `turns`, and then at the end. A game that stops early stands as it stopped.
std::vector<double> play_measuring(Session& session, const std::vector<int>& turns, Recorder record,
                                   RunDetails& details) {
  std::vector<double> measured;
  auto due = turns.begin();
  play_out(session, [&](bool last) {
    record(last);
    if (!last && (due == turns.end() || *due > session.turn())) return;
    const std::vector<double> values = session.metrics();
    add_to_series(details, session.turn(), values);
    for (auto times = last ? turns.end() - due + 1 : 1; times > 0; --times)
      measured.insert(measured.end(), values.begin(), values.end());
    due = last ? turns.end() : due + 1;
  });
  return measured;
}

} // namespace

/// In a worker. Its answer begins with the disk's complaint, if any.
std::string Runner::play_one(const Job& job) const try {
  Arm arm = arm_of(arms_[job.arm]);
  arm.settings.push_back({"seed", Node::scalar(std::to_string(job.seed), Place::named("--seeds"))});
  const std::unique_ptr<Session> session = maker_.open(arm);
  RunDetails details;
  Spool spool{folder != nullptr ? spool_of(job) : ""};
  const Recording recording = folder != nullptr ? recording_into(details, spool, *session, job.run) : Recording{};
  const std::vector<double> measured = play_measuring(*session, plan.question.turns, {*session, recording}, details);
  spool.finish();
  if (folder != nullptr && plan.kind == Kind::compare) details.sketch = Thumbnail::packed(session->world());
  Packer out;
  out.put("").put(hex(session->world().hash())).put(folder != nullptr ? details.packed() : "");
  for (const double value : measured) out.put(value);
  return std::move(out.bytes);
} catch (const Spool::Unwritten& unwritten) {
  return Packer{}.put(unwritten.message).bytes;
}

RunResult Runner::keep(Store& store, const Job& job, const JobResult& ended) const {
  RunResult result{job.run, job.arm, job.seed, ended.status == JobStatus::bad_input ? JobStatus::failed : ended.status};
  std::string details;
  if (Unpacker in{ended.bytes}; ended.ok()) {
    if (const std::string complaint = in.text(); !complaint.empty()) throw bad_input("{}", complaint);
    result.hash = in.text();
    details = in.text();
    while (result.metrics_at.size() < plan.metrics.size() * plan.question.turns.size())
      result.metrics_at.push_back(in.get<double>());
    while (result.metrics.size() < plan.metrics.size()) result.metrics.push_back(in.get<double>());
  } else {
    result.message = ended.bytes;
  }
  store.put(plan, result, details, [&](const PieceVisitor& visit) {
    if (folder != nullptr && ended.ok()) Spool::read(spool_of(job), visit);
  });
  if (folder != nullptr) fs::remove(spool_of(job));
  return result;
}

void Runner::play(Store& store, int count, const std::function<std::optional<Job>(int)>& job_at, const Enough& enough) {
  int at = 0;
  bool ending = false;
  const auto note = [&](const RunResult& result) {
    ++done_;
    ending = ending || (enough && enough(result));
  };
  const auto next = [&]() -> std::optional<int> {
    for (; at < count && !ending; ++at) {
      const std::optional<Job> job = job_at(at);
      if (!job) continue;
      const std::optional<RunResult> earlier = store.run(plan, job->run);
      if (!earlier || !earlier->ok()) return at++;
      note(*earlier);
    }
    return std::nullopt;
  };
  run_jobs(
      limits_, next, [&](int place) { return play_one(*job_at(place)); },
      [&](int place, const JobResult& ended) {
        note(keep(store, *job_at(place), ended));
        if (progress) progress(done_);
      });
}

void Runner::play_seeds(Store& store, int seeds, const Enough& enough) {
  const int arms = plan.arm_count();
  // The first arm of a seed makes the map for the others, so workers that start together get different seeds.
  const int together = enough ? 1 : limits_.jobs;
  const auto job_at = [&](int at) {
    const int first = at / arms / together * together;
    const int count = std::min(together, seeds - first);
    const int within = at - first * arms;
    const int place = (first + within % count) * arms + within / count;
    return plan.is_mine(place + 1) ? std::optional{Job{place + 1, place % arms, plan.first_seed + place / arms}}
                                   : std::nullopt;
  };
  play(store, seeds * arms, job_at, enough);
}

} // namespace clashlab::lab
