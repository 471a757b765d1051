#include "lab/running/launcher.hpp"

namespace clashlab::lab {
namespace {

constexpr int most_shards = 1'000'000;
constexpr const char* array_file = ".slurm-array.yaml";

std::optional<int> variable(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr && *text != '\0' ? std::optional{whole_in(text, name, 0, 4e6 + 1)} : std::nullopt;
}

bool is_set(const char* name) { return std::getenv(name) != nullptr; }

/// Slurm runs a batch script once, and still tells it of all the tasks that the job has room for.
bool is_batch_script() {
  return is_set("SLURM_JOB_ID") && !is_set("SLURM_STEP_ID") && !is_set("SLURM_STEPID") &&
         !is_set("SLURM_STEP_NUM_TASKS");
}

/// The place of this process, from 0, among those that mpirun or srun started, and their number.
std::optional<std::pair<int, int>> launched_task() {
  for (const auto& [rank, size] :
       {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"}, {"PMI_RANK", "PMI_SIZE"}}) {
    if (!variable(rank)) continue;
    if (!variable(size)) throw bad_input("--shard auto found {} but not {}; give --shard K/N", rank, size);
    return std::pair{*variable(rank), *variable(size)};
  }
  const std::optional<int> task = variable("SLURM_PROCID");
  if (!task) return std::nullopt;
  const std::optional<int> tasks = variable(is_set("SLURM_STEP_NUM_TASKS") ? "SLURM_STEP_NUM_TASKS" : "SLURM_NTASKS");
  if (!tasks && *task > 0) throw bad_input("--shard auto found SLURM_PROCID but not SLURM_NTASKS; give --shard K/N");
  if (*task == 0 && tasks > 1 && is_batch_script())
    throw bad_input("this job has {} tasks, but its script runs once, so only one shard would be played; "
                    "start clashlab with srun",
                    *tasks);
  return std::pair{*task, tasks.value_or(1)}; // Slurm leaves the number out of a job that has one task
}

} // namespace

Shard Shard::parse(const std::string& text) {
  const Names parts = split(text, '/');
  if (parts.size() != 2) throw bad_input("--shard is K/N or auto, not '{}'", text);
  const Shard shard{whole_in(parts[0], "K of --shard", 0, most_shards),
                    whole_in(parts[1], "N of --shard", 1, most_shards)};
  if (shard.number < 1 || shard.number > shard.count)
    throw bad_input("there is no shard {0}/{1}; they count from 1 to {1}", shard.number, shard.count);
  return shard;
}

std::string Launch::Array::text() const {
  return fmt::format("--array={}-{}{}{}", first, last(), step > 1 ? fmt::format(":{}", step) : "",
                     tasks > 1 ? fmt::format(" with {} tasks each", tasks) : "");
}

Launch::Launch(fs::path folder, bool overwrite) : folder_{std::move(folder)} {
  const std::optional<std::pair<int, int>> task = launched_task();
  const bool in_array = variable("SLURM_ARRAY_TASK_ID").has_value();
  if (!task && !in_array)
    throw bad_input("--shard auto needs mpirun or Slurm, and none of their variables is set; give --shard K/N");
  std::tie(task_, array_.tasks) = task.value_or(std::pair{0, 1});
  if (task_ >= array_.tasks) throw bad_input("the launcher calls this task {} of {}, from 0", task_, array_.tasks);
  if (in_array) read_array(overwrite);
  if (std::int64_t{array_.count} * array_.tasks > most_shards)
    throw bad_input("that is more than {} shards", most_shards);
}

/// Slurm tells an element the ends of its array, a step and a count, but not the other elements.
void Launch::read_array(bool overwrite) {
  element_ = *variable("SLURM_ARRAY_TASK_ID");
  for (const char* name : {"SLURM_ARRAY_TASK_MIN", "SLURM_ARRAY_TASK_COUNT"})
    if (!variable(name)) throw bad_input("--shard auto found SLURM_ARRAY_TASK_ID but not {}; give --shard K/N", name);
  array_.first = *variable("SLURM_ARRAY_TASK_MIN");
  array_.step = std::max(1, variable("SLURM_ARRAY_TASK_STEP").value_or(1));
  array_.count = std::max(1, *variable("SLURM_ARRAY_TASK_COUNT"));
  if (std::int64_t{array_.count} * array_.step > 1e9) throw bad_input("that is more than {} shards", most_shards);
  const int highest = variable("SLURM_ARRAY_TASK_MAX").value_or(array_.last());
  const bool even = highest == array_.last() && array_.has(element_);
  if (const std::optional<Array> whole = remembered()) {
    const bool within = whole->tasks == array_.tasks && whole->has(array_.first) && whole->has(highest);
    if (within && overwrite && array_.count < whole->count)
      throw bad_input("{} was begun with {}, so --overwrite with a part of that would leave old shards among the new; "
                      "submit it all, or give another --out",
                      folder_.string(), whole->text());
    if (within && whole->has(element_) && array_.count <= whole->count) {
      array_ = *whole;
      return;
    }
    if (!overwrite)
      throw bad_input("{} was begun with {}, and this array is no part of that; give another --out, or --overwrite",
                      folder_.string(), whole->text());
  }
  if (!even)
    throw bad_input("this job array has {} elements from {} to {}, so element {} cannot know its place among them; "
                    "submit a range, as --array=1-{}, or give --shard K/N",
                    array_.count, array_.first, highest, element_, array_.count);
  if (array_.count == 1 && element_ > 1)
    throw bad_input("element {0} was submitted by itself, and {1} has no record of the array that it was part of; "
                    "submit the whole array, or give --shard K/N --out {1}/shard-K",
                    element_, folder_.string());
  is_new_array_ = true;
}

std::optional<Launch::Array> Launch::remembered() const {
  if (!fs::exists(folder_ / array_file)) return std::nullopt;
  const Node file = read_yaml_file(folder_ / array_file);
  const int count = file["count"].as_whole(1, most_shards);
  return Array{file["first"].as_whole(0, 1e9), file["step"].as_whole(1, 1e9 / count), count,
               file["tasks"].as_whole(1, most_shards)};
}

Shard Launch::shard() const {
  return {(element_ - array_.first) / array_.step * array_.tasks + task_ + 1, array_.count * array_.tasks};
}

void Launch::remember() const {
  if (!is_new_array_) return;
  write_file(folder_ / array_file, fmt::format("{{first: {}, step: {}, count: {}, tasks: {}}}\n", array_.first,
                                               array_.step, array_.count, array_.tasks));
}

} // namespace clashlab::lab
