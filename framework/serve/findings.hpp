// Questions that are being answered in the background, each by a process of this program, and their answers.
#pragma once

#include <map>
#include <sys/types.h>

#include "base/files.hpp"
#include "base/json.hpp"
#include "net/network.hpp"
#include "serve/form.hpp"

namespace clashlab::serve {

class Findings {
public:
  static constexpr int most_at_once = 4;

  /// `changed` is told of each finding as it begins, moves on and ends.
  Findings(Loop& loop, std::function<void(const Json&)> changed) : loop_{loop}, changed_{std::move(changed)} {}
  Findings(const Findings&) = delete;
  /// Ends those that are still running.
  ~Findings();

  /// It has a `title`, the command's `word`s, and the `report` that this will write.
  void start(const Form& question);
  void cancel(int id);
  std::vector<Json> all() const;
  /// Empty unless it has ended with one.
  fs::path report_of(int id) const;

private:
  struct Finding {
    std::string title;
    Names words;
    fs::path report;
    pid_t process = 0; ///< while it runs
    std::string state = "waiting";
    std::string output = {};
    double progress = -1; ///< unknown
  };

  void start_waiting();
  void launch(int id);
  void hear(int id, const std::string& line);
  void end(int id);
  Json json_of(int id) const;

  Loop& loop_;
  std::function<void(const Json&)> changed_;
  std::map<int, Finding> findings_;
  int last_id_ = 0;
};

} // namespace clashlab::serve
