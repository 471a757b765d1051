#include "lab/running/experiment.hpp"

#include <cmath>

namespace clashlab::lab {
namespace {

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

void read_experiment(const Node& file, Experiment& experiment) {
  file.allow({"command", "scenario", "from", "set", "vary", "target", "seed", "seeds", "turns", "samples", "budget",
              "tolerance"});
  if (file["command"] && file["command"].as_text() != experiment.command)
    throw bad_input(file["command"].place, "this experiment is for `clashlab {}`, not {}", file["command"].text,
                    experiment.command);
  for (const auto& [key, command] :
       {std::pair{"samples", "sweep"}, {"target", "tune"}, {"budget", "tune"}, {"tolerance", "tune"}})
    if (file[key] && experiment.command != command)
      throw bad_input(file[key].place, "`{}` is for {}, not {}", key, command, experiment.command);
  if (!file["scenario"]) throw bad_input(file.place, "an experiment needs `scenario:`");
  const std::string& scenario = file["scenario"].as_text();
  const fs::path path = find_config(scenario, file["scenario"].place);
  experiment.scenario = bundled().contains(scenario) && bundled().at(scenario) == path ? scenario : path.string();
  if (file["from"]) experiment.from = beside(file["from"]);
  if (file["from"] && !fs::exists(experiment.from))
    throw bad_input(file["from"].place, "there is no save {}", experiment.from);
  for (const Node& entry : file["set"].as_map()) experiment.settings.push_back({entry.key, entry});
  for (const char* key : {"seed", "turns"})
    if (file[key]) experiment.settings.push_back({key, file[key]});
  for (const Node& entry : file["vary"].as_map()) experiment.vary(Variation::of(entry));
  for (const Node& entry : file["target"].as_map())
    experiment.targets.push_back({entry.key, entry.as_number(-infinity, infinity), entry.place});
  if (file["seeds"]) experiment.seeds = file["seeds"].as_whole(1, 1e7);
  if (file["samples"]) experiment.samples = file["samples"].as_whole(2, 1e6);
  if (file["budget"]) experiment.budget = file["budget"].as_whole(1, 1e5);
  if (file["tolerance"]) experiment.tolerance = file["tolerance"].as_number(0, 1);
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

Experiment::Experiment(std::string kind, const std::string& name) : command{std::move(kind)}, scenario{name} {
  if (Archive::looks_like_one(name))
    throw bad_input("{} is a save, not a scenario; name its scenario, and give the save with --from", name);
  const Node file = read_yaml_file(find_config(name, {}, {"stacks", "scenarios", "experiments"}));
  if (file["command"] || file["scenario"] || file["vary"] || file["seeds"]) read_experiment(file, *this);
}

void Experiment::vary(Variation variation) {
  if (variation.key == "seed")
    throw bad_input(variation.place, "every arm plays the same seeds; choose them with --seed and --seeds");
  if (contains({"metrics", "record"}, variation.key.substr(0, variation.key.find('.'))))
    throw bad_input(variation.place, "every arm must measure the same things");
  for (auto value = variation.values.begin(); command == "sweep" && value != variation.values.end(); ++value)
    if (std::any_of(variation.values.begin(), value, [&](const Node& earlier) { return earlier.same(*value); }))
      throw bad_input(variation.place, "{} has the value {} twice", variation.key, to_flow_yaml(*value));
  std::erase_if(variations, [&](const Variation& known) { return known.key == variation.key; });
  variations.push_back(std::move(variation));
}

void Experiment::check() const {
  for (const Variation& each : variations) {
    if (each.is_range() && command == "compare")
      throw bad_input(each.place, "compare takes a list of values, as {}=A,B; a range is for sweep and tune", each.key);
    if (each.is_range() && command == "sweep" && samples == 0) throw bad_input(each.place, "a range needs --samples N");
    if (!each.is_range() && command == "tune")
      throw bad_input(each.place, "tune takes a range, as {}=LO..HI", each.key);
  }
  const bool has_arms =
      std::any_of(variations.begin(), variations.end(), [](const Variation& each) { return each.values.size() != 1; });
  if (command == "compare" && !has_arms)
    throw bad_input(
        "compare needs --vary with two values or more, as --vary research=clash.research,clash.tech_levels");
  if (command != "sweep" && seeds < 2)
    throw bad_input("{} needs 2 seeds or more, to tell an effect from luck", command);
  if (command == "tune" && (variations.empty() || targets.empty()))
    throw bad_input("tune needs --vary K=LO..HI and --target METRIC=VALUE");
  if (samples > 0 && variations.empty()) throw bad_input("--samples needs something to --vary");
}

} // namespace clashlab::lab
