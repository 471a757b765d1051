#include "serve/findings.hpp"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace clashlab::serve {
namespace {

constexpr std::size_t most_output_bytes = 64 << 10;
constexpr int background_niceness = 10;

/// In a group of its own, so that it can be ended with its workers.
[[noreturn]] void become_command(Names words, int output) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpriority(PRIO_PROCESS, 0, std::max(background_niceness, getpriority(PRIO_PROCESS, 0)));
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  closefrom(STDERR_FILENO + 1);
  setenv("CLASHLAB_PROGRESS", "1", 1);
  words.insert(words.begin(), "clashlab");
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv("/proc/self/exe", arguments.data());
  _exit(static_cast<int>(Status::bad_input));
}

} // namespace

Findings::~Findings() {
  for (const auto& [id, finding] : findings_)
    if (finding.process > 0) kill(-finding.process, SIGKILL);
}

void Findings::start(const Form& question) {
  findings_[++last_id_] = {question.text("title"), question.all("word"), question.text("report")};
  changed_(json_of(last_id_));
  start_waiting();
}

void Findings::start_waiting() {
  auto running = std::ranges::count_if(findings_, [](const auto& each) { return each.second.process > 0; });
  for (const auto& [id, finding] : findings_)
    if (finding.state == "waiting" && running++ < most_at_once) launch(id);
}

void Findings::launch(int id) {
  Finding& finding = findings_.at(id);
  std::array<int, 2> ends{-1, -1};
  finding.process = pipe(ends.data()) == 0 ? fork() : -1;
  if (finding.process == 0) become_command(finding.words, ends[1]);
  close(ends[1]);
  if (finding.process > 0) {
    setpgid(finding.process, finding.process); // whichever of the two comes first
    finding.state = "running";
    loop_.read_lines(
        ends[0], [this, id](const std::string& line) { hear(id, line); }, [this, id] { end(id); });
  } else {
    close(ends[0]);
    finding.state = "failed";
    finding.output = "No process could be started";
  }
  changed_(json_of(id));
}

void Findings::hear(int id, const std::string& line) {
  Finding& finding = findings_.at(id);
  const Names words = split(line, ' ');
  if (words.size() == 3 && words[0] == "progress" && parse_number(words[1]) && parse_number(words[2])) {
    finding.progress = parse_number(words[1]).value_or(0) / parse_number(words[2]).value_or(1);
    changed_(json_of(id));
  } else if (finding.output.size() < most_output_bytes) {
    finding.output += line.substr(0, most_output_bytes) + "\n";
  }
}

void Findings::end(int id) {
  Finding& finding = findings_.at(id);
  int status = 0;
  waitpid(std::exchange(finding.process, 0), &status, 0);
  const bool has_answer = WIFEXITED(status) && WEXITSTATUS(status) == 0;
  if (finding.state == "running") finding.state = has_answer || !report_of(id).empty() ? "done" : "failed";
  if (finding.state == "failed" && WIFSIGNALED(status))
    finding.output += fmt::format("It crashed ({})\n", strsignal(WTERMSIG(status)));
  changed_(json_of(id));
  start_waiting();
}

/// An experiment keeps the runs that it has finished, so its command goes on from there.
void Findings::cancel(int id) {
  const auto found = findings_.find(id);
  if (found == findings_.end() || (found->second.state != "running" && found->second.state != "waiting")) return;
  found->second.state = "cancelled";
  if (found->second.process > 0) kill(-found->second.process, SIGKILL);
  changed_(json_of(id));
}

fs::path Findings::report_of(int id) const {
  const auto found = findings_.find(id);
  std::error_code absent;
  const bool has_one =
      found != findings_.end() && found->second.process == 0 && fs::is_regular_file(found->second.report, absent);
  return has_one ? found->second.report : fs::path{};
}

std::vector<Json> Findings::all() const {
  std::vector<Json> list;
  for (const auto& [id, finding] : findings_) list.push_back(json_of(id));
  return list;
}

Json Findings::json_of(int id) const {
  const Finding& finding = findings_.at(id);
  std::string command = "clashlab";
  for (const std::string& word : finding.words) command += " " + shell_word(word);
  return Json::object({{"id", id},
                       {"title", finding.title},
                       {"command", command},
                       {"state", finding.state},
                       {"progress", finding.progress},
                       {"output", finding.output},
                       {"has_report", !report_of(id).empty()}});
}

} // namespace clashlab::serve
