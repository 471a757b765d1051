// The Deity's prompt: the commands of a host, and behind them the console's.
#include <algorithm>

#include "dialin/help.hpp"
#include "dialin/host.hpp"
#include "dialin/limits.hpp"
#include "dialin/newspaper.hpp"
#include "dialin/view.hpp"
#include "session/players.hpp"

namespace clashlab::dialin {
namespace {

const std::string deity_author = "the Deity";

void list_accounts(Host& host, Call& call, Typed&) {
  const Sheet civs{host.game.world(), "civ"};
  const Lever* autopilot = autopilot_of(host.game.session().game());
  std::vector<Names> lines{{"country", "status", "sectors", "played by", "time left", "calls from"}};
  for (int row = 0; row < civs.size(); ++row) {
    const int id = civs.id(row);
    const auto hashes = host.records.read("SELECT hash FROM account WHERE id = ?", 1, {id});
    const bool is_person = !hashes.empty() && !hashes[0][0].text.empty();
    const bool is_piloted = autopilot != nullptr && autopilot->values->get(row) != 0;
    const std::optional<std::int64_t> left = host.time_left(id);
    Names& line =
        lines.emplace_back(Names{civs.text(row, "name"), civs.text(row, "status"), civs.text(row, "sectorCount")});
    line.emplace_back(hashes.empty() ? "a model"
                      : !is_person   ? "nobody yet"
                      : is_piloted   ? "a person, on autopilot"
                                     : "a person");
    line.push_back(is_person && left ? duration_text(*left) : "-");
    for (const auto& each : host.calls)
      if (each->account == id && !each->is_over()) line.push_back(each->address);
  }
  call.say(aligned(lines));
}

/// With no hash it waits for a founder, and with no account it is the ruler's. Its letters were another's.
void hand_over(Host& host, int country, const std::optional<std::string>& hash) {
  host.game.change(deity_author, autopilot_commands(host.game.session(), country, !hash), [&] {
    host.records.write("DELETE FROM letter WHERE reader = ?", {country});
    host.records.write("DELETE FROM account WHERE id = ?", {country});
    if (hash) host.records.write("INSERT INTO account (id, hash) VALUES (?, ?)", {country, *hash});
  });
  host.cut_off(country, "\nThe Deity has given your country into other hands.\n");
}

void hand_country(Host& host, Call& call, Typed& typed) {
  const int country = country_called(host.game.world(), typed.next("COUNTRY"));
  const std::size_t heir = meant(typed.next("ruler, open or person"), {"ruler", "open", "person"}, "heir");
  typed.finish();
  const auto give = [&host, &call, country](const std::optional<std::string>& hash) {
    hand_over(host, country, hash);
    call.say(fmt::format("{} {}.\n", country_name(host.game.world(), country),
                         !hash           ? "is the ruler's"
                         : hash->empty() ? "waits for a founder"
                                         : "is for whoever has that password"));
  };
  heir == 2 ? ask_for_new_password(host, call, give) : give(heir == 1 ? std::optional<std::string>{""} : std::nullopt);
}

int person_called(Host& host, const std::string& name) {
  const int country = country_called(host.game.world(), name);
  if (host.records.text("SELECT hash FROM account WHERE id = ?", {country}).empty())
    throw bad_input("no person plays {}; see help hand", country_name(host.game.world(), country));
  return country;
}

void set_password(Host& host, Call& call, Typed& typed) {
  const std::string whose = lowered(typed.next("COUNTRY, creation or deity"));
  if (!typed.done()) throw bad_input("leave the password off that line, and you will be asked");
  const int account = whose == "deity" ? the_deity : whose == "creation" ? the_founders : person_called(host, whose);
  ask_for_new_password(host, call, [&host, &call, account](const std::string& hash) {
    host.records.write("UPDATE account SET hash = ? WHERE id = ?", {hash, account});
    host.cut_off(account, "\nThe Deity has changed your password.\n", &call);
    call.say("The password is changed.\n");
  });
}

void set_time(Host& host, Call& call, Typed& typed, const std::string& setting, const char* what) {
  const std::optional<int> given = typed.done() ? std::nullopt : std::optional{seconds_in(typed.next(""))};
  typed.finish();
  if (given) host.records.set(setting, *given);
  const std::int64_t seconds = host.records.setting(setting);
  call.say(fmt::format("{} is {}.\n", what, seconds == 0 ? "off" : duration_text(seconds)));
}

void set_schedule(Host& host, Call& call, Typed& typed) {
  if (!typed.done()) {
    const int period = seconds_in(typed.next(""));
    typed.finish();
    host.records.atomically([&] {
      host.records.set("every", period);
      host.records.set("last turn at", std::time(nullptr));
    });
  }
  call.say(host.schedule_text());
}

void bump(Host& host, Call& call, Typed& typed) {
  const int country = person_called(host, typed.next("COUNTRY"));
  const int seconds = seconds_in(typed.next("TIME"));
  typed.finish();
  host.records.write("UPDATE account SET used = iif(day = ?1, used, 0) - ?2, day = ?1 WHERE id = ?3",
                     {today(), seconds, country});
  call.say(fmt::format("{} has {} more today.\n", country_name(host.game.world(), country), duration_text(seconds)));
}

struct DeityVerb {
  HelpEntry help;
  void (*run)(Host&, Call&, Typed&);
};

// clang-format off
const std::vector<DeityVerb> deity_verbs{
  {{"", "who", "Lists the countries, who plays them, and who is connected"}, list_accounts},
  {{"", "hand COUNTRY ruler|open|person",
    "Hands a country to the ruler, to its next founder, or to a person with a password"}, hand_country},
  {{"", "password COUNTRY|creation|deity", "Asks for a new password"}, set_password},
  {{"", "schedule [TIME|off]", "Plays a turn every 90s, 15m or 12h. step plays one now"}, set_schedule},
  {{"", "allowance [TIME|off]", "Sets each country's connect time for a day"},
   [](Host& host, Call& call, Typed& typed) { set_time(host, call, typed, "allowance", "A day's connect time"); }},
  {{"", "bump COUNTRY TIME", "Gives one country more of it today"}, bump},
  {{"", "idle [TIME|off]", "Sets how long a player may type nothing"},
   [](Host& host, Call& call, Typed& typed) { set_time(host, call, typed, "idle", "The idle limit"); }},
  {{"", "telegram COUNTRY[,COUNTRY...] [TEXT]", "Writes to countries"}, send_telegram},
  {{"", "broadcast [TEXT]", "Writes to all"}, send_broadcast},
  {{"", "read [NUMBER]", "Shows new telegrams, or the last few again"}, read_letters},
  {{"", "newspaper [DAYS]", "Shows the news"}, [](Host& host, Call& call, Typed& typed) {
     call.say(newspaper(host.game.world(), host.records, typed.done() ? 3 : whole_in(typed.next(""), "DAYS", 1, 1000)));
   }}};
// clang-format on

const DeityVerb* deity_verb(std::string_view name) {
  const auto found = std::ranges::find(deity_verbs, name, [](const DeityVerb& verb) { return verb.help.name(); });
  return found != deity_verbs.end() ? &*found : nullptr;
}

std::string help_for_deity(Host& host, const requests::Help& help) {
  if (const DeityVerb* verb = deity_verb(help.verb))
    return fmt::format("{}\n  {}\n", verb->help.usage, verb->help.text);
  std::vector<Names> lines;
  for (const DeityVerb& verb : deity_verbs) lines.push_back({verb.help.usage, verb.help.text});
  return host.game.sitting().answer(help) +
         (help.verb.empty() ? "\nA hosted game has no rewind and no walks, but has these:\n" + aligned(lines) : "");
}

std::string play_as_deity(Host& host, int turns, const std::function<bool()>& until) {
  if (turns > most_turns_at_once) throw bad_input("a hosted game plays at most {} turns at once", most_turns_at_once);
  host.advance(turns, until);
  return fmt::format("Turn {}{}\n", host.game.session().turn(),
                     host.game.session().stopped() ? ", where the script stops" : "");
}

/// What changes the game must reach the disk, and must not take back what a player was told.
std::string answer_deity(Host& host, const Request& request) {
  Session& session = host.game.session();
  if (const auto* command = std::get_if<Command>(&request)) return host.game.decree(*command);
  if (const auto* help = std::get_if<requests::Help>(&request)) return help_for_deity(host, *help);
  if (const auto* step = std::get_if<requests::Step>(&request)) return play_as_deity(host, step->turns, {});
  if (const auto* until = std::get_if<requests::Until>(&request)) {
    session.lua().check(until->condition);
    return play_as_deity(host, most_turns_at_once, [&] { return session.lua().holds(until->condition); });
  }
  if (std::holds_alternative<requests::Undo>(request)) return host.game.undo(), "Undone\n";
  if (std::holds_alternative<requests::Rewind>(request))
    throw bad_input("people have played those turns; to go back in a copy, give the game's folder to clashlab deity");
  return host.game.sitting().answer(request);
}

void obey_deity(Host& host, Call& call, const std::string& text) {
  const Line line{std::string{trimmed(text)}, Place::named(deity_author)};
  if (is_blank(line)) return;
  Typed typed{text};
  if (const DeityVerb* verb = deity_verb(typed.next(""))) {
    typed.usage = verb->help.usage;
    return verb->run(host, call, typed);
  }
  try {
    const Request request = host.game.sitting().parse(line);
    std::holds_alternative<requests::Quit>(request) ? call.hang_up("Goodbye.\n")
                                                    : call.say(answer_deity(host, request));
  } catch (const Error& error) {
    call.say(error.seen_from(line.place) + "\n");
  }
}

} // namespace

void prompt_deity(Host& host, Call& call) {
  announce_letters(host, call);
  call.ask(fmt::format("deity {}> ", host.game.session().turn()),
           [&host, &call](const std::string& line) { obey_deity(host, call, line); });
}

} // namespace clashlab::dialin
