#include "console/request.hpp"

#include "history/causes.hpp"

namespace clashlab {
namespace {

requests::Why read_why(Words& words, const Aliases& aliases) {
  requests::Why why;
  if (!words.peek().text.starts_with("--")) {
    why.table = words.next("the table").text;
    why.row = names_world(why.table, aliases) ? "" : words.next("the row").text;
    why.field = words.next("the field").text;
  }
  while (!words.done()) {
    const std::string flag =
        words.peek().text.starts_with("--") && words.peek().key.empty() ? words.next("").text : "--turn";
    const std::string value = words.next("the value of " + flag).text;
    if (const Names flags{"--turn", "--turns", "--depth", "--event", "--civ"}; !contains(flags, flag))
      throw bad_input("why takes no {}{}", flag, suggestion(flag, flags));
    if (flag.starts_with("--turn") && why.turns) throw bad_input("give one turn, or A..B");
    if (flag.starts_with("--turn")) why.turns = TurnRange::parse(value, "the turn");
    if (flag == "--depth") why.depth = whole_in(value, flag, 0, greatest_depth);
    if (flag == "--event") why.event = value;
    if (flag == "--civ") why.civ = value;
  }
  if (why.event.empty() == why.table.empty() || (why.event.empty() && !why.civ.empty()))
    throw bad_input("why takes TABLE ROW FIELD, or else --event KIND [--civ CIV]");
  return why;
}

std::optional<Request> read_request(Words& words, const Place& place, const Aliases& aliases) {
  using namespace requests;
  const std::string first = words.next("a command").text;
  const Verb& verb = find_verb(first == "exit" ? "quit" : first);
  const std::string_view name = verb.name;
  words.usage = verb.usage;
  if (name == "step") return Step{words.done() ? 1 : whole_in(words.next("").text, "the number of turns", 0, 1e9)};
  if (name == "until") return Until{{words.rest("the condition"), place}};
  if (name == "undo") return Undo{};
  if (name == "rewind") return Rewind{whole_in(words.next("the turn").text, "the turn", 0, 1e9)};
  if (name == "why") return read_why(words, aliases);
  if (name == "write") return Write{words.next("the path").text};
  if (name == "help") return Help{words.done() ? "" : Words{words.rest("")}.next("").text};
  if (name == "quit" && !words.done()) throw bad_input("to leave, type quit alone");
  if (name == "quit") return Quit{};
  return std::nullopt;
}

} // namespace

Request parse_request(const Line& line, const Aliases& aliases) {
  return at_place(line.place, [&]() -> Request {
    Words words{line.text};
    const std::optional<Request> request = read_request(words, line.place, aliases);
    if (!request) return parse_command(line, aliases);
    words.finish();
    return *request;
  });
}

} // namespace clashlab
