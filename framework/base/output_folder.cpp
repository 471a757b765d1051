// Several files cannot be renamed at once. So a commit first writes the list of its moves, which is the moment
// of decision, and then makes them. Making them again does no harm.
#include "base/output_folder.hpp"

#include <csignal>
#include <cstring>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

#include "base/packing.hpp"

namespace clashlab {
namespace {

/// With no `from`, the file at `to` is removed.
struct Move {
  fs::path from;
  fs::path to;
};

void make_folders(const fs::path& folder) {
  std::error_code failure;
  if (fs::create_directories(folder, failure); failure)
    throw bad_input("cannot make {}: {}", folder.string(), failure.message());
}

/// The list may have come with a stranger's folder.
fs::path inner_path(const std::string& text) {
  fs::path path = text;
  if (path.is_absolute() || std::find(path.begin(), path.end(), "..") != path.end())
    throw damaged("it names a file outside its folder");
  return path;
}

/// The first that fails, if any. It may run after a fork, so it allocates nothing.
const Move* make_moves(const std::vector<Move>& moves) {
  for (const Move& move : moves)
    if ((move.from.empty() ? ::unlink(move.to.c_str()) : ::rename(move.from.c_str(), move.to.c_str())) != 0 &&
        errno != ENOENT)
      return &move;
  return nullptr;
}

/// In a process of its own, which goes on if this one or its whole group is killed.
void make_moves_aside(const std::vector<Move>& moves) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  const pid_t mover = fork();
  if (mover == 0) {
    setsid();
    make_moves(moves);
    _exit(0);
  }
  if (mover > 0) waitpid(mover, nullptr, 0);
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
}

} // namespace

OutputFolder::OutputFolder(fs::path folder) : folder_{std::move(folder)}, work_{folder_ / workshop} {
  if (folder_.empty()) throw bad_input("--out needs the name of a folder");
  if (fs::exists(folder_) && !fs::is_directory(folder_))
    throw bad_input("--out {} is a file, not a folder", folder_.string());
  if (fs::is_symlink(work_)) throw bad_input("cannot write {}: it is a link", work_.string());
  made_ = !fs::exists(folder_);
  lock();
  if (fs::exists(work_ / "moves")) complete_commit();
  drop_drafts();
  clear_dead_drafts(folder_);
  make_folders(draft(""));
  make_folders(scratch(""));
}

OutputFolder::~OutputFolder() {
  std::error_code failure;
  if (!fs::exists(work_ / "moves", failure)) drop_drafts();
  ::rmdir(left_over("").c_str());
  lock_.reset();
  ::rmdir(work_.c_str());
  if (made_) ::rmdir(folder_.c_str());
}

/// The workers of a command that was killed hold its lock for a moment longer.
void OutputFolder::lock() {
  constexpr int tries = 30;
  for (int tried = 1; !lock_; ++tried) {
    if (tried > tries)
      throw bad_input("{} is in use: another command is using it; wait for that, or give another --out",
                      folder_.string());
    if (tried > 1) std::this_thread::sleep_for(std::chrono::milliseconds{10});
    try {
      make_folders(folder_);
      make_folders(work_);
      lock_ = FileLock::take(work_ / "lock", folder_);
    } catch (const Error&) {
      if (tried > 2) throw; // before that, a command that was leaving may have taken the workshop with it
    }
  }
}

void OutputFolder::drop_drafts() const {
  std::error_code failure;
  fs::remove_all(work_ / "draft", failure);
  fs::remove_all(work_ / "scratch", failure);
  clear_dead_drafts(work_);
}

bool OutputFolder::is_empty() const {
  return std::all_of(fs::directory_iterator{folder_}, {},
                     [](const fs::path& file) { return file.filename() == workshop; });
}

fs::path OutputFolder::lasting_draft(const std::string& name) {
  make_folders(left_over(""));
  lasting_.insert(name);
  return left_over(name);
}

void OutputFolder::retire(const std::string& name) { retired_.insert(name); }

void OutputFolder::commit() {
  std::map<std::string, std::string> sources; // by the name in the folder
  for (const std::string& name : lasting_)
    if (fs::exists(left_over(name))) sources[name] = "lasting/" + name;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator{draft("")})
    if (!file.is_directory())
      sources[file.path().lexically_relative(work_ / "draft")] = file.path().lexically_relative(work_);
  Packer moves;
  for (const std::string& name : retired_)
    if (!sources.contains(name) && fs::is_regular_file(folder_ / name)) moves.put("").put(name);
  for (const auto& [name, source] : sources) {
    if (fs::exists(folder_ / name) && !fs::is_regular_file(folder_ / name))
      throw bad_input("cannot write {}: it is not a plain file", (folder_ / name).string());
    make_folders((folder_ / name).parent_path());
    moves.put(source).put(name);
  }
  write_file(work_ / "moves", moves.bytes);
  complete_commit();
}

void OutputFolder::complete_commit() {
  std::vector<Move> moves;
  at_place((work_ / "moves").string(), [&] {
    for (Unpacker in{read_file(work_ / "moves")}; !in.done();) {
      const fs::path source = inner_path(in.text());
      moves.push_back({source.empty() ? source : work_ / source, folder_ / inner_path(in.text())});
    }
  });
  make_moves_aside(moves);
  if (const Move* failed = make_moves(moves))
    throw bad_input("cannot write {}: {}", failed->to.string(), std::strerror(errno));
  for (const Move& move : moves) // the folders that are left empty
    for (fs::path inner = move.to.lexically_relative(folder_).parent_path();
         !inner.empty() && ::rmdir((folder_ / inner).c_str()) == 0;)
      inner = inner.parent_path();
  fs::remove_all(work_ / "lasting");
  fs::remove(work_ / "moves");
}

} // namespace clashlab
