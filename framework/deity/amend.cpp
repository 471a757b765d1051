// Resuming a save under a scenario and flags that may differ from those it began with.
#include "deity/commands.hpp"

namespace clashlab {
namespace {

/// Tells whether two values say the same. Paths do if their files hold the same.
class Likeness {
public:
  explicit Likeness(Files& files) : files_{files} {}

  bool operator()(const Node& saved, const Node& given) const {
    if (const std::string* bytes = files_.held(saved); bytes != nullptr && given.is_scalar())
      return *bytes == files_.open(given.text, given.place).bytes;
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

Line set_line(const Setting& setting) { return {set_command(setting), setting.value.place}; }

bool has_entry(const Node& list, const Node& entry) {
  return std::any_of(list.items.begin(), list.items.end(), [&](const Node& each) { return each.same(entry); });
}

Node limited(Node entry, int first, int last) {
  const TurnRange only = entry["only"] ? TurnRange::parse(entry["only"].text, "only") : TurnRange{};
  first = std::max(first, only.first);
  last = std::min({last, only.last, 1'000'000'000});
  if (first > last) return {};
  entry.set("only", fmt::format("{}..{}", first, last));
  return entry;
}

/// The commands that turn the saved game's models into the given ones.
class ModelChanges {
public:
  ModelChanges(const Node& written, const Node& played, const Node& now, Files& files)
      : written_{written}, played_{played}, now_{now}, alike_{files} {}

  std::vector<Line> toward(const Node& given) {
    for (const Node& slot : given.items) add_slot(slot, &slot == given.items.data() ? nullptr : &slot - 1);
    for (const Node& slot : written_.items)
      if (given.find(slot.key) == nullptr) lines_.push_back({"use " + slot.key + " none", given.place});
    return lines_;
  }

private:
  /// What the saved game began with, with its flags or without, is no change.
  bool is_new(const std::string& slot, const std::string& key, const Node& value) const {
    return !alike_(written_[slot][key], value) && !alike_(played_[slot][key], value);
  }

  void add_slot(const Node& slot, const Node* previous) {
    const bool swapped = is_new(slot.key, "use", slot["use"]);
    if (swapped) {
      Node entry = Node::map();
      entry.set("use", slot["use"]);
      if (now_.find(slot.key) == nullptr && (previous != nullptr || !now_.items.empty()))
        entry.set(previous != nullptr ? "after" : "before", previous != nullptr ? previous->key : now_.items[0].key);
      for (const Node& item : slot.items) entry.set(item.key, item);
      entry.place = slot["use"].place;
      lines_.push_back(set_line({slot.key, entry}));
      return;
    }
    for (const Node& item : slot.items)
      if (item.key != "use" && is_new(slot.key, item.key, item))
        lines_.push_back(set_line({slot.key + "." + item.key, item}));
    for (const Node& item : written_[slot.key].items)
      if (slot.find(item.key) == nullptr && now_[slot.key][item.key] && played_[slot.key][item.key])
        lines_.push_back({fmt::format("reset \"{}.{}\"", slot.key, item.key), slot.place});
  }

  const Node& written_;
  const Node& played_;
  const Node& now_;
  Likeness alike_;
  std::vector<Line> lines_;
};

} // namespace

void Session::replace_scenario(Node tree) {
  Scenario next{std::move(tree)};
  std::vector<Outcome> outcomes(next.expectations.size());
  for (std::size_t now = 0; now < outcomes.size(); ++now)
    for (std::size_t old = 0; old < outcomes_.size(); ++old)
      if (next.tree["expect"].items[now].same(scenario_.tree["expect"].items[old])) outcomes[now] = outcomes_[old];
  for (std::size_t now = 0; now < outcomes.size(); ++now) {
    const Expectation& expected = next.expectations[now];
    const bool past = expected.kind == Expectation::Kind::at && expected.turn <= turn();
    if (past && outcomes[now].state == Outcome::State::open) outcomes[now].state = Outcome::State::met;
  }
  scenario_ = std::move(next);
  outcomes_ = std::move(outcomes);
  fired_.resize(scenario_.script.size());
}

void Session::amend_from(const Node& written) {
  const Scenario given{written};
  const auto is_new = [&](const char* key) {
    return !written[key].same(written_[key]) && !written[key].same(scenario_.tree[key]);
  };
  const Shape shape = game_.shape();
  if (is_new("world") && (given.game.shape.width != shape.width || given.game.shape.height != shape.height ||
                          given.game.shape.wrap != shape.wrap))
    throw bad_input(written["world"].place, "the saved world is {}x{}, and its shape cannot change in mid-game",
                    shape.width, shape.height);
  std::vector<Line> lines =
      ModelChanges{written_["models"], scenario_.tree["models"], models_, files_}.toward(written["models"]);
  if (is_new("seed") && written["seed"]) lines.push_back(set_line({"seed", written["seed"]}));

  Node tree = scenario_.tree;
  for (const char* key : {"name", "metrics", "record", "expect", "aliases"})
    if (is_new(key)) tree.set(key, written[key]);
  if (written["turns"]) tree.set("turns", written["turns"]);
  // The past must replay as it was: entries that are gone end now, and new ones begin next turn.
  Node script = Node::list(written.place);
  std::vector<bool> fired;
  for (std::size_t at = 0; at < scenario_.script.size(); ++at) {
    const Node& entry = scenario_.tree["script"].items[at];
    const bool gone = has_entry(written_["script"], entry) && !has_entry(written["script"], entry);
    if (const Node kept = gone ? limited(entry, 0, turn()) : entry) {
      script.add(kept);
      fired.push_back(fired_[at]);
    }
  }
  for (const Node& entry : written["script"].items) {
    if (has_entry(written_["script"], entry) || has_entry(scenario_.tree["script"], entry)) continue;
    const ScriptEntry added = script_entry(entry);
    if (added.at == turn() && !added.when) lines.insert(lines.end(), added.commands.begin(), added.commands.end());
    if (const Node later = limited(entry, turn() + 1, INT32_MAX); later && added.at.value_or(INT32_MAX) > turn())
      script.add(later);
  }
  if (!script.items.empty() || tree["script"]) tree.set("script", script);
  fired_ = fired;
  replace_scenario(std::move(tree));
  written_ = written;
  for (const Line& line : lines) command(line);
}

void Session::amend(const Node* written, const std::vector<Setting>& settings) {
  if (written != nullptr) amend_from(*written);
  std::vector<Setting> changes;
  // A flag that the game began with is no change, even if its script has since overridden it.
  std::copy_if(settings.begin(), settings.end(), std::back_inserter(changes),
               [&](const Setting& setting) { return setting.key == "turns" || !contains(flags_, setting.text()); });
  for (const Setting& setting : models_first(changes)) {
    const std::string top = setting.key.substr(0, setting.key.find('.'));
    if (!setting.slot(scenario_.tree).empty() || top == "seed") {
      command(set_line(setting));
      std::erase_if(flags_, [&](const std::string& flag) { return flag.starts_with(setting.key + "="); });
      flags_.push_back(setting.text());
    } else if (top == "world" || top == "script") {
      throw bad_input(setting.value.place, "{} cannot change in mid-game", setting.key);
    } else {
      replace_scenario(with_settings(scenario_.tree, {setting}));
    }
  }
  proofread();
}

} // namespace clashlab
