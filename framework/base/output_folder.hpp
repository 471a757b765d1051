// The folder that a command writes its result to. One command has it at a time, and an earlier result
// stays whole until `commit` puts the new one in its place. Other files in it are left alone.
#pragma once

#include <set>

#include "base/files.hpp"

namespace clashlab {

class OutputFolder {
public:
  /// Where all that is unfinished lies, inside the folder.
  static constexpr const char* workshop = ".clashlab-unfinished";

  /// Makes and locks it, and clears up after a command that died in it. One that is in use is bad input.
  explicit OutputFolder(fs::path folder);
  OutputFolder(const OutputFolder&) = delete;
  /// Drops the drafts, and the folder too if it made it and nothing came of that.
  ~OutputFolder();

  const fs::path& path() const { return folder_; }
  /// Whether it holds nothing but its workshop.
  bool is_empty() const;

  /// Where to write a file of the new result. Whatever lies beside it, or in folders there, is part of that too.
  fs::path draft(const std::string& name) const { return work_ / "draft" / name; }
  /// The same for a file that outlives a failure, so that the next command may go on from it.
  fs::path lasting_draft(const std::string& name);
  /// Where an earlier command left such a file, if it did.
  fs::path left_over(const std::string& name) const { return work_ / "lasting" / name; }
  /// Where to write a file that is no part of the result.
  fs::path scratch(const std::string& name) const { return work_ / "scratch" / name; }
  /// A file of the earlier result, which goes at `commit`.
  void retire(const std::string& name);

  /// All or nothing, whenever the process is killed or the disk fills. After a power cut, the next
  /// command that writes here completes it.
  void commit();

private:
  void lock();
  void complete_commit();
  void drop_drafts() const;

  fs::path folder_;
  fs::path work_;
  bool made_ = false;
  std::unique_ptr<FileLock> lock_;
  std::set<std::string> lasting_;
  std::set<std::string> retired_;
};

} // namespace clashlab
