// The games that are open, and what the page may ask of them. It knows no socket and no process.
#pragma once

#include "serve/questions.hpp"

namespace clashlab::serve {

inline constexpr std::size_t most_branches = 12;

class Workbench {
public:
  struct Answer {
    Answer(Json json = Json::object()) : result{std::move(json)} {}

    Json result;
    std::optional<Question> question; ///< to be asked in the background
    fs::path download;                ///< to be offered to the page
  };

  /// `options` makes a new catalog at each call. It becomes this process's guard of files.
  Workbench(const std::function<SessionOptions()>& options, Observer& observer);
  Workbench(const Workbench&) = delete;
  ~Workbench();

  /// The request's `op` names what is to be done.
  Answer answer(const Form& request);
  static bool only_reads(const Form& request);
  /// Whether the last request was a console line that has changed no game.
  bool has_only_shown() const { return has_only_shown_; }
  /// What every page shows, and what it needs to tell that it must ask for more.
  Json state();

  /// The files that have changed since the last call, by branch.
  std::map<int, std::vector<fs::path>> changed_files();
  void reload(int branch, const std::vector<fs::path>& changed);

  /// By their ids.
  std::map<int, std::unique_ptr<Branch>> branches;

private:
  struct Said {
    std::string asked;
    std::string text;
    bool failed = false;
  };
  using Operation = Answer (Workbench::*)(const Form&);
  static const std::map<std::string, std::pair<Operation, bool>, std::less<>> operations;

  Branch& branch_of(const Form& request);
  Session& session_of(const Form& request);
  int add(std::unique_ptr<Branch> branch);
  int fork(Branch& parent, int turn);
  void say(Said said);
  void watching(Branch& branch, const std::function<void()>& work);
  Answer change(const Form& request, const std::function<Command(Session&)>& make);
  Answer obey(const Form& request, const Request& typed);

  Answer offers(const Form& request);
  Answer setup(const Form& request);
  Answer frame(const Form& request);
  Answer table(const Form& request);
  Answer cell(const Form& request);
  Answer seats(const Form& request);
  Answer records(const Form& request);
  Answer transcript(const Form& request);

  Answer open(const Form& request);
  Answer close(const Form& request);
  Answer quit(const Form& request);
  Answer split(const Form& request);
  Answer play(const Form& request);
  Answer pause(const Form& request);
  Answer undo(const Form& request);
  Answer mode(const Form& request);
  Answer dial(const Form& request);
  Answer edit(const Form& request);
  Answer lever(const Form& request);
  Answer order(const Form& request);
  Answer console(const Form& request);
  Answer ask(const Form& request);
  Answer download(const Form& request);

  Workshop workshop_;
  Fence fence_;
  std::vector<fs::path> files_read_;
  std::deque<Said> transcript_;
  std::int64_t said_serial_ = 0;
  bool has_only_shown_ = false;
  bool from_start_ = true;
  int next_id_ = 1;
};

} // namespace clashlab::serve
