// Resuming a save under a scenario and flags that may differ from those it began with.
#include "session/session.hpp"

namespace clashlab {
namespace {

/// Tells whether two values say the same. Paths do if their files hold the same.
class Equivalence {
public:
  explicit Equivalence(Files& files) : files_{files} {}

  bool operator()(const Node& saved, const Node& given) const {
    if (const std::string* bytes = files_.held(saved); bytes != nullptr && given.is_scalar()) {
      std::error_code unreadable;
      if (!given.place.from_save() && fs::is_regular_file(Files::locate(given.text, given.place), unreadable))
        files_.open(given.text, given.place);
      const std::string* other = files_.held(given);
      return other != nullptr && *bytes == *other;
    }
    if (saved.key == "use" && saved.text.ends_with(".so") && saved.place.from_save())
      return fs::path{saved.text}.stem() == fs::path{given.text}.stem();
    if (const auto number = parse_number(saved.text)) return number == parse_number(given.text);
    const auto same_item = [&](const Node& a, const Node& b) { return a.key == b.key && (*this)(a, b); };
    return saved.kind == given.kind && saved.text == given.text &&
           std::equal(saved.items.begin(), saved.items.end(), given.items.begin(), given.items.end(), same_item);
  }

private:
  Files& files_;
};

Command set_command(const Setting& setting) { return {commands::Set{setting}, setting.value.place}; }

/// A command sets one slot, where `players={...}` gives several.
std::vector<Setting> one_by_one(const Setting& setting, const Node& root) {
  if (setting.key != "players" || !setting.slot(root).empty()) return {setting};
  std::vector<Setting> players;
  for (const Node& player : setting.value.as_map())
    players.push_back({std::string{player_prefix} + player.key, player});
  return players;
}

/// A written scenario has its files moved and its saves left out, and its entries are still the same ones.
bool same_entry(const Node& saved, const Node& given, const Equivalence& alike) {
  for (const char* key : {"at", "every", "when", "only"})
    if (!saved[key].same(given[key])) return false;
  std::array commands{script_entry(saved).commands, script_entry(given).commands};
  for (std::vector<Line>& lines : commands) std::erase_if(lines, saves_the_game);
  return std::equal(commands[0].begin(), commands[0].end(), commands[1].begin(), commands[1].end(),
                    [&](const Line& a, const Line& b) {
                      const std::optional<Setting> was = setting_in(a);
                      const std::optional<Setting> is = setting_in(b);
                      return was && is ? was->key == is->key && alike(was->value, is->value) : a.text == b.text;
                    });
}

/// How many commands of a scenario's script set this key, or the slot that it is in.
int times_set(const Node& scenario, const std::string& key) {
  int times = 0;
  for (const Node& entry : scenario["script"].items)
    for (const Line& line : script_entry(entry).commands) {
      const std::optional<Setting> setting = setting_in(line);
      const bool sets = setting && (setting->key == key || key.starts_with(setting->key + "."));
      const std::optional<Command> reset = parse_if(line, {"reset"});
      times += sets || (reset && reset->as<commands::Reset>()->key == key) ? 1 : 0;
    }
  return times;
}

Node limited(Node entry, int first, int last) {
  const TurnRange only = entry["only"] ? TurnRange::parse(entry["only"].text, "only") : TurnRange{};
  first = std::max(first, only.first);
  last = std::min({last, only.last, 1'000'000'000});
  if (first > last) return {};
  entry.set("only", fmt::format("{}..{}", first, last));
  return entry;
}

/// The commands that turn the saved game's models and seed into the given scenario's.
class ModelChanges {
public:
  ModelChanges(const Node& written, const Node& played, const Node& given, const Node& now, Files& files)
      : written_{written}, played_{played}, given_{given}, now_{now}, alike_{files} {}

  std::vector<Command> changes() {
    const Node& models = given_["models"];
    for (const Node& slot : models.items) add_slot(slot, &slot == models.items.data() ? nullptr : &slot - 1);
    for (const Node& slot : written_["models"].items)
      if (models.find(slot.key) == nullptr && is_new(slot.key, "use"))
        changes_.push_back(set_command({slot.key, Node::scalar("none", models.place)}));
    const Node first_seed = played_["seed"] ? played_["seed"] : Node::scalar(std::to_string(GameConfig{}.seed));
    if (const Node& seed = given_["seed"]; seed && is_new("seed", seed, written_["seed"], first_seed))
      changes_.push_back(set_command({"seed", seed}));
    return changes_;
  }

private:
  /// What the game was last given is no change. Nor is what it began with, flags and all, unless it has
  /// since been changed from outside in a way that the given script does not tell.
  bool is_new(const std::string& key, const Node& value, const Node& written, const Node& played) const {
    return !alike_(written, value) && (!alike_(played, value) || times_set(played_, key) > times_set(given_, key));
  }

  bool is_new(const std::string& slot, const std::string& key) const {
    return is_new(slot + "." + key, given_["models"][slot][key], written_["models"][slot][key],
                  played_["models"][slot][key]);
  }

  void swap(const Node& slot, const Node* previous) {
    Node entry = Node::map(slot["use"].place);
    entry.set("use", slot["use"]);
    if (now_.find(slot.key) == nullptr && !slot.key.starts_with(player_prefix) &&
        (previous != nullptr || !now_.items.empty()))
      entry.set(previous != nullptr ? "after" : "before", previous != nullptr ? previous->key : now_.items[0].key);
    for (const Node& item : slot.items) entry.set(item.key, item);
    changes_.push_back(set_command({slot.key, entry}));
  }

  void add_slot(const Node& slot, const Node* previous) {
    const bool swapped = is_new(slot.key, "use");
    // Another model starts from its defaults; the same file with new contents keeps what was set.
    if (!swapped || slot["use"].text == now_[slot.key]["use"].text)
      for (const Node& item : written_["models"][slot.key].items)
        if (slot.find(item.key) == nullptr && now_[slot.key][item.key] && is_new(slot.key, item.key))
          changes_.emplace_back(commands::Reset{slot.key + "." + item.key}, slot.place);
    if (swapped) return swap(slot, previous);
    for (const Node& item : slot.items)
      if (item.key != "use" && is_new(slot.key, item.key))
        changes_.push_back(set_command({slot.key + "." + item.key, item}));
  }

  const Node& written_;
  const Node& played_;
  const Node& given_;
  const Node& now_;
  Equivalence alike_;
  std::vector<Command> changes_;
};

} // namespace

void Session::replace_scenario(Node tree) {
  Scenario next{std::move(tree)};
  std::vector<Outcome> outcomes(next.expectations.size());
  for (std::size_t now = 0; now < outcomes.size(); ++now)
    for (std::size_t old = 0; old < progress_.outcomes.size(); ++old)
      if (next.tree["expect"].items[now].same(scenario().tree["expect"].items[old]))
        outcomes[now] = progress_.outcomes[old];
  for (std::size_t now = 0; now < outcomes.size(); ++now) {
    const Expectation& expected = next.expectations[now];
    const bool past = expected.kind == Expectation::Kind::at && expected.turn < turn();
    if (past && outcomes[now].state == Outcome::State::open) outcomes[now].state = Outcome::State::met;
  }
  progress_.definition->scenario = std::move(next);
  progress_.outcomes = std::move(outcomes);
  progress_.fired.resize(scenario().script.size());
}

void Session::amend_from(const Node& written) {
  const Scenario given{written};
  const Node& before = progress_.definition->written;
  const auto is_new = [&](const char* key) {
    return !written[key].same(before[key]) && !written[key].same(scenario().tree[key]);
  };
  const Shape shape = game_->shape();
  if (is_new("world") && (given.game.shape.width != shape.width || given.game.shape.height != shape.height ||
                          given.game.shape.wrap != shape.wrap))
    throw bad_input(written["world"][given.game.shape.width != shape.width     ? "width"
                                     : given.game.shape.height != shape.height ? "height"
                                                                               : "wrap"]
                        .place,
                    "the saved world is {}x{}, and its shape cannot change in mid-game", shape.width, shape.height);
  if (is_new("world") && given.game.shape.hex != shape.hex)
    throw bad_input(written["world"]["grid"] ? written["world"]["grid"].place : written["world"].place,
                    "the saved world is of {}, and its grid cannot change in mid-game",
                    shape.hex ? "hexes" : "squares");
  const std::vector<Command> changes = ModelChanges{before, scenario().tree, written, models(), files_}.changes();
  std::vector<Line> due;
  const Equivalence alike{files_};
  const auto was_in = [&](const Node& saved, const Node& entry) {
    const std::vector<Node>& entries = saved["script"].items;
    return std::any_of(entries.begin(), entries.end(), [&](const Node& old) { return same_entry(old, entry, alike); });
  };
  // An entry that came with an earlier amendment has been limited to the turns after it.
  const auto is_in = [&](const Node& scenario, const Node& old) {
    const int first = script_entry(old).only.first;
    const std::vector<Node>& entries = scenario["script"].items;
    return std::any_of(entries.begin(), entries.end(), [&](const Node& each) {
      const Node later = limited(each, first, INT32_MAX);
      return same_entry(old, each, alike) || (later && same_entry(old, later, alike));
    });
  };

  Node tree = scenario().tree;
  for (const char* key : {"name", "metrics", "record", "expect", "aliases", "score", "silence"})
    if (is_new(key)) tree.set(key, written[key]);
  if (written["turns"]) tree.set("turns", written["turns"]);
  // The past must replay as it was: entries that are gone end now, and new ones begin next turn.
  Node script = Node::list(written.place);
  std::vector<bool> fired;
  for (std::size_t at = 0; at < scenario().script.size(); ++at) {
    const Node& entry = scenario().tree["script"].items[at];
    const bool gone = is_in(before, entry) && !is_in(written, entry);
    if (const Node kept = gone ? limited(entry, 0, turn()) : entry) {
      script.add(kept);
      fired.push_back(progress_.fired[at]);
    }
  }
  for (const Node& entry : written["script"].items) {
    if (was_in(before, entry) || was_in(scenario().tree, entry)) continue;
    const ScriptEntry added = script_entry(entry);
    if (added.at == turn() && !added.when) due.insert(due.end(), added.commands.begin(), added.commands.end());
    if (const Node later = limited(entry, turn() + 1, INT32_MAX); later && added.at.value_or(INT32_MAX) > turn())
      script.add(later);
  }
  if (!script.items.empty() || tree["script"]) tree.set("script", script);
  progress_.fired = fired;
  replace_scenario(std::move(tree));
  progress_.definition->written = written;
  for (const Command& change : changes) command(change);
  for (const Line& line : due) command(parse(line));
}

void Session::amend(const Node* written, const std::vector<Setting>& settings) {
  progress_.definition = std::make_shared<Definition>(*progress_.definition); // copies of this session keep the old
  Names& flags = progress_.definition->flags;
  if (written != nullptr) amend_from(*written);
  std::vector<Setting> changes;
  // A flag that the game began with is no change, even if its script has since overridden it.
  std::copy_if(settings.begin(), settings.end(), std::back_inserter(changes),
               [&](const Setting& setting) { return setting.key == "turns" || !contains(flags, setting.text()); });
  for (const Setting& setting : models_first(changes)) {
    const std::string top = setting.key.substr(0, setting.key.find('.'));
    if (!setting.slot(scenario().tree).empty() || top == "seed" || top == "players") {
      for (const Setting& each : one_by_one(setting, scenario().tree)) command(set_command(each));
      std::erase_if(flags, [&](const std::string& flag) { return flag.starts_with(setting.key + "="); });
      flags.push_back(setting.text());
    } else if (top == "world" || top == "script") {
      throw bad_input(setting.value.place, "{} cannot change in mid-game", setting.key);
    } else {
      replace_scenario(with_settings(scenario().tree, {setting}));
    }
  }
  validate();
  for (std::size_t expectation = 0; expectation < progress_.outcomes.size(); ++expectation)
    if (scenario().expectations[expectation].kind == Expectation::Kind::at) judge(expectation);
}

} // namespace clashlab
