#include "lab/running/game_maker.hpp"

#include "session/patience.hpp"

namespace clashlab::lab {

GameMaker::GameMaker(const Experiment& experiment, std::shared_ptr<Catalog> catalog)
    : experiment_{experiment}, options_{std::move(catalog), 1} {
  if (!experiment.scenario.empty()) written_ = load_scenario(experiment.scenario);
  if (written_ && !experiment.rewind) return;
  const std::unique_ptr<Session> saved = open_at(experiment.from, experiment.rewind, options_);
  past_.emplace(saved->capture());
  if (written_) return;
  written_ = saved->scenario().tree;
  written_.set("models", saved->models());
}

std::vector<Setting> GameMaker::settings_with(const std::vector<Setting>& own) const {
  std::vector<Setting> settings = experiment_.settings;
  for (const Setting& each : own) { // a save would pass over the later of two, if it began with that one
    std::erase_if(settings, [&](const Setting& setting) { return setting.key == each.key; });
    settings.push_back(each);
  }
  return settings;
}

Node GameMaker::scenario(const std::vector<Setting>& own) const { return with_settings(written_, settings_with(own)); }

std::unique_ptr<Session> GameMaker::construct(const Arm& arm) const {
  if (experiment_.from.empty())
    return std::make_unique<Session>(written_, settings_with(arm.settings), options_, files);
  auto session = past_ ? std::make_unique<Session>(*past_, options_) : open_at(experiment_.from, {}, options_);
  session->game().files().kept.insert(files.kept.begin(), files.kept.end());
  session->amend(experiment_.scenario.empty() ? nullptr : &written_, settings_with(arm.settings));
  if (session->turn() >= session->scenario().turns)
    throw bad_input("the save is at turn {} already; give a later one with --turns", session->turn());
  if (arm.tried) try_commands(*session, *arm.tried);
  return session;
}

std::unique_ptr<Session> GameMaker::open(const Arm& arm) const {
  std::unique_ptr<Session> session = construct(arm);
  if (!experiment_.from.empty()) return session;
  maps_->begin(*session);
  if (arm.tried) try_commands(*session, *arm.tried);
  return session;
}

std::unique_ptr<Session> open_at(const std::string& save, std::optional<int> turn, const SessionOptions& options) {
  auto session = std::make_unique<Session>(open_save(save), options);
  if (!turn || *turn == session->turn()) return session;
  if (*turn > session->turn())
    throw bad_input("{} is at turn {}, so it cannot be rewound to turn {}", save, session->turn(), *turn);
  return session->replayed_to(*turn, {});
}

void try_commands(Session& session, const Line& lines) {
  const Names texts = split(lines.text, '\n');
  if (texts.empty()) throw bad_input(lines.place, "there is no command to try");
  for (const std::string& text : texts) {
    if (text.empty()) continue;
    const Command command = session.parse({text, lines.place});
    if (!command.changes_the_game())
      throw bad_input(lines.place, "this command changes nothing; try one such as edit, hold, add, remove or set");
    session.command(command);
  }
}

} // namespace clashlab::lab
