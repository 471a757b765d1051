#include "lab/running/job_log.hpp"

#include "base/packing.hpp"
#include "lab/running/earlier_result.hpp"

namespace clashlab::lab {
namespace {

/// "" if it has none yet.
std::string fingerprint_in(const fs::path& file, Database::Mode mode) {
  if (!fs::exists(file)) return "";
  const Database database{file, mode, file.string()};
  if (Database::Query made{database, "SELECT 1 FROM sqlite_master WHERE name = 'inquiry'"}; !made.next()) return "";
  Database::Query query{database, "SELECT fingerprint FROM inquiry"};
  return query.next() ? std::string{query.text(0)} : "";
}

} // namespace

JobLog::JobLog(const fs::path& folder, std::uint64_t fingerprint, bool overwrite, const Names& inputs,
               const Limits& limits)
    : output_{folder.empty() ? nullptr : std::make_unique<OutputFolder>(folder)}, limits_{limits} {
  database_.emplace(output_ ? choose_file(fingerprint, overwrite, inputs) : "", Database::Mode::write,
                    (folder / file_name).string());
  database_->run("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                 "CREATE TABLE IF NOT EXISTS jobs (key TEXT PRIMARY KEY, answer BLOB);"
                 "CREATE TABLE IF NOT EXISTS inquiry (fingerprint TEXT PRIMARY KEY)");
  Database::Query{*database_, "INSERT OR IGNORE INTO inquiry VALUES (?)"}.bind(hex(fingerprint)).next();
}

/// The answers gather beside an earlier result, which stays whole until `commit`.
fs::path JobLog::choose_file(std::uint64_t fingerprint, bool overwrite, const Names& inputs) {
  const fs::path standing = output_->path() / file_name;
  const std::string begun = fingerprint_in(output_->left_over(file_name), Database::Mode::write);
  const std::string ended = overwrite ? "" : fingerprint_in(standing, Database::Mode::foreign);
  const bool goes_on = begun == hex(fingerprint);
  const bool adds_to = ended == hex(fingerprint);
  if (!goes_on && !adds_to && !overwrite && !(begun + ended).empty())
    throw bad_input("{} holds the answers to another question: the scenario, a file that it names, a flag or a plugin "
                    "has changed; give another --out, or --overwrite to start anew",
                    output_->path().string());
  replace_earlier_result(*output_, overwrite || goes_on || adds_to, inputs);
  fs::path file = output_->lasting_draft(file_name);
  if (goes_on) return file;
  for (const char* ending : {"-wal", "-shm", ""}) fs::remove(file.string() + ending);
  if (adds_to) write_file(file, read_file(standing, SIZE_MAX));
  return file;
}

std::optional<std::string> JobLog::answer_to(const std::string& key) const {
  Database::Query query{*database_, "SELECT answer FROM jobs WHERE key = ?"};
  return query.bind(key).next() ? std::optional{decompressed(query.text(0))} : std::nullopt;
}

std::vector<JobResult> JobLog::run(const std::vector<Task>& tasks) {
  std::vector<JobResult> results(tasks.size());
  std::vector<int> to_play;
  Limits limits = limits_;
  for (int at = static_cast<int>(tasks.size()) - 1; at >= 0; --at) {
    if (const std::optional<std::string> answer = answer_to(tasks[at].key)) {
      results[at] = {JobStatus::ok, *answer};
      games_ += tasks[at].games;
    } else {
      to_play.push_back(at);
    }
    limits.seconds = std::max(limits.seconds, limits_.seconds * tasks[at].games);
  }
  const auto next = [&]() -> std::optional<int> {
    if (to_play.empty()) return std::nullopt;
    const int at = to_play.back();
    to_play.pop_back();
    return at;
  };
  const auto done = [&](int at, const JobResult& ended) {
    results[at] = ended;
    if (ended.ok())
      Database::Query{*database_, "INSERT OR REPLACE INTO jobs VALUES (?, ?)"}
          .bind(tasks[at].key)
          .bind_blob(compressed(ended.bytes))
          .next();
    if (games_ += tasks[at].games; progress) progress(games_);
  };
  run_jobs(
      limits, next, [&](int at) { return tasks[at].work(); }, done);
  return results;
}

void JobLog::commit() {
  if (!output_) return;
  database_->run("PRAGMA journal_mode = DELETE");
  database_.reset();
  output_->commit();
}

} // namespace clashlab::lab
