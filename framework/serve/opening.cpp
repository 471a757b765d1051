#include "serve/opening.hpp"

namespace clashlab::serve {
namespace {

std::unique_ptr<Session> begun(const Workshop& workshop, const Node& written, const Recipe& recipe, Files files) {
  auto session = std::make_unique<Session>(written, recipe.settings, workshop.options(), std::move(files));
  session->game().observers.push_back(workshop.observer);
  workshop.maps->begin(*session);
  session->game().observers.pop_back();
  return session;
}

} // namespace

std::unique_ptr<Session> open_game(const Workshop& workshop, const Recipe& recipe) {
  if (!recipe.is_save) return begun(workshop, load_scenario(recipe.source), recipe, {});
  auto session = std::make_unique<Session>(open_save(recipe.source), workshop.options());
  session->amend(nullptr, recipe.settings);
  return session;
}

std::unique_ptr<Session> begin_again(const Workshop& workshop, const Recipe& recipe, Session& played) {
  if (!recipe.is_save) return open_game(workshop, recipe);
  Files saved = played.game().files();
  std::erase_if(saved.kept, [](const auto& file) { return file.first.first <= 0; });
  return begun(workshop, played.scenario().tree, recipe, std::move(saved));
}

} // namespace clashlab::serve
