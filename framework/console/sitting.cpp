#include "console/sitting.hpp"

#include "history/causes.hpp"

namespace clashlab {
namespace {

constexpr int longest_wait = 10'000;

} // namespace

std::string Sitting::answer(const Request& request) {
  return std::visit([this](const auto& kind) { return this->answer_to(kind); }, request);
}

std::string Sitting::play(int most, const std::function<bool()>& done) {
  const std::vector<Session::Outcome> before = session().outcomes();
  const int last = static_cast<int>(std::min<std::int64_t>(std::int64_t{session().turn()} + most, INT32_MAX));
  timeline.play({last, Play::AtStop::end_unless_there, [&] { return interrupted() || done(); }});
  for (std::size_t at = 0; at < before.size(); ++at)
    if (const std::string& message = session().outcomes()[at].message; message != before[at].message) failed(message);
  return fmt::format("Turn {}{}\n", session().turn(),
                     interrupted()         ? ", interrupted"
                     : session().stopped() ? ", where the script stops"
                                           : "");
}

std::string Sitting::answer_to(const requests::Step& step) {
  return play(step.turns, [] { return false; });
}

std::string Sitting::answer_to(const requests::Until& until) {
  session().lua().check(until.condition);
  const int first = session().turn();
  const auto holds = [&] { return session().lua().holds(until.condition); };
  std::string said = play(longest_wait, holds);
  if (session().turn() - first < longest_wait || holds()) return said;
  throw Error{Status::check_failed, fmt::format("that has not come true in {} turns; undo goes back", longest_wait)};
}

std::string Sitting::answer_to(const requests::Undo&) {
  timeline.undo();
  return fmt::format("Undone; it is turn {}\n", session().turn());
}

std::string Sitting::answer_to(const requests::Rewind& rewind) {
  timeline.rewind(rewind.turn, {interrupted});
  return fmt::format("Turn {}\n", session().turn());
}

std::string Sitting::answer_to(const requests::Why& why) {
  const Archive save = session().save_in_memory();
  const SessionOptions& options = session().options();
  const Patience patience{interrupted};
  if (!why.event.empty())
    return trace_events(save, options, {why.event, why.turns, why.civ}, why.depth > 0 ? why.depth : usual_event_depth,
                        patience)
        .text();
  const ChangeLog changes = trace_changes(save, options, why.table, why.row, why.field, why.turns, patience);
  return changes.text(why.depth == 0) +
         (why.depth > 0 ? "\n" + causes_text(trace_value(save, options, changes, why.depth, patience)) : "");
}

std::string Sitting::answer_to(const requests::Write& write) {
  const fs::path& path = write.path;
  if (fs::exists(path) && !contains(written_, path.string()))
    throw bad_input("{} is there already, so it is left alone", path.string());
  session().write_scenario(path, path.stem().string() + "-files");
  written_.push_back(path);
  try {
    read_yaml_file(path);
  } catch (const Error& error) {
    return fmt::format("Wrote {}, but it will not load, so keep this game with save: {}\n", path.string(),
                       error.what());
  }
  return fmt::format("Wrote {}, which plays to turn {}\n", path.string(), session().turn());
}

std::string Sitting::answer_to(const requests::Help& help) {
  if (!help.verb.empty()) return fmt::format("{}\n  {}\n", find_verb(help.verb).usage, find_verb(help.verb).help);
  std::vector<Names> lines;
  for (const Verb& verb : verbs()) lines.push_back({verb.usage, verb.help});
  return aligned(lines) +
         "\nA ROW is an id, a name (quoted if it has spaces), X,Y, X,Y..X,Y or *. A ROW or VALUE in ( ) is Lua.\n"
         "  examine civ Rome\n  edit square 10,12 pop 50\n  add event kind=famine square=10,12\n  until civ(\"Rome\").at_war\n";
}

} // namespace clashlab
