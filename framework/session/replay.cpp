#include "session/replay.hpp"

#include "session/patience.hpp"

namespace clashlab {
namespace {

/// The models of which the history played a build that the replay did not.
Names rebuilt_models(const Fingerprints& then, const Fingerprints& now) {
  Names changed;
  for (const auto& build : then) {
    const auto other = now.lower_bound({build.first, 0});
    if (!now.contains(build) && other != now.end() && other->first == build.first && !contains(changed, build.first))
      changed.push_back(build.first);
  }
  return changed;
}

using EntriesByTurn = std::multimap<std::string, const Node*>;

EntriesByTurn entries_by_turn(const Node& scenario) {
  EntriesByTurn entries;
  for (const Node& entry : scenario["script"].items) entries.emplace(entry["at"].text, &entry);
  return entries;
}

/// The journal of an earlier sitting is in the script, as entries of one turn that the scenario's author did not write.
bool is_edit_after(const Node& entry, int turn, const EntriesByTurn& written) {
  const auto [first, last] = written.equal_range(entry["at"].text);
  return entry.items.size() == 2 && script_entry(entry).at > turn &&
         std::none_of(first, last, [&](const auto& each) { return each.second->same(entry); });
}

/// A flag or a scenario that gave this setting on resuming must count as new when it is given again.
void forget_setting(SavedGame& saved, const Setting& setting) {
  std::erase_if(saved.flags, [&](const std::string& flag) { return flag == setting.text(); });
  const std::string slot = setting.slot(saved.scenario);
  Node* models = saved.written.find("models");
  const Node& given = saved.written["models"][slot];
  if (setting.param(saved.scenario).empty() ? given["use"].text != setting.value["use"].text || !given
                                            : !given[setting.param(saved.scenario)].same(setting.value))
    return;
  saved.scenario["models"][slot] ? void(models->set(slot, saved.scenario["models"][slot])) : models->erase(slot);
}

} // namespace

Replay::Replay(const SavedGame& saved, SessionOptions options)
    : session{saved.scenario, {}, {std::move(options.catalog), options.threads}, saved.files}, saved_{saved} {}

void Replay::begin(Observer* observer) {
  if (observer != nullptr) session.game().observers.push_back(observer);
  session.begin();
}

void Replay::play_to(int turn) { play(session, {turn, Play::AtStop::go_on}); }

void Replay::confirm(const std::string& name) {
  play_to(saved_.turn);
  if (session.world().hash() == saved_.hash) return;
  const Names changed = rebuilt_models(saved_.fingerprints, session.fingerprints());
  throw Error{
      Status::check_failed,
      fmt::format("{}: the replay's hash does not match the save's ({} against {}), so it cannot tell this history; {}",
                  name, hex(session.world().hash()), hex(saved_.hash),
                  changed.empty() ? "a plugin's data has changed, or a model keeps hidden state (see clashlab verify)"
                                  : "these plugins have changed since it was made: " + joined(changed)),
      true};
}

std::unique_ptr<Session> Session::replayed_to(int earlier, const Patience& patience) {
  SavedGame saved = history();
  Replay replay{saved, options_};
  replay.begin();
  play(replay.session, patience.replay_to(saved.turn));
  replay.confirm("this game");
  const EntriesByTurn written = entries_by_turn(progress_.definition->written);
  if (Node* script = saved.scenario.find("script"))
    std::erase_if(script->items, [&](const Node& entry) {
      if (!is_edit_after(entry, earlier, written)) return false;
      for (const Line& line : script_entry(entry).commands)
        if (const std::optional<Setting> setting = setting_in(line)) forget_setting(saved, *setting);
      return true;
    });
  auto session = std::make_unique<Session>(saved.scenario, std::vector<Setting>{}, options_, saved.files);
  session->progress_.definition->written = saved.written;
  session->progress_.definition->flags = saved.flags;
  session->catching_up_ = true;
  session->begin();
  play(*session, patience.replay_to(earlier));
  session->catching_up_ = false;
  return session;
}

} // namespace clashlab
