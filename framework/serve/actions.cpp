// The requests that change something.
#include "serve/views.hpp"
#include "serve/workbench.hpp"
#include "session/save_path.hpp"

namespace clashlab::serve {
namespace {

constexpr int longest_wait = 10'000;
constexpr int most_steps_waiting = 10;

/// It has no name, so that errors do not begin with one.
Place page_place() { return Place::named(""); }

Word civ_word(Session& session, const Form& request) {
  Table& civs = session.world().table("civ");
  return {row_word(civs, row_asked(civs, request.text("civ")))};
}

int turns_on(const Branch& branch, int turns) {
  const std::int64_t from = branch.replaying_to().value_or(branch.turn());
  return static_cast<int>(std::min<std::int64_t>(from + turns, INT32_MAX));
}

void require_room(std::size_t open) {
  if (open >= most_branches) throw bad_input("{} games are open, which is the most; close one", most_branches);
}

/// Returns where it went, or "" if there was nothing new to save.
std::string save_if_unsaved(Branch& branch) {
  branch.finish_replay();
  if (branch.saved_serial == branch.version().records.back().serial) return "";
  return fmt::format("Saved {} at turn {} as {}", branch.name, branch.turn(), save_branch(branch).string());
}

} // namespace

int Workbench::add(std::unique_ptr<Branch> branch) {
  const std::string wanted = branch->name;
  const auto has_its_name = [&](const auto& other) { return other.second->name == branch->name; };
  for (int number = 2; std::ranges::any_of(branches, has_its_name); ++number)
    branch->name = fmt::format("{} {}", wanted, number);
  branches[next_id_] = std::move(branch);
  return next_id_++;
}

Workbench::Answer Workbench::open(const Form& request) {
  require_room(branches.size());
  Recipe recipe{request.text("source")};
  const bool is_bundled = bundled().contains(recipe.source);
  if (!is_bundled) fence_.check(recipe.source, FileUse::reading);
  recipe.is_save =
      recipe.source.ends_with(".save") || (!is_bundled && Archive::looks_like_one(save_path(recipe.source)));
  for (const std::string& text : request.all("set"))
    recipe.settings.push_back(Setting::parse(text, Place::named("--set " + text)));
  auto branch = std::make_unique<Branch>(workshop_, recipe);
  watching(*branch, [] {});
  return Json::object({{"branch", add(std::move(branch))}});
}

int Workbench::fork(Branch& parent, int turn) {
  require_room(branches.size());
  parent.finish_replay();
  auto branch = std::make_unique<Branch>(parent, turn);
  branch->name = fmt::format("{} from {}", parent.name.substr(0, parent.name.find(" from ")), turn);
  return add(std::move(branch));
}

Workbench::Answer Workbench::split(const Form& request) {
  return Json::object({{"branch", fork(branch_of(request), request.whole("turn"))}});
}

Workbench::Answer Workbench::close(const Form& request) {
  const std::string said = save_if_unsaved(branch_of(request));
  if (!said.empty()) say({"", said});
  branches.erase(request.whole("branch"));
  return Json::object({{"said", said}});
}

/// One that cannot be saved does not keep the others from it.
Workbench::Answer Workbench::quit(const Form&) {
  Names failures;
  for (const auto& [id, branch] : branches) {
    try {
      while (branch->playing() && branch->playing()->at_stop == Play::AtStop::go_on)
        branch->advance([] { return false; });
      if (const std::string said = save_if_unsaved(*branch); !said.empty())
        std::fputs((printable(said) + "\n").c_str(), stderr); // the terminal may be gone
    } catch (const Error& error) {
      failures.emplace_back(error.what());
    }
  }
  if (!failures.empty()) throw bad_input("{}", joined(failures, "\n"));
  return {};
}

/// With no `turns`, to the scenario's end, or from there as far again.
Workbench::Answer Workbench::play(const Form& request) {
  Branch& branch = branch_of(request);
  if (request.has("turns")) {
    // Steps that come faster than they are played add up.
    const int ahead = branch.playing() ? branch.playing()->to_turn - branch.turn() : 0;
    branch.play({turns_on(branch, (ahead < most_steps_waiting ? std::max(ahead, 0) : 0) +
                                      request.whole("turns", 1, 1'000'000))});
    return {};
  }
  const int length = std::max(1, branch.session().scenario().turns);
  const int from = turns_on(branch, 0);
  branch.play(
      {from < length ? length : turns_on(branch, length), static_cast<double>(request.whole("speed", 0, 1000))});
  return {};
}

Workbench::Answer Workbench::pause(const Form& request) {
  branch_of(request).pause();
  return {};
}

Workbench::Answer Workbench::undo(const Form& request) {
  branch_of(request).undo();
  return {};
}

Workbench::Answer Workbench::mode(const Form& request) {
  from_start_ = flag_in(request.text("from_start"), "from_start");
  return {};
}

/// A change in an earlier `turn` starts a branch there, so that the turns after it are not lost.
Workbench::Answer Workbench::change(const Form& request, const std::function<Command(Session&)>& make) {
  Branch& asked = branch_of(request);
  asked.finish_replay();
  const bool is_past = request.has("turn") && request.whole("turn") < asked.turn();
  const int id = is_past ? fork(asked, request.whole("turn")) : request.whole("branch");
  Branch& branch = *branches.at(id);
  std::string said;
  try {
    const Command command = make(branch.session());
    watching(branch, [&] { said = branch.command(command); });
    say({command.text(), said});
  } catch (const Error&) {
    if (is_past) branches.erase(id);
    throw;
  }
  return Json::object({{"branch", id}});
}

Workbench::Answer Workbench::dial(const Form& request) {
  const Setting setting = Setting::of(request.text("key"), request.text("value"), page_place());
  if (!flag_in(request.text("from_start"), "from_start"))
    return change(request, [&](Session&) { return Command{commands::Set{setting}, page_place()}; });
  Branch& branch = branch_of(request);
  watching(branch, [&] { branch.set_from_start(setting); });
  return Json::object({{"branch", request.whole("branch")}});
}

Workbench::Answer Workbench::edit(const Form& request) {
  return change(request, [&](Session& session) {
    Table& table = session.world().table(request.text("table"));
    const int row = row_asked(table, request.text("row"));
    const std::string field = find_element(table, request.text("field")).name();
    const Rows rows = table.spec.name == "world" ? Rows{} : Word{row_word(table, row)};
    return Command{commands::Edit{table.spec.name, rows, {{field, Word{request.text("value")}}}}, page_place()};
  });
}

Workbench::Answer Workbench::lever(const Form& request) {
  return change(request, [&](Session& session) {
    return Command{commands::PullLever{civ_word(session, request), request.text("name"), {request.text("value")}},
                   page_place()};
  });
}

Workbench::Answer Workbench::order(const Form& request) {
  return change(request, [&](Session& session) {
    commands::Add order{"order", {{"kind", Word{request.text("kind")}}, {"civ", civ_word(session, request)}}};
    for (const Column* column : session.world().table("order").fields())
      if (const std::string value = request.text("with." + column->spec.name); !value.empty())
        order.assignments.push_back({column->spec.name, Word{value}});
    return Command{order, page_place()};
  });
}

Workbench::Answer Workbench::obey(const Form& request, const Request& typed) {
  Branch& branch = branch_of(request);
  std::string said;
  if (const auto* command = std::get_if<Command>(&typed)) {
    if (command->changes_the_game()) return change(request, [&](Session&) { return *command; });
    said = session_of(request).command(*command);
    has_only_shown_ = true;
  } else if (const auto* step = std::get_if<requests::Step>(&typed)) {
    branch.play({turns_on(branch, step->turns)});
  } else if (const auto* until = std::get_if<requests::Until>(&typed)) {
    branch.session().lua().check(until->condition);
    branch.play({.to_turn = turns_on(branch, longest_wait), .until = until->condition});
  } else if (const auto* rewind = std::get_if<requests::Rewind>(&typed)) {
    branch.rewind(rewind->turn);
  } else if (std::holds_alternative<requests::Undo>(typed)) {
    branch.undo();
  } else if (std::holds_alternative<requests::Quit>(typed)) {
    said = "Ctrl-C at the terminal ends the workbench, and saves what is unsaved";
  } else {
    if (const auto* write = std::get_if<requests::Write>(&typed)) fence_.check(write->path, FileUse::writing);
    said = branch.answer(typed);
  }
  say({request.text("line"), said});
  return Json::object({{"branch", request.whole("branch")}});
}

Workbench::Answer Workbench::console(const Form& request) {
  Branch& branch = branch_of(request);
  const bool was_replaying = branch.replaying_to().has_value();
  branch.finish_replay();
  const Line line{std::string{trimmed(request.text("line"))}, page_place()};
  try {
    if (line.text.find_first_of("\r\n") != std::string::npos) throw bad_input("give one command at a time");
    if (is_blank(line)) return Json::object({{"branch", request.whole("branch")}});
    Answer answer = obey(request, parse_request(line, branch.session().world().aliases));
    has_only_shown_ = has_only_shown_ && !was_replaying;
    return answer;
  } catch (const Error& error) {
    say({line.text, error.what(), true});
  }
  return Json::object({{"branch", request.whole("branch")}});
}

Workbench::Answer Workbench::ask(const Form& request) {
  Branch& branch = branch_of(request);
  const std::string what = request.text("what");
  Answer answer;
  if (what == "why") answer.question = ask_why(branch, request);
  if (what == "compare") answer.question = ask_comparison(branch, request);
  if (what == "explain") answer.question = ask_explanation(branch, request);
  if (what == "report") answer.question = ask_report(branch);
  if (!answer.question) throw bad_input("there is no question '{}'", what);
  return answer;
}

Workbench::Answer Workbench::download(const Form& request) {
  Branch& branch = branch_of(request);
  const bool is_save = request.text("what") == "save";
  Answer answer;
  answer.download = is_save ? save_branch(branch) : write_branch(branch);
  std::string command = fmt::format("clashlab {} {}", is_save ? "serve" : "run", shell_word(answer.download.string()));
  for (const std::string& word : plugin_flags(branch)) command += " " + shell_word(word);
  answer.result.set("path", answer.download.string()).set("command", command).set("hash", hex(branch.hash()));
  return answer;
}

} // namespace clashlab::serve
