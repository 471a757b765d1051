#include "lab/running/experiment.hpp"

#include <cmath>

#include "lab/statistics/sequence.hpp"
#include "session/save_path.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t most_turns_judged = 1000;

/// At the commas that are outside brackets and quotes.
Names listed_values(std::string_view text) {
  Names values{""};
  int depth = 0;
  bool quoted = false;
  for (const char letter : text) {
    quoted = quoted != (letter == '"');
    depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
    if (letter == ',' && depth == 0 && !quoted) {
      values.emplace_back();
    } else {
      values.back() += letter;
    }
  }
  return values;
}

Variation from_text(const std::string& key, std::string_view text, const Place& place) {
  Variation variation{key, place, {}};
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos && parse_number(text.substr(0, dots))) {
    at_place(place, [&] {
      variation.low = *parse_number(text.substr(0, dots));
      variation.high = number_in(text.substr(dots + 2), "the end of the range", -infinity, infinity);
    });
    if (variation.low >= variation.high) throw bad_input(place, "the range of {} must run upward", key);
    return variation;
  }
  if (trimmed(text).empty()) throw bad_input(place, "{} needs some values", key);
  for (const std::string& value : listed_values(text)) {
    if (trimmed(value).empty()) throw bad_input(place, "a value of {} is empty", key);
    variation.values.push_back(Setting::of(key, value, place).value);
  }
  return variation;
}

std::string beside(const Node& path) {
  return (fs::path{path.place.source->name}.parent_path() / path.as_text()).lexically_normal();
}

/// One value or a list of them.
std::vector<Node> one_or_many(const Node& entry) { return entry.is_scalar() ? std::vector{entry} : entry.as_list(); }

void check_keys(const Node& file, Kind kind) {
  Names keys{"command", "scenario", "from", "rewind", "set", "vary", "seed", "seeds", "turns"};
  const std::map<Kind, Names> own{{Kind::compare, {"at", "by", "metric", "margin", "max_seeds", "try"}},
                                  {Kind::sweep, {"samples"}},
                                  {Kind::tune, {"target", "budget", "tolerance"}}};
  for (const auto& [other, its] : own) keys.insert(keys.end(), its.begin(), its.end());
  file.allow(keys);
  if (file["command"] && file["command"].as_text() != name_of(kind))
    throw bad_input(file["command"].place, "this experiment is for `clashlab {}`", file["command"].text);
  for (const auto& [other, its] : own)
    for (const std::string& key : its)
      if (file[key] && other != kind) throw bad_input(file[key].place, "`{}` is for {} alone", key, name_of(other));
}

void read_question(const Node& file, Experiment& experiment) {
  if (file["by"].as_map().size() > 1) throw bad_input(file["by"].place, "`by` takes one key");
  for (const Node& entry : file["by"].items) experiment.by = Variation::of(entry);
  for (const Node& command : one_or_many(file["try"]))
    experiment.tries.push_back(Node::scalar(command.as_text(), command.place));
  if (file["at"]) experiment.set_turns_judged(one_or_many(file["at"]));
  if (file["metric"]) experiment.question.metrics = file["metric"].as_names();
  experiment.metric_place = file["metric"].place;
  if (file["margin"])
    experiment.margin = at_place(file["margin"].place, [&] { return Margin::parse(file["margin"].as_text()); });
  if (file["max_seeds"]) experiment.most_seeds = file["max_seeds"].as_whole(2, 1e6);
}

