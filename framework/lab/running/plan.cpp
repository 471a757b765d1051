#include "lab/running/plan.hpp"

#include "world/spec.hpp"

namespace clashlab::lab {
namespace {

Kind kind_named(const std::string& name) {
  for (const Kind kind : {Kind::compare, Kind::sweep, Kind::tune})
    if (name == name_of(kind)) return kind;
  throw damaged("it is no known kind of experiment");
}

void pack_question(Packer& out, const Question& question) {
  out.put(question.metrics).put<std::uint64_t>(question.turns.size());
  for (const int turn : question.turns) out.put(turn);
  out.put(question.levels).put(question.tries).put(question.most_seeds);
  out.put(question.margin.size).put(question.margin.relative);
}

Question unpack_question(Unpacker& in) {
  const auto turns = [&] {
    std::vector<int> all;
    for (auto left = in.get<std::uint64_t>(); left > 0; --left) all.push_back(in.get<int>());
    return all;
  };
  return {in.names(), turns(), in.get<int>(), in.flag(), in.get<int>(), {in.get<double>(), in.flag()}};
}

bool question_fits(const Plan& plan) {
  const Question& question = plan.question;
  const bool levels_fit = question.levels == 0 || (question.levels > 0 && question.levels <= plan.arm_count() &&
                                                   plan.keys.size() > 1 && plan.arm_count() % question.levels == 0);
  const auto is_measured = [&](const std::string& metric) { return contains(plan.metrics, metric); };
  return levels_fit && question.most_seeds >= 0 && !(question.tries && plan.keys.empty()) &&
         std::ranges::all_of(question.metrics, is_measured);
}

bool makes_sense(const Plan& plan) {
  const bool blocks_fit = plan.samples == 0 || (plan.samples > 0 && plan.arm_count() % plan.samples == 0);
  return plan.seeds >= 1 && plan.shard >= 1 && plan.shard <= plan.shards && blocks_fit &&
         std::int64_t{plan.seeds} * plan.arm_count() <= most_runs && question_fits(plan);
}

} // namespace

const char* name_of(Kind kind) { return std::array{"compare", "sweep", "tune"}[static_cast<int>(kind)]; }

Margin Margin::parse(std::string_view text) {
  text = trimmed(text);
  if (!text.ends_with('%')) return {number_in(text, "the margin", 0, infinity), false};
  return {number_in(trimmed(text.substr(0, text.size() - 1)), "the margin", 0, 100) / 100, true};
}

std::size_t Plan::metric_place(const std::string& metric) const {
  return std::ranges::find(metrics, metric) - metrics.begin();
}

std::string Plan::label(int arm) const {
  Names pairs(keys.size() - (question.levels > 0 ? 1 : 0));
  if (pairs.size() == 1) return arms[arm][0];
  for (std::size_t key = 0; key < pairs.size(); ++key) pairs[key] = keys[key] + "=" + arms[arm][key];
  return joined(pairs, " ");
}

std::string Plan::replay_command(int arm, std::uint64_t seed) const {
  std::string text = replay;
  for (std::size_t key = question.tries ? 1 : 0; key < keys.size(); ++key)
    text += " --set " + shell_word(keys[key] + "=" + arms[arm][key]);
  if (question.tries && arm != baseline_of(arm)) text += " --try " + shell_word(arms[arm][0]);
  return fmt::format("{} --seed {}", text, seed);
}

std::string Plan::packed() const {
  Packer out;
  out.put(name_of(kind)).put(name).put(replay).put(fingerprint).put(keys).put(metrics);
  out.put(first_seed).put(seeds).put(samples).put(shard).put(shards).put(notes).put(yes_or_no);
  pack_question(out, question);
  for (const Names& arm : arms) out.put(arm);
  return compressed(out.bytes);
}

Plan Plan::unpack(std::string_view bytes, int format) {
  Unpacker in{decompressed(bytes)};
  Plan plan{
      kind_named(in.text()),   in.text(),     in.text(),     in.get<std::uint64_t>(), in.names(),   {}, in.names(),
      in.get<std::uint64_t>(), in.get<int>(), in.get<int>(), in.get<int>(),           in.get<int>()};
  if (format >= 2) {
    plan.notes = in.names();
    plan.yes_or_no = in.names();
    plan.question = unpack_question(in);
  }
  while (!in.done())
    if (plan.arms.emplace_back(in.names()).size() != plan.keys.size()) throw damaged("its arms do not fit its keys");
  if (!makes_sense(plan)) throw damaged("its plan makes no sense");
  return plan;
}

} // namespace clashlab::lab
