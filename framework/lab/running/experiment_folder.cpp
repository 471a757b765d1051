#include "lab/running/experiment_folder.hpp"

#include "lab/running/earlier_result.hpp"
#include "lab/running/tables.hpp"

namespace clashlab::lab {
namespace {

bool is_same_experiment(const Plan& earlier, const Plan& plan) {
  return earlier.fingerprint == plan.fingerprint && earlier.shard == plan.shard && earlier.shards == plan.shards;
}

bool has_too_many_seeds(const Plan& earlier, const Plan& plan) {
  return earlier.seeds > std::max(plan.seeds, plan.question.most_seeds);
}

void require_same(const fs::path& folder, const Plan& earlier, const Plan& plan) {
  if (!is_same_experiment(earlier, plan))
    throw bad_input("{} holds another experiment: the scenario, a file that it names, a flag or a plugin has changed; "
                    "give another --out, or --overwrite to start anew",
                    folder.string());
  if (has_too_many_seeds(earlier, plan))
    throw bad_input("{} holds {} seeds already; ask for as many or more, or give another --out", folder.string(),
                    earlier.seeds);
}

std::optional<Plan> plan_left_in(const fs::path& file) {
  return fs::exists(file) ? Store::for_writing(file).plan() : std::nullopt;
}

void remove_store(const fs::path& file) {
  for (const char* ending : {"-wal", "-shm", "-journal", ""}) fs::remove(file.string() + ending);
}

} // namespace

ExperimentFolder::ExperimentFolder(const fs::path& path, Plan& plan, bool overwrite, const Names& inputs)
    : output_{path.empty() ? nullptr : std::make_unique<OutputFolder>(path)} {
  store_ = Store::for_writing(output_ ? choose_store(plan, overwrite, inputs) : "");
  const std::optional<Plan> earlier = store_->plan();
  if (earlier && plan.kind == Kind::tune) return; // its arms are found again, one by one
  if (earlier && plan.question.is_sequential()) plan.seeds = std::max(plan.seeds, earlier->seeds);
  store_->set_plan(plan);
}

fs::path ExperimentFolder::choose_store(const Plan& plan, bool overwrite, const Names& inputs) {
  const fs::path& folder = output_->path();
  fs::path standing = folder / "results.db";
  if (sign_of_a_result(folder).empty()) return standing;
  const std::optional<Plan> begun = plan_left_in(output_->left_over("results.db"));
  if (begun && is_same_experiment(*begun, plan) && !(overwrite && has_too_many_seeds(*begun, plan))) {
    require_same(folder, *begun, plan);
    replace_earlier_result(*output_, true, inputs); // the command that began it had leave to
    return output_->lasting_draft("results.db");
  }
  const bool resumes = !overwrite && fs::exists(standing);
  const bool finished = fs::exists(folder / "runs.csv") && !fs::exists(folder / "results.db-wal");
  if (resumes) {
    const std::optional<Plan> earlier = finished ? Store::for_reading(standing).plan() : plan_left_in(standing);
    if (earlier) require_same(folder, *earlier, plan);
    for (const char* file : {"failures.csv", "clashlab-failures.csv"}) output_->retire(file);
    if (!finished) return standing;
  } else {
    replace_earlier_result(*output_, overwrite, inputs);
  }
  fs::path beside = output_->lasting_draft("results.db");
  remove_store(beside);
  if (resumes) {
    std::error_code failure;
    if (!fs::copy_file(standing, output_->scratch("results.db"), failure))
      throw bad_input("cannot write {}: {}", beside.string(), failure.message());
    fs::rename(output_->scratch("results.db"), beside);
  }
  return beside;
}

void ExperimentFolder::commit(const Plan& plan) {
  if (!output_) return;
  write_tables(*output_, *store_, plan);
  store_->close_journal();
  store_.reset();
  output_->commit();
}

} // namespace clashlab::lab