void read_experiment(const Node& file, Experiment& experiment) {
  check_keys(file, experiment.kind);
  if (!file["scenario"] && !file["from"]) throw bad_input(file.place, "an experiment needs `scenario:`");
  experiment.scenario.clear();
  if (file["scenario"]) {
    const std::string& scenario = file["scenario"].as_text();
    const fs::path path = find_config(scenario, file["scenario"].place);
    experiment.scenario = bundled().contains(scenario) && bundled().at(scenario) == path ? scenario : path.string();
  }
  if (file["rewind"]) experiment.rewind = file["rewind"].as_whole(0, 1e9);
  if (file["from"]) experiment.from = beside(file["from"]);
  if (file["from"] && !fs::exists(experiment.from))
    throw bad_input(file["from"].place, "there is no save {}", experiment.from);
  for (const Node& entry : file["set"].as_map()) experiment.settings.push_back({entry.key, entry});
  for (const char* key : {"seed", "turns"})
    if (file[key]) experiment.settings.push_back({key, file[key]});
  for (const Node& entry : file["vary"].as_map()) experiment.vary(Variation::of(entry));
  for (const Node& entry : file["target"].as_map())
    experiment.targets.push_back({entry.key, entry.as_number(-infinity, infinity), entry.place});
  if (file["seeds"]) experiment.set_seeds(file["seeds"]);
  if (file["samples"]) experiment.samples = file["samples"].as_whole(2, 1e6);
  if (file["budget"]) experiment.budget = file["budget"].as_whole(1, 1e5);
  if (file["tolerance"]) experiment.tolerance = file["tolerance"].as_number(0, 1);
  read_question(file, experiment);
}

void check_key(const Variation& variation) {
  if (variation.key == "seed")
    throw bad_input(variation.place, "every arm plays the same seeds; choose them with --seed and --seeds");
  if (contains({"metrics", "record"}, variation.key.substr(0, variation.key.find('.'))))
    throw bad_input(variation.place, "every arm must measure the same things");
}

void refuse_repeats(const Variation& variation) {
  std::map<std::string_view, std::vector<const Node*>> by_text;
  for (const Node& value : variation.values) {
    std::vector<const Node*>& alike = by_text[value.text];
    if (std::ranges::any_of(alike, [&](const Node* earlier) { return earlier->same(value); }))
      throw bad_input(variation.place, "{} has the value {} twice", variation.key, to_flow_yaml(value));
    alike.push_back(&value);
  }
}

} // namespace

Variation Variation::parse(const std::string& text, const Place& place) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals == 0) throw bad_input(place, "write KEY=A,B or KEY=LO..HI");
  return from_text(std::string{trimmed(text.substr(0, equals))}, std::string_view{text}.substr(equals + 1), place);
}

Variation Variation::of(const Node& entry) {
  if (entry.is_list() && entry.items.empty()) throw bad_input(entry.place, "{} needs some values", entry.key);
  return entry.is_list() ? Variation{entry.key, entry.place, entry.items}
                         : from_text(entry.key, entry.as_text(), entry.place);
}

Setting Variation::at(double share) const {
  if (!is_range())
    return {key,
            values[std::min(values.size() - 1, static_cast<std::size_t>(share * static_cast<double>(values.size())))]};
  if (whole)
    return {key,
            Node::scalar(exact(std::min(std::floor(high),
                                        std::floor(std::ceil(low) + share * (std::floor(high) - std::ceil(low) + 1)))),
                         place)};
  // Short enough to type again, and still finer than any sample.
  const double value = *parse_number(fmt::format("{:.7g}", low + share * (high - low)));
  return {key, Node::scalar(exact(std::clamp(value, low, high)), place)};
}

std::vector<Setting> Variation::corners() const {
  if (is_range()) return {at(0), at(1)};
  std::vector<Setting> all(values.size());
  for (std::size_t place_in_list = 0; place_in_list < all.size(); ++place_in_list)
    all[place_in_list] = {key, values[place_in_list]};
  return all;
}

Target Target::parse(const std::string& text, const Place& place) {
  const Setting setting = Setting::parse(text, place);
  return {setting.key, setting.value.as_number(-infinity, infinity), place};
}

Experiment::Experiment(Kind wanted, const std::string& name) : kind{wanted}, scenario{name} {
  if (name.empty()) return;
  if (Archive::looks_like_one(name))
    throw bad_input("{} is a save, not a scenario; name its scenario, and give the save with --from", name);
  const Node file = read_yaml_file(find_config(name, {}, {"stacks", "scenarios", "experiments"}));
  if (file["command"] || file["scenario"] || file["vary"] || file["seeds"] || file["try"]) read_experiment(file, *this);
}

