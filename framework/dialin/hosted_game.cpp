#include "dialin/hosted_game.hpp"

#include <cstring>
#include <fcntl.h>
#include <unistd.h>

#include "dialin/dispatches.hpp"
#include "dialin/limits.hpp"

namespace clashlab::dialin {
namespace {

constexpr const char* host_folder = "host";
constexpr std::size_t keyframe_budget = 32 << 20;

std::unique_ptr<FileLock> claim_folder(const fs::path& folder) {
  std::error_code failure;
  // A save lifts the fog, so the folder is for its owner alone.
  for (const fs::path& path : {folder, folder / host_folder})
    if (fs::create_directories(path, failure)) fs::permissions(path, fs::perms::owner_all, failure);
  if (failure) throw bad_input("cannot make {}: {}", folder.string(), failure.message());
  auto lock = FileLock::take(folder / host_folder / "lock", folder);
  if (!lock) throw bad_input("{} is in use: another command is hosting it", folder.string());
  return lock;
}

/// So that a new name in it outlasts a power cut.
void sync_folder(const fs::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int failure = descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (failure != 0 && failure != EINVAL)
    throw bad_input("cannot write {}: {}", folder.string(), std::strerror(failure));
}

} // namespace

void log_line(const std::string& text) { std::fputs((printable(text) + "\n").c_str(), stderr); }

bool HostedGame::is_in(const fs::path& folder) {
  if (fs::exists(folder / host_folder / "records.db")) return true;
  if (!fs::exists(folder)) return false;
  if (!fs::is_directory(folder))
    throw bad_input("{} is a file; give a folder for the game, and a scenario with --scenario", folder.string());
  for (const fs::path& file : fs::directory_iterator{folder})
    if (file.filename() != host_folder)
      throw bad_input("{} has other files and no hosted game, so it is left alone", folder.string());
  return false;
}

void HostedGame::check(Session& session) {
  for (const auto& [table, field] : {std::pair{"square", "designation"}, {"civ", "BTUs"}, {"order", "to"}})
    if (session.world().table(table).find(field) == nullptr)
      throw bad_input("{} is no game of Empire: it has no {}.{}; a scenario of your own begins with `extends: empire`",
                      session.scenario().name, table, field);
}

HostedGame::HostedGame(const fs::path& folder)
    : folder_{folder}, lock_{claim_folder(folder)}, records{folder / host_folder / "records.db"} {}

fs::path HostedGame::save_file(std::int64_t number) const {
  return folder_ / host_folder / fmt::format("{}.save", number);
}

void HostedGame::create(std::unique_ptr<Session> session, const Work& also) {
  sitting_.emplace(Timeline{std::move(session), keyframe_budget});
  with_new_save(also);
}

void HostedGame::resume(const SessionOptions& options) {
  const std::int64_t number = records.setting("save");
  sitting_.emplace(Timeline{std::make_unique<Session>(open_save(save_file(number)), options), keyframe_budget});
  for (const Records::Row& entry : records.read("SELECT author, command FROM journal ORDER BY id", 2))
    sitting_->timeline.command(session().parse({entry[1].text, Place::named(entry[0].text)}));
  std::error_code ignored;
  for (const std::int64_t stray : {number - 1, number + 1}) fs::remove(save_file(stray), ignored);
  clear_dead_drafts(folder_ / host_folder);
  publish();
}

void HostedGame::atomically(const Work& work) {
  const Timeline::Checkpoint before = sitting_->timeline.checkpoint();
  try {
    records.atomically(work);
  } catch (...) {
    if (sitting_->timeline.checkpoint() != before) sitting_->timeline.restore(before);
    throw;
  }
}

void HostedGame::with_new_save(const Work& work) {
  const std::int64_t old = records.setting("save");
  atomically([&] {
    work();
    session().save(save_file(old + 1));
    sync_folder(folder_ / host_folder);
    records.set("save", old + 1);
    records.write("DELETE FROM journal");
  });
  std::error_code ignored;
  fs::remove(save_file(old), ignored);
  publish();
}

void HostedGame::publish() {
  try {
    if (records.whole("SELECT count(*) FROM journal") > 0) return session().save(folder_ / "final.save");
    write_file(folder_ / "final.save", read_file(save_file(records.setting("save"))));
  } catch (const Error& error) {
    log_line(fmt::format("final.save is out of date: {}", error.what()));
  }
}

void HostedGame::change(const std::string& author, const std::vector<Command::Action>& actions, const Work& also) {
  atomically([&] {
    for (const Command::Action& action : actions) {
      // From its text, as it will be after a restart.
      const Place place = Place::named(author);
      const std::string text = Command{action, place}.text();
      sitting_->timeline.command(session().parse({text, place}));
      records.write("INSERT INTO journal (author, command) VALUES (?, ?)", {author, text});
    }
    if (also) also();
  });
}

std::string HostedGame::decree(const Command& command) {
  if (!command.changes_the_game()) return sitting_->timeline.command(command);
  const Timeline::Checkpoint before = sitting_->timeline.checkpoint();
  std::string printed;
  with_new_save([&] { printed = sitting_->timeline.command(command); });
  last_decree_.emplace(before, sitting_->timeline.checkpoint());
  return printed;
}

void HostedGame::undo() {
  if (!last_decree_ || last_decree_->second != sitting_->timeline.checkpoint())
    throw bad_input("undo takes back only your last edit, and only until somebody gives an order or a turn is played");
  with_new_save([&] { sitting_->timeline.restore(last_decree_->first); });
  last_decree_.reset();
}

void HostedGame::play_one_turn() {
  std::vector<Dispatch> dispatches;
  for (const Records::Row& person : records.read("SELECT id FROM account WHERE id > 0 AND hash != ''", 1))
    dispatches.emplace_back(session(), static_cast<int>(person[0].whole));
  const Eavesdropper heard{session()};
  sitting_->timeline.play({session().turn() + 1, Play::AtStop::go_on});
  for (const Dispatch& dispatch : dispatches)
    records.write("INSERT INTO letter (reader, turn, text) VALUES (?, ?, ?)",
                  {dispatch.country, session().turn(), dispatch.finish(heard.events)});
  for (const NewsItem& item : news_of(world(), heard.events))
    records.write("INSERT INTO news (turn, kind, actor, victim) VALUES (?, ?, ?, ?)",
                  {session().turn(), item.kind, item.actor, item.victim});
}

void HostedGame::advance(int turns, const std::function<bool()>& until) {
  with_new_save([&] {
    for (int played = 0; played < turns && !(until && until()); ++played) {
      play_one_turn();
      if (session().stopped()) break;
    }
    records.write("DELETE FROM letter WHERE sender IS NULL AND turn <= ?", {session().turn() - kept_letters});
    records.set("last turn at", std::time(nullptr));
  });
}

} // namespace clashlab::dialin
