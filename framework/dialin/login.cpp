// Logging in, and founding a country.
#include <algorithm>

#include "dialin/host.hpp"
#include "dialin/limits.hpp"
#include "dialin/view.hpp"
#include "session/players.hpp"

namespace clashlab::dialin {
namespace {

std::string hash_of_account(const Host& host, int account) {
  return host.records.text("SELECT hash FROM account WHERE id = ?", {account});
}

/// Does slow work off the loop. `then` is given its result if the caller is still there.
void off_the_loop(Host& host, Call& call, std::function<std::string()> work, Call::Answer then) {
  call.hold(false);
  const std::weak_ptr<Call> caller = call.weak_from_this();
  host.backroom.add(caller, [caller, work = std::move(work), then = std::move(then)] {
    return [caller, then, result = work()] {
      if (const auto still_there = caller.lock()) still_there->resume([&] { then(result); });
    };
  });
}

void ask_for_password(Host& host, Call& call, const char* question, int account, const std::function<void()>& then) {
  call.ask(question, [&host, &call, account, then](const std::string& password) {
    const std::pair key{call.address, account};
    std::erase_if(host.wrong_passwords,
                  [](const auto& each) { return Clock::now() - each.second > std::chrono::minutes{1}; });
    const auto barred = [&host, key] { return host.wrong_passwords.count(key) >= wrong_passwords_a_minute; };
    const std::string hash = hash_of_account(host, account);
    const auto judge = [&host, &call, key, hash, barred, then](const std::string& verdict) {
      if (barred()) return call.hang_up("There have been too many wrong passwords. Try again in a minute.\n");
      if (verdict == "right" && hash == hash_of_account(host, key.second)) return then();
      host.wrong_passwords.emplace(key, Clock::now());
      log_line("A wrong password from " + call.address);
      ++call.tries < tries_a_call ? call.say("That is not the password.\n")
                                  : call.hang_up("That is not the password. Goodbye.\n");
    };
    if (barred()) return judge("");
    off_the_loop(
        host, call, [hash, password] { return password_matches(hash, password) ? "right" : ""; }, judge);
  });
}

void let_in(Host& host, Call& call, int account) {
  if (account != the_deity) host.cut_off(account, "\nYour country has logged in from elsewhere.\n");
  call.account = account;
  call.charged_to = Clock::now();
  const std::string name = country_name(host.game.world(), account);
  log_line(fmt::format("Logged in from {}: {}", call.address, name));
  call.say(fmt::format("Welcome, {}. {}Type help for the commands{}.\n", account == the_deity ? "Deity" : name,
                       host.schedule_text(), account == the_deity ? "" : ", or help start if you are new"));
}

/// The ids of the countries that wait for a founder.
std::vector<int> open_countries(Host& host) {
  const Sheet civs{host.game.world(), "civ"};
  std::vector<int> open;
  for (const Records::Row& row : host.records.read("SELECT id FROM account WHERE id > 0 AND hash = '' ORDER BY id", 1))
    if (const int id = static_cast<int>(row[0].whole); civs.whole(civs.row_with(id), "sectorCount") > 0)
      open.push_back(id);
  return open;
}

/// A script, a metric or a parameter that names a country would fail if it were renamed.
bool may_be_renamed(Session& session, const std::string& name) {
  Node tree = session.history().written;
  const std::string models = to_yaml(session.models());
  for (const char* key : {"models", "name"}) tree.erase(key);
  for (const Line& hold : session.holds().lines())
    if (hold.text.find(name) != std::string::npos) return false;
  return to_yaml(tree).find(name) == std::string::npos && models.find("@" + name) == std::string::npos &&
         models.find("players." + name) == std::string::npos;
}

std::optional<int> exact_country(const World& world, const std::string& name) {
  const Sheet civs{world, "civ"};
  for (int row = 0; row < civs.size(); ++row)
    if (lowered(civs.text(row, "name")) == lowered(name)) return civs.id(row);
  return std::nullopt;
}

/// Bad input if nobody could found a country of that name. Else those among which to choose.
std::vector<int> countries_for(Host& host, const std::string& name) {
  std::vector<int> open = open_countries(host);
  if (const std::optional<int> known = exact_country(host.game.world(), name)) {
    if (std::ranges::count(open, *known) == 0) throw bad_input("{} is not free; only the Deity can hand it over", name);
    return {*known};
  }
  if (open.empty()) throw bad_input("there is no country of that name, and none is left to found");
  if (!is_identifier(name) || name.size() > longest_name || parse_number(name) ||
      contains({"none", "nobody", "creation"}, lowered(name)))
    throw bad_input("a new country's name is one word of up to {} letters and digits, with a letter first",
                    longest_name);
  return open;
}

int country_to_found(Host& host, const std::string& name) {
  const std::vector<int> open = countries_for(host, name);
  if (exact_country(host.game.world(), name)) return open[0];
  Names free;
  for (const int id : open)
    if (may_be_renamed(host.game.session(), free.emplace_back(country_name(host.game.world(), id)))) return id;
  throw bad_input("in this game the countries keep their names; these are free: {}", joined(free));
}

void found_country(Host& host, Call& call, const std::string& name, const std::string& hash) {
  const int id = country_to_found(host, name); // another may have been quicker
  std::vector<Command::Action> actions;
  if (!exact_country(host.game.world(), name))
    actions.emplace_back(commands::Edit{"civ", Word{std::to_string(id)}, {{"name", Word{name, false, true}}}});
  discreetly([&] {
    host.game.change(name, actions, [&] {
      host.records.write("REPLACE INTO account (id, hash) VALUES (?, ?)", {id, hash});
      host.records.write("INSERT INTO news (turn, kind, actor, victim) VALUES (?, 'founding', ?, 0)",
                         {host.game.session().turn(), id});
    });
  });
  let_in(host, call, id);
}

} // namespace

void ask_for_new_password(Host& host, Call& call, std::function<void(const std::string&)> then) {
  call.ask("New password: ", [&host, &call, then = std::move(then)](const std::string& password) {
    const auto again = [&](std::string_view why) {
      call.say(as_sentence(why));
      if (!call.account) ask_for_new_password(host, call, then); // a founder need not begin again
    };
    try {
      check_password(password);
    } catch (const Error& error) {
      return again(error.what());
    }
    call.ask("The same again: ", [&host, &call, then, password](const std::string& repeated) {
      if (repeated != password) throw bad_input("the two differ, so nothing is changed");
      off_the_loop(
          host, call, [password] { return hash_password(password); },
          [then](const std::string& hash) {
            if (hash.empty()) throw bad_input("the host is short of memory; try again later");
            then(hash);
          });
    });
  });
}

void prompt_for_login(Host& host, Call& call) {
  call.ask("Country: ", [&host, &call](const std::string& line) {
    const std::string name{trimmed(line)};
    if (name.empty()) return;
    if (lowered(name) == "quit" || lowered(name) == "bye") return call.hang_up("Goodbye.\n");
    const std::optional<int> known = lowered(name) == "deity" ? the_deity : exact_country(host.game.world(), name);
    if (known && !hash_of_account(host, *known).empty())
      return ask_for_password(host, call, "Password: ", *known,
                              [&host, &call, id = *known] { let_in(host, call, id); });
    countries_for(host, name);
    call.say(fmt::format("Nobody plays {}. To found it you need the game's creation password.\n", name));
    ask_for_password(host, call, "Creation password: ", the_founders, [&host, &call, name] {
      country_to_found(host, name);
      ask_for_new_password(host, call,
                           [&host, &call, name](const std::string& hash) { found_country(host, call, name, hash); });
    });
  });
}

std::vector<Command::Action> autopilot_commands(Session& session, int country, bool on) {
  const std::string name = country_name(session.world(), country);
  for (const auto& slot : session.game().slots())
    if (slot->config.civ == name && slot->config.use != "none")
      throw bad_input("the model {} plays {}; the Deity ends that with: set players.{} none", slot->config.use, name,
                      name);
  if (autopilot_of(session.game()) != nullptr)
    return {commands::PullLever{Word{std::to_string(country)}, "autopilot", Word{on ? "auto" : "0"}}};
  if (on) throw bad_input("this game has no ruler to hand a country to");
  return {};
}

} // namespace clashlab::dialin