void Experiment::vary(Variation variation) {
  check_key(variation);
  if (kind == Kind::sweep) refuse_repeats(variation);
  std::erase_if(variations, [&](const Variation& known) { return known.key == variation.key; });
  variations.push_back(std::move(variation));
}

void Experiment::set_seeds(const Node& value) {
  until_decided = value.text == "auto";
  if (until_decided && kind != Kind::compare) throw bad_input(value.place, "auto is for compare; give a number");
  seeds = until_decided ? least_sequential_seeds : value.as_whole(1, 1e7);
}

void Experiment::set_turns_judged(const std::vector<Node>& turns) {
  std::set<int> rising;
  for (const Node& list : turns) {
    if (split(list.as_text(), ',').empty()) throw bad_input(list.place, "give some turns, as 50,200");
    for (const std::string& turn : split(list.text, ','))
      rising.insert(at_place(list.place, [&] { return whole_in(turn, "a turn", 0, 1e9); }));
    if (rising.size() > most_turns_judged)
      throw bad_input("--at takes at most {} turns; series.csv has the metrics turn by turn", most_turns_judged);
  }
  question.turns.assign(rising.begin(), rising.end());
}

Experiment& Experiment::complete() {
  if (scenario.empty() && from.empty())
    throw bad_input("{} needs a SCENARIO, such as clash, or --from SAVE", name_of(kind));
  if (rewind && from.empty()) throw bad_input("--rewind needs --from SAVE");
  from = save_path(from);
  if (!tries.empty()) {
    if (!variations.empty())
      throw bad_input(variations[0].place, "each --try is an arm already; for a key beside them give --by, or --set");
    variations.push_back({"try", tries[0].place, {Node{}}});
    variations[0].values.insert(variations[0].values.end(), tries.begin(), tries.end());
  }
  check();
  complete_question();
  for (const Variation& variation : std::span{variations}.subspan(tries.empty() ? 0 : 1))
    std::erase_if(settings, [&](const Setting& setting) { return setting.key == variation.key; });
  return *this;
}

void Experiment::complete_question() {
  question.tries = !tries.empty();
  if (by) {
    check_key(*by);
    refuse_repeats(*by);
    if (by->is_range()) throw bad_input(by->place, "--by takes a list of values, as {}=A,B,C", by->key);
    if (std::ranges::any_of(variations, [&](const Variation& each) { return each.key == by->key; }))
      throw bad_input(by->place, "{} is varied already; --by is for a second key", by->key);
    question.levels = static_cast<int>(by->values.size());
    variations.push_back(*by);
  }
  if (!until_decided) return;
  if (question.metrics.empty()) throw bad_input("--seeds auto needs --metric, to know what is to be decided");
  question.most_seeds = most_seeds > 0 ? most_seeds : 1000;
  question.margin = margin.value_or(Margin{});
  seeds = std::min(seeds, question.most_seeds);
}

void Experiment::check() const {
  for (const Variation& each : variations) {
    if (each.is_range() && kind == Kind::compare)
      throw bad_input(each.place, "compare takes a list of values, as {}=A,B; a range is for sweep and tune", each.key);
    if (each.is_range() && kind == Kind::sweep && samples == 0)
      throw bad_input(each.place, "a range needs --samples N");
    if (!each.is_range() && kind == Kind::tune)
      throw bad_input(each.place, "tune takes a range, as {}=LO..HI", each.key);
  }
  const bool has_arms =
      std::any_of(variations.begin(), variations.end(), [](const Variation& each) { return each.values.size() != 1; });
  if (kind == Kind::compare && !has_arms)
    throw bad_input(
        "compare needs --vary with two values or more, as --vary research=clash.research,clash.tech_levels, or --try");
  if (kind != Kind::sweep && seeds < 2)
    throw bad_input("{} needs 2 seeds or more, to tell an effect from luck", name_of(kind));
  if (kind == Kind::tune && (variations.empty() || targets.empty()))
    throw bad_input("tune needs --vary K=LO..HI and --target METRIC=VALUE");
  if (samples > 0 && variations.empty()) throw bad_input("--samples needs something to --vary");
}

} // namespace clashlab::lab
