#include "kit/verify.hpp"

#include <cmath>

#include <clash/data_model.hpp>

#include "kit/trials.hpp"

namespace clashlab::kit {
namespace {

enum CheckPlace { contract, repeats, threads, state, reads, limits, empty, one_civ, dead_civ };

struct Trial {
  CheckPlace check;
  std::string what;
  std::function<std::string()> play;
  int same_as = -1;        ///< the trial whose history it must have
  bool may_refuse = false; ///< a clear complaint about its input is a fair answer
  std::string param = {};
  lab::JobResult result = {};
};

Names breaches(const Slot& slot) {
  Names faults;
  const std::string& role = slot.model->written_for.empty() ? slot.config.name : slot.model->written_for;
  for (const clash::Contract& terms : clash::contracts()) {
    const auto require = [&](const clash_field_spec* field, int access, const char* verb) {
      const Column& column = slot.world.table(field->table->name).column(field->name);
      if (role == terms.slot && (slot.access_to(column) & access) == 0)
        faults.push_back(fmt::format("a model for {} must {} {}", role, verb, column.full_name()));
    };
    for (const clash_field_spec* field : terms.supplies) require(field, CLASH_OWNS | CLASH_CHANGES, "own or change");
    for (const clash_field_spec* field : terms.obeys) require(field, CLASH_READS | CLASH_CHANGES, "read");
  }
  return faults;
}

Names limits_of(const Param& param) {
  Names values = param.type == CLASH_PARAM_FLAG ? Names{"true", "false"} : param.choices;
  for (const double end : {param.min, param.max})
    if (std::isfinite(end)) values.push_back(exact(end));
  std::erase(values, param.value.text);
  return values;
}

void add_sameness_trials(const TrialGames& games, std::vector<Trial>& trials) {
  trials.push_back({repeats, "the plain game", [&] { return games.play(); }});
  trials.push_back({repeats, "the same game again, in another process", [&] { return games.play(); }, 0});
  trials.push_back({repeats, "the same game again, in the same process",
                    [&] { return games.play({"seed=987654"}), games.play(); }, 0});
  trials.push_back({state, "constructed anew every turn", [&] { return games.play_constructing_anew(); }, 0});
  trials.push_back({state, "saved and resumed", [&] { return games.play_resuming(); }, 0});
  trials.push_back({reads, "with its inputs watched", [&] { return games.play_watching_reads(); }});
  // Only a large world has loops of several pieces.
  const Names large{"world.width=200", "world.height=120", "turns=12"};
  for (const Names& world : games.resizable ? std::vector<Names>{{}, large} : std::vector<Names>{{}}) {
    const int alone = world.empty() ? 0 : static_cast<int>(trials.size());
    if (!world.empty()) trials.push_back({threads, "on a large world", [&, world] { return games.play(world); }});
    trials.push_back({threads, "on 8 threads", [&, world] { return games.play(world, 8); }, alone});
    trials.push_back({threads, "with the pieces of its loops in reverse",
                      [&, world] { return games.play(world, Threads::backward); }, alone});
  }
}

void add_hardship_trials(const TrialGames& games, Game& game, std::vector<Trial>& trials) {
  const bool is_player = games.slot.starts_with(player_prefix); // which cannot be seated where there is no civ
  Names alone{"script=[]", "metrics={}", "record={}"};
  for (const auto& slot : game.slots()) {
    if (slot->config.name != games.slot) alone.push_back("models." + slot->config.name + "=none");
    if (slot->params.find("civs") == nullptr) continue;
    for (const auto& [check, count] : {std::pair{empty, 0}, {one_civ, 1}}) {
      if (is_player && count == 0) continue;
      const Names few{"script=[]", fmt::format("models.{}.civs={}", slot->config.name, count)};
      trials.push_back({check, fmt::format("with {} civs", count), [&, few] { return games.play(few); }, -1, true});
    }
  }
  if (!is_player)
    trials.push_back({empty, "with every other slot none", [&, alone] { return games.play(alone); }, -1, true});
  trials.push_back({empty, "when every civ has died", [&] { return games.play_killing(0, INT32_MAX); }});
  trials.push_back({one_civ, "when all civs but one have died", [&] { return games.play_killing(1, INT32_MAX); }});
  trials.push_back({dead_civ, "when the first civ has died", [&] { return games.play_killing(0, 0); }});
  if (is_player) trials.push_back({dead_civ, "when the second civ has died", [&] { return games.play_killing(1, 1); }});
  for (const Param& param : game.find(games.slot)->params.all())
    for (const std::string& value : limits_of(param)) {
      const std::string setting = fmt::format("{}.{}={}", games.slot, param.name, value);
      trials.push_back({limits, "with " + setting, [&, setting] { return games.play({"models." + setting}); }, -1, true,
                        param.name});
    }
}

std::ptrdiff_t first_differing_turn(const std::string& one, const std::string& other) {
  return std::count(one.begin(), std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first, ' ');
}

void judge(const std::vector<Trial>& trials, Verdict& verdict) {
  const bool unrepeatable = trials[1].result.ok() && trials[1].result.bytes != trials[0].result.bytes;
  std::map<std::string, bool> mattered;
  for (const Trial& trial : trials) {
    const lab::JobResult& result = trial.result;
    Names& faults = verdict.checks[trial.check].faults;
    if (result.status == lab::JobStatus::bad_input && trial.may_refuse) {
      verdict.notes.push_back(
          fmt::format("It declines to play {}, which is no fault. Its reason: {}", trial.what, result.bytes));
    } else if (!result.ok()) {
      faults.push_back(fmt::format("{}: {}", trial.what, result.bytes));
    } else if (trial.same_as >= 0 && result.bytes != trials[trial.same_as].result.bytes) {
      if (unrepeatable && trial.check != repeats) {
        faults = {"this cannot be told until it repeats"};
      } else {
        faults.push_back(fmt::format("{}, it made another history from turn {}", trial.what,
                                     first_differing_turn(result.bytes, trials[trial.same_as].result.bytes)));
      }
    }
    if (!trial.param.empty()) mattered[trial.param] = mattered[trial.param] || result.bytes != trials[0].result.bytes;
  }
  for (const auto& [param, did] : mattered)
    if (!did) verdict.idle_params.push_back(param);
}

void play_all(std::span<Trial> trials, const lab::Limits& limits) {
  int next = 0;
  lab::run_jobs(
      limits, [&] { return next < std::ssize(trials) ? std::optional{next++} : std::nullopt; },
      [&](int at) { return trials[at].play(); },
      [&](int at, const lab::JobResult& result) { trials[at].result = result; });
}

wiring::LooseEnds loose_ends_in(const TrialGames& games, const VerifyOptions& options) {
  Trial trial{contract, "its wiring", [&] { return Packer{}.put(wiring::flattened(games.loose_ends())).bytes; }};
  play_all({&trial, 1}, options.limits);
  if (!trial.result.ok()) return {}; // the plain game tells of that
  wiring::LooseEnds ends = wiring::unflattened(Unpacker{trial.result.bytes}.names());
  // Away from its own scenario, nobody could be expected to hear a model's own events.
  std::erase_if(ends, [&](const wiring::LooseEnd& end) {
    return options.scenario.empty() && end.check == "untaken" && end.name.starts_with("event:") && end.nearest.empty();
  });
  return ends;
}

} // namespace

bool Verdict::passed() const {
  return std::all_of(checks.begin(), checks.end(), [](const Check& check) { return check.faults.empty(); });
}

Verdict verify(const VerifyOptions& options) {
  const TrialGames games{options};
  const std::unique_ptr<Session> wired = games.construct();
  const Slot& slot = *wired->game().find(games.slot);
  const Shape& shape = wired->game().shape();
  Verdict verdict{fmt::format("{} in the slot {} of {}, {}x{}, {} turns", slot.model->id, games.slot, games.scenario,
                              shape.width, shape.height, wired->scenario().turns),
                  {{"contract", "fills its slot", breaches(slot)},
                   {"repeats", "repeats exactly"},
                   {"threads", "is indifferent to threads"},
                   {"state", "keeps no hidden state"},
                   {"reads", "writes nothing that it only reads"},
                   {"limits", "stays in range at the limits of each parameter"},
                   {"empty", "survives an empty world"},
                   {"one_civ", "survives one civ"},
                   {"dead_civ", "survives a dead civ"}},
                  {},
                  {}};
  std::vector<Trial> trials;
  add_sameness_trials(games, trials);
  add_hardship_trials(games, wired->game(), trials);
  play_all(std::span{trials}.first(1), options.limits);
  if (trials[0].result.status == lab::JobStatus::bad_input)
    throw Error{Status::bad_input, trials[0].result.bytes, true};
  verdict.loose_ends = loose_ends_in(games, options);
  if (!trials[0].result.ok()) { // nothing else could be told apart from this
    verdict.checks = {verdict.checks[contract], {"plays", "plays a plain game", {trials[0].result.bytes}}};
    return verdict;
  }
  play_all(std::span{trials}.subspan(1), options.limits);
  judge(trials, verdict);
  if (const Names cpu_dependent = slot.model->library.empty() ? Names{} : cpu_dependent_imports(slot.model->library);
      !cpu_dependent.empty())
    verdict.notes.push_back(fmt::format(
        "It calls the C library's {}, so its hash may differ from one CPU to the next; <clash/math.hpp> has steady ones",
        joined(cpu_dependent)));
  return verdict;
}

} // namespace clashlab::kit
