#include "lab/running/preflight.hpp"

#include "base/documents.hpp"

namespace clashlab::lab {
namespace {

std::string without_civ(const std::string& parameter) { return parameter.substr(0, parameter.find('@')); }

bool takes_whole_numbers(Session& session, const std::string& key) {
  const Setting setting{key, {}};
  const std::string name = setting.param(session.scenario().tree);
  const Slot* slot = session.game().find(setting.slot(session.scenario().tree));
  const Param* param = slot != nullptr ? slot->params.find(without_civ(name)) : nullptr;
  return param != nullptr ? param->type == CLASH_PARAM_WHOLE : slot == nullptr || name == "every" || name == "seed";
}

void check_turns(const Session& session, const std::vector<int>& turns) {
  if (turns.empty()) return;
  if (turns.back() > session.scenario().turns)
    throw bad_input("--at {} is past the last turn, {}; give a later one with --turns", turns.back(),
                    session.scenario().turns);
  if (turns.front() < session.turn())
    throw bad_input("--at {} is before turn {}, where the runs begin", turns.front(), session.turn());
}

std::string describe_setup(const GameMaker& maker, const Arm& arm, const Plan& plan) {
  const std::unique_ptr<Session> session = maker.construct(arm);
  check_turns(*session, plan.question.turns);
  Names whole;
  for (const std::string& key : plan.keys)
    if (takes_whole_numbers(*session, key)) whole.push_back(key);
  Names metrics;
  for (const Metric& metric : session->scenario().metrics) metrics.push_back(metric.name);
  Node parameters = Node::map();
  for (const auto& slot : session->game().slots())
    for (const Param& param : slot->params.all()) parameters.set(slot->config.name + "." + param.name, param.value);
  Packer out;
  out.put(session->models()).put(parameters).put(whole).put(metrics);
  session->check_swaps(); // loads the models that the script swaps in, and their files
  out.put(maker.catalog().fingerprints()).put(packed_documents());
  for (const auto& [key, bytes] : session->game().files().kept)
    if (key.first == 0) out.put(key.second).put(*bytes);
  return std::move(out.bytes);
}

void read_setup(Unpacker in, ArmFacts& facts, Files& files) {
  facts.known = true;
  facts.models = in.node();
  const Node parameters = in.node();
  for (const Node& value : parameters.items) facts.parameters[value.key] = to_flow_yaml(value);
  facts.whole_keys = in.names();
  facts.metrics = in.names();
  facts.contents = in.names();
  remember_documents(in.text());
  while (!in.done()) {
    const std::string path = in.text();
    files.keep({0, path}, in.text());
  }
}

std::string describe_start(const GameMaker& maker, const Arm& arm) {
  const std::unique_ptr<Session> session = maker.open(arm);
  session->metrics(); // so that a faulty one shows
  Names yes_or_no;
  for (const Metric& metric : session->scenario().metrics)
    if (session->lua().is_true_or_false(metric.expression)) yes_or_no.push_back(metric.name);
  return Packer{}.put(yes_or_no).put(wiring::flattened(wiring::loose_ends(*session))).bytes;
}

void read_start(Unpacker in, ArmFacts& facts) {
  facts.yes_or_no = in.names();
  facts.loose_ends = wiring::unflattened(in.names());
}

/// What the other arm has in place of `lost`, and how to give it the same.
std::string in_its_place(const std::string& slot, const Node& lost, const ArmFacts& other) {
  const auto value = other.parameters.find(slot + "." + without_civ(lost.key));
  const std::string remedy =
      "; to give it to both, add --set " + shell_word(Setting{slot + "." + lost.key, lost}.text());
  if (value != other.parameters.end())
    return value->second == to_flow_yaml(lost) ? "" : "has the default, " + value->second + remedy;
  const bool is_lever = slot.starts_with(player_prefix) && lost.key.starts_with(fixed_lever_prefix);
  return is_lever || contains({"every", "only", "seed"}, lost.key) ? "does not" + remedy : "has no such parameter";
}

} // namespace

std::vector<ArmFacts> preflight(GameMaker& maker, const std::vector<Arm>& arms, const Plan& plan,
                                const Limits& limits) {
  for (const Arm& arm : arms)
    for (const SlotConfig& slot : slots_in(maker.scenario(arm.settings)["models"]))
      if (slot.use != "none" && !Catalog::is_script(slot.use)) // loaded once, and the same for every run
        at_place(slot.place, [&] { maker.catalog().library(slot.use, slot.place); });
  std::vector<ArmFacts> facts(arms.size());
  std::map<int, std::string> refusals;
  int next = 0;
  run_jobs(
      limits, [&] { return next < 2 * std::ssize(arms) && refusals.empty() ? std::optional{next++} : std::nullopt; },
      [&](int job) {
        return job % 2 == 0 ? describe_setup(maker, arms[job / 2], plan) : describe_start(maker, arms[job / 2]);
      },
      [&](int job, const JobResult& ended) {
        if (ended.status == JobStatus::bad_input) refusals[job] = ended.bytes;
        if (ended.ok() && job % 2 == 0) read_setup(Unpacker{ended.bytes, true}, facts[job / 2], maker.files);
        if (ended.ok() && job % 2 == 1) read_start(Unpacker{ended.bytes}, facts[job / 2]);
      });
  if (!refusals.empty()) throw Error{Status::bad_input, refusals.begin()->second, true};
  return facts;
}

wiring::LooseEnds loose_ends_of(const std::vector<ArmFacts>& facts) {
  wiring::LooseEnds ends;
  for (const ArmFacts& arm : facts)
    for (const wiring::LooseEnd& end : arm.loose_ends) {
      const auto is_in = [&](const wiring::LooseEnds& some) {
        return std::ranges::count(some, end.message, &wiring::LooseEnd::message) > 0;
      };
      // Without its own slot an arm cannot have it.
      const auto shares_it = [&](const ArmFacts& other) {
        return is_in(other.loose_ends) || other.models[end.slot]["use"].text != arm.models[end.slot]["use"].text;
      };
      if (!is_in(ends) && (end.check == "frozen" || std::ranges::all_of(facts, shares_it))) ends.push_back(end);
    }
  return ends;
}

Names side_effects(const std::array<Setting, 2>& values, const std::array<const ArmFacts*, 2>& facts) {
  Names notes;
  const auto label = [&](int side) { return values[side].text().substr(values[side].key.size() + 1); };
  for (const int side : {0, 1})
    for (const Node& slot : facts[side]->models.items) {
      const Node& twin = facts[1 - side]->models[slot.key];
      if (!twin || twin["use"].text == "none" || twin["use"].text == slot["use"].text) continue;
      for (const Node& item : slot.items) {
        if (twin.find(item.key) != nullptr || values[side].value.find(item.key) != nullptr) continue;
        if (const std::string other = in_its_place(slot.key, item, *facts[1 - side]); !other.empty())
          notes.push_back(fmt::format("The arms differ in more than {}: {} has the scenario's `{}: {}`, and {} {}.",
                                      values[side].key, label(side), item.key, to_flow_yaml(item), label(1 - side),
                                      other));
      }
    }
  return notes;
}

} // namespace clashlab::lab
