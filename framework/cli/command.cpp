#include "cli/command.hpp"

#include <cstring>
#include <unistd.h>

#include "lab/running/game_maker.hpp"
#include "wiring/libraries.hpp"

namespace clashlab::cli {

const Names& Arguments::all(const std::string& name) const {
  static const Names none;
  const auto found = given.find(name);
  return found != given.end() ? found->second : none;
}

int Arguments::whole(const std::string& name, int otherwise, int min, int max) const {
  return has(name) ? whole_in(text(name), name, min, max == INT32_MAX ? infinity : max) : otherwise;
}

std::vector<Setting> settings_of(const Arguments& arguments) {
  std::vector<Setting> settings;
  for (const std::string& text : arguments.all("--set"))
    settings.push_back(Setting::parse(text, Place::named("--set " + text)));
  for (const std::string key : {"seed", "turns"})
    if (arguments.has("--" + key))
      settings.push_back(Setting::of(key, arguments.text("--" + key), Place::named("--" + key)));
  return settings;
}

SessionOptions session_options(const Arguments& arguments) {
  const Names& folders = arguments.all("--plugin-path");
  SessionOptions options{make_catalog({folders.begin(), folders.end()}), arguments.whole("--threads", 0, 1, 1024)};
  const bool json = arguments.has("--json");
  options.colour = !json && isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  options.print = [json](const std::string& text) { std::fputs(text.c_str(), json ? stderr : stdout); };
  return options;
}

std::unique_ptr<Session> open_session(const std::string& scenario, const std::string& save,
                                      const std::vector<Setting>& settings, const SessionOptions& options,
                                      Observer* observer, std::optional<int> rewind) {
  if (Archive::looks_like_one(scenario)) throw bad_input("{} is a save, not a scenario; give it with --from", scenario);
  if (rewind && save.empty()) throw bad_input("--rewind needs --from SAVE");
  const Node written = scenario.empty() && !save.empty() ? Node{} : load_scenario(scenario);
  auto session =
      save.empty() ? std::make_unique<Session>(written, settings, options) : lab::open_at(save, rewind, options);
  if (const Names rebuilt = wiring::rebuilt_plugins(*session); !rebuilt.empty())
    complain(fmt::format("warning: {} was played with another build of {}; if that had other rules, why and diff "
                         "cannot replay this history",
                         save, joined(rebuilt)));
  if (observer != nullptr) session->game().observers.push_back(observer);
  save.empty() ? session->begin() : session->amend(written ? &written : nullptr, settings);
  return session;
}

std::unique_ptr<FileLock> claim_file(const fs::path& path, const Arguments& arguments) {
  // It is named as a draft, so it is cleared as one if this process dies.
  auto claim = FileLock::take(path.parent_path() / fmt::format(".{}.0.draft", path.filename().string()), path);
  if (!claim) throw bad_input("{} is in use: another command is writing it", path.string());
  if (fs::exists(path) && !arguments.has("--overwrite"))
    throw bad_input("{} is there already; give --overwrite to replace it", path.string());
  return claim;
}

void say(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    throw bad_input("cannot write the result: {}", std::strerror(errno));
}

void complain(std::string_view text) {
  std::fflush(stdout);
  std::fputs((printable(text) + "\n").c_str(), stderr);
}

void warn_of(const wiring::LooseEnds& ends) {
  if (!ends.empty()) complain(wiring::warnings_text(ends));
}

} // namespace clashlab::cli
