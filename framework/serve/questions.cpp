#include "serve/questions.hpp"

#include "serve/views.hpp"

namespace clashlab::serve {
namespace {

constexpr int turns_after_a_change = 50;

void append(Names& words, const Names& more) { words.insert(words.end(), more.begin(), more.end()); }

/// So that it cannot be taken for a flag.
std::string as_argument(const std::string& path) { return path.starts_with('-') ? "./" + path : path; }

const Change& change_of(const Branch& branch) { return branch.version().change.value(); }

fs::path write_scenario_of(Branch& branch, std::optional<int> turns) {
  const std::string stem = unused_stem(branch.name);
  branch.session().write_scenario(stem + ".yaml", fs::absolute(stem + "-files"), turns);
  try {
    read_yaml_file(stem + ".yaml");
  } catch (const Error& error) {
    throw bad_input("this game's scenario will not load, so keep the game with Save: {}", error.what());
  }
  return stem + ".yaml";
}

/// Whole games that differ by the change. Edits are left out, as other seeds have other worlds.
Names varied_games(Branch& branch) {
  const Change& change = change_of(branch);
  const Recipe& recipe = branch.version().recipe;
  const int turns =
      branch.turn() > 0 && !branch.session().stopped() ? branch.turn() : branch.session().scenario().turns;
  Names words{recipe.is_save ? write_scenario_of(branch, turns).string() : as_argument(recipe.source)};
  for (const Setting& setting : recipe.settings)
    if (!recipe.is_save && setting.key != change.key && setting.key != "turns")
      append(words, {"--set", setting.text()});
  append(words, {"--vary", change.revision ? change.revision->write_variation(unused_stem(branch.name + "-change"))
                                           : fmt::format("{}={},{}", change.key, change.before, change.after)});
  append(words, {"--turns", std::to_string(turns)});
  return words;
}

/// The futures of one moment, with the change and without it.
Names tried_futures(Branch& branch) {
  const Change& change = change_of(branch);
  const std::string save = unused_stem(branch.name).string() + ".save";
  const int turn = change.moment.value().turn;
  branch.session_at(change.moment.value()).save(save);
  const int turns = branch.turn() > turn ? branch.turn() : turn + turns_after_a_change;
  return {"--from", save, "--try", change.command, "--turns", std::to_string(turns)};
}

Question with_result(Branch& branch, std::string title, Names words) {
  const fs::path out = unused_stem(words[0] == "run" ? branch.name + "-report" : words[0]);
  fs::create_directory(out); // so that the next question takes another
  append(words, plugin_flags(branch));
  append(words, {"--out", out});
  return {std::move(title), std::move(words), out / "report.html"};
}

Question why_event(Branch& branch, const Form& asked, int turn) {
  const Records past = records_until(branch.version().records, turn);
  const auto is_meant = [&](const LoggedEvent& event) {
    return event.kind == asked.text("event") && event.civ == asked.text("civ");
  };
  const auto event = std::ranges::find_if(past.back().events, is_meant);
  if (event == past.back().events.end()) throw bad_input("there was no such event in turn {}", turn);
  Names words{"--event", event->kind};
  if (!event->civ.empty()) append(words, {"--civ", event->civ});
  return {fmt::format("Why the {}{} in turn {}?", event->kind, event->civ.empty() ? "" : " of " + event->civ, turn),
          words};
}

Question why_value(Branch& branch, const Form& asked, int turn) {
  Table& table = branch.session_at(turn).world().table(asked.text("table"));
  const int row = row_asked(table, asked.text("row"));
  const FieldRef part = find_element(table, asked.text("field"));
  part.column->refresh();
  const bool is_world = table.spec.name == "world";
  Names words{table.spec.name};
  const std::string word = row_word(table, row);
  if (!is_world) words.push_back(word.starts_with('-') ? std::to_string(table.ids[row]) : word);
  append(words, {part.name(), "--depth", "2"});
  const std::string owner = is_world ? "the world" : row_name(table, row);
  return {fmt::format("Why is {} {} for {} in turn {}?", part.name(), shown(part, row), owner, turn), words};
}

} // namespace

Names plugin_flags(Branch& branch) {
  const std::vector<fs::path>& known = branch.session().options().catalog->folders();
  std::set<fs::path> folders{known.begin(), known.end() - 1};
  for (const auto& slot : branch.session().game().slots())
    if (slot->model && !slot->model->library.empty() && slot->model->library.parent_path() != known.back())
      folders.insert(slot->model->library.parent_path());
  Names words;
  for (const fs::path& folder : folders) append(words, {"--plugin-path", as_argument(fs::proximate(folder))});
  return words;
}

fs::path save_branch(Branch& branch) {
  branch.finish_replay();
  const std::int64_t serial = branch.version().records.back().serial;
  if (branch.saved_serial != serial || branch.saved_as.empty() || !fs::exists(branch.saved_as)) {
    const fs::path path = unused_stem(branch.name).string() + ".save";
    branch.session().save(path);
    branch.saved_serial = serial;
    branch.saved_as = path;
  }
  return branch.saved_as;
}

fs::path write_branch(Branch& branch) {
  branch.finish_replay();
  return write_scenario_of(branch, {});
}

Question ask_why(Branch& branch, const Form& asked) {
  branch.finish_replay();
  const int turn = asked.whole("turn");
  Question question = asked.has("event") ? why_event(branch, asked, turn) : why_value(branch, asked, turn);
  question.words.insert(question.words.begin(), {"why", as_argument(save_branch(branch))});
  append(question.words, {"--turn", std::to_string(turn)});
  append(question.words, plugin_flags(branch));
  return question;
}

bool can_explain(const Branch& branch) {
  const std::optional<Change>& change = branch.version().change;
  // --vary would take a comma for another value, and two dots for a range.
  const auto is_one_value = [](const std::string& value) {
    return !value.empty() && value.find(',') == std::string::npos && value.find("..") == std::string::npos;
  };
  return change && (change->revision ||
                    (is_one_value(change->before) && is_one_value(change->after) && change->before != change->after));
}

bool can_compare(const Branch& branch) {
  return can_explain(branch) || (branch.version().change && !branch.version().change->command.empty());
}

Question ask_comparison(Branch& branch, const Form& asked) {
  branch.finish_replay();
  if (!can_compare(branch)) throw bad_input("there is no change to compare; turn a dial, or edit the world");
  Names words{"compare"};
  append(words, change_of(branch).command.empty() ? varied_games(branch) : tried_futures(branch));
  append(words, {"--seeds", std::to_string(asked.whole("seeds", 2, 10'000))});
  return with_result(branch, fmt::format("Does {} matter?", change_of(branch).label), words);
}

Question ask_explanation(Branch& branch, const Form& asked) {
  branch.finish_replay();
  if (!can_explain(branch)) throw bad_input("there is no change to explain; turn a dial, or choose another model");
  const std::string metric = asked.text("metric");
  if (std::ranges::count(branch.session().scenario().metrics, metric, &Metric::name) == 0)
    throw bad_input("there is no metric '{}'", metric);
  Names words{"explain"};
  append(words, varied_games(branch));
  append(words, {"--metric", metric});
  return with_result(branch, fmt::format("How does {} move {}?", change_of(branch).label, metric), words);
}

Question ask_report(Branch& branch) {
  const fs::path scenario = write_branch(branch);
  return with_result(branch, fmt::format("The report of {} at turn {}", branch.name, branch.turn()), {"run", scenario});
}

} // namespace clashlab::serve
