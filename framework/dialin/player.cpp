// A player's prompt and commands. Nothing here leads to the console's parser.
#include <algorithm>

#include "dialin/help.hpp"
#include "dialin/host.hpp"
#include "dialin/limits.hpp"
#include "dialin/newspaper.hpp"
#include "dialin/orders.hpp"
#include "dialin/surveys.hpp"

namespace clashlab::dialin {
namespace {

View view_for(Host& host, const Call& call) { return {host.game.session(), *call.account}; }

void change_as_player(Host& host, const Call& call, const std::vector<Command::Action>& actions) {
  int& made = host.changes[*call.account];
  if (made + std::ssize(actions) > most_changes_a_turn)
    throw bad_input("a country makes at most {} changes in a turn", most_changes_a_turn);
  discreetly([&] { host.game.change(country_name(host.game.world(), *call.account), actions); });
  made += static_cast<int>(actions.size());
}

void give_order(Host& host, Call& call, const OrderVerb& verb, Typed& typed) {
  const View view = view_for(host, call);
  const std::vector<Command::Action> actions = read_order(view, verb, typed);
  const std::int64_t first = std::ssize(waiting_orders(view)) + 1;
  const std::int64_t last = first + std::ssize(actions) - 1;
  const std::int64_t cost = std::ssize(actions) * btu_cost(view.session, verb.kind);
  if (last > most_orders_a_turn) throw bad_input("a country gives at most {} orders in a turn", most_orders_a_turn);
  if (cost > 0 && cost > btus_left(view))
    throw bad_input("that takes {}, and you have {} left", counted(cost, "BTU"), btus_left(view));
  change_as_player(host, call, actions);
  const int turn = view.session.turn() + 1;
  call.say(first == last ? fmt::format("Order {} is given for turn {}.\n", first, turn)
                         : fmt::format("Orders {} to {} are given for turn {}.\n", first, last, turn));
  call.say(host.rehearsal.warnings(view, static_cast<int>(actions.size())));
}

std::string show_orders(const View& view, Typed&) {
  const std::vector<OrderVerb> verbs = order_verbs(view.session);
  std::vector<Names> lines;
  for (const int row : waiting_orders(view))
    lines.push_back({std::to_string(lines.size() + 1), order_text(view, verbs, row)});
  return lines.empty() ? "No order is waiting.\n" : aligned(lines);
}

template <std::string (*Show)(const View&, Typed&)> void show(Host& host, Call& call, Typed& typed) {
  const std::string text = Show(view_for(host, call), typed);
  typed.finish();
  call.say(text);
}

void report_on_nation(Host& host, Call& call, Typed& typed) {
  show<show_nation>(host, call, typed);
  call.say(host.rehearsal.lack_of_btus(view_for(host, call)));
}

void cancel_orders(Host& host, Call& call, Typed& typed) {
  const View view = view_for(host, call);
  std::vector<int> rows = waiting_orders(view);
  const std::string which = typed.next("NUMBER");
  typed.finish();
  if (rows.empty()) throw bad_input("no order is waiting");
  if (which != "all") rows = {rows[whole_in(which, "the order's number", 1, static_cast<double>(rows.size())) - 1]};
  std::vector<Command::Action> actions;
  for (const int row : rows) actions.emplace_back(commands::Remove{"order", Word{std::to_string(view.orders.id(row))}});
  change_as_player(host, call, actions);
  call.say(fmt::format("Cancelled {}.\n", counted(std::ssize(rows), "order")));
}

void set_realm(Host& host, Call& call, Typed& typed) {
  const View view = view_for(host, call);
  const std::string number = typed.next("NUMBER");
  const int realm = view.realm(number);
  const bool sets = !typed.done();
  const Area area = view.area(sets ? typed.next("") : number.starts_with('#') ? number : "#" + number);
  typed.finish();
  const auto edge = [](const char* side, int at) {
    return Assignment{side, Word{std::to_string(std::clamp(at, -1000, 1000))}};
  };
  if (sets)
    change_as_player(host, call,
                     {commands::Edit{"realm",
                                     Word{std::to_string(view.realms.id(realm))},
                                     {edge("left", area.left), edge("right", area.right), edge("top", area.top),
                                      edge("bottom", area.bottom)}}});
  call.say(fmt::format("That realm is {}:{},{}:{}.\n", area.left, area.right, area.top, area.bottom));
}

void set_autopilot(Host& host, Call& call, Typed& typed) {
  const bool on = meant(typed.next("on or off"), {"off", "on"}, "setting") == 1;
  typed.finish();
  change_as_player(host, call, autopilot_commands(host.game.session(), *call.account, on));
  call.say(on ? "The ruler will give your country's orders, after any of yours.\n"
              : "Only you give your country's orders.\n");
}

void change_own_password(Host& host, Call& call, Typed& typed) {
  if (!typed.done()) throw bad_input("type password alone, and you will be asked");
  ask_for_new_password(host, call, [&host, &call](const std::string& hash) {
    discreetly([&] { host.records.write("UPDATE account SET hash = ? WHERE id = ?", {hash, *call.account}); });
    call.say("The password is changed.\n");
  });
}

void show_news(Host& host, Call& call, Typed& typed) {
  const int days = typed.done() ? 3 : whole_in(typed.next(""), "DAYS", 1, 1000);
  typed.finish();
  call.say(newspaper(host.game.world(), host.records, days));
}

void wait_for_turn(Host& host, Call& call, Typed& typed) {
  typed.finish();
  call.say(host.schedule_text() + "Waiting; Return stops that.\n");
  call.hold(true);
}

void help_player(Host& host, Call& call, Typed& typed);

struct PlayerVerb {
  HelpEntry help;
  void (*run)(Host&, Call&, Typed&);
};

// clang-format off
const std::vector<PlayerVerb> player_verbs{
  {{"Looking", "map [AREA]", "Draws what you know of the world. help symbols explains it."}, show<show_map>},
  {{"Looking", "census [SECTORS]", "Lists your sectors: designation, efficiency, mobility, iron and gold in the ground, "
    "production units, and stocks of civilians, military, shells, guns, planes, ore and bars."}, show<show_census>},
  {{"Looking", "nation", "Shows your money, levels and BTUs."}, report_on_nation},
  {{"Looking", "route [SECTORS]", "Lists deliveries, defenders and checkpoints."}, show<show_routes>},
  {{"Looking", "ships [SHIPS]", "Lists your ships."}, show<show_ships>},
  {{"Looking", "sightings", "Lists what lookouts, spies and radar have seen."}, show<show_sightings>},
  {{"Looking", "weather [AREA]", "Draws the weather. A storm slows building and travel."}, show<show_weather>},
  {{"Looking", "ledger", "Lists your loans."}, show<show_ledger>},
  {{"Looking", "trade", "Lists the ships for sale."}, show<show_trade>},
  {{"Looking", "power", "Ranks the countries."}, show<show_power>},
  {{"Looking", "countries", "Lists the other countries, and who has declared what."}, show<show_countries>},
  {{"Turns", "orders", "Lists your orders for the next turn."}, show<show_orders>},
  {{"Turns", "cancel NUMBER", "Takes back an order; cancel all takes back all."}, cancel_orders},
  {{"Turns", "wait", "Waits for the next turn, and reads its report. Connect time runs on."}, wait_for_turn},
  {{"Turns", "time", "Says when the next turn comes."},
   [](Host& host, Call& call, Typed&) { call.say(host.schedule_text()); }},
  {{"Turns", "read [NUMBER]", "Shows new reports and telegrams, or the last few again."}, read_letters},
  {{"Post", "telegram COUNTRY[,COUNTRY...] [TEXT]", "Writes to other countries, or to the Deity. It is free."},
   send_telegram},
  {{"Post", "newspaper [DAYS]", "Shows the news of the last days."}, show_news},
  {{"Post", "propaganda [TEXT]", "Puts your words in the newspaper, for 5 BTUs."}, send_propaganda},
  {{"Other", "realm NUMBER [AREA]", "Shows or sets the area that #0 to #3 stand for."}, set_realm},
  {{"Other", "autopilot on|off", "Lets the scripted ruler play for you, as while you are away."}, set_autopilot},
  {{"Other", "password", "Changes your password."}, change_own_password},
  {{"Other", "help [TOPIC]", "Explains a command or a topic."}, help_player},
  {{"Other", "quit", "Hangs up. Your orders stand."}, [](Host&, Call& call, Typed&) { call.hang_up("Goodbye.\n"); }}};
// clang-format on

/// Those above, and then the orders.
std::vector<HelpEntry> player_help(Session& session, const std::vector<OrderVerb>& orders) {
  std::vector<HelpEntry> entries;
  for (const PlayerVerb& verb : player_verbs) entries.push_back(verb.help);
  for (const OrderVerb& verb : orders) {
    const std::string doc = order_doc(session, verb.kind);
    entries.push_back({verb.group, verb.usage,
                       (doc.empty() ? "No model of this game describes it" : doc) + "." +
                           (verb.hint.empty() ? "" : "\n" + verb.hint)});
  }
  return entries;
}

void help_player(Host& host, Call& call, Typed& typed) {
  Session& session = host.game.session();
  call.say(help_for_player(session, player_help(session, order_verbs(session)), typed.done() ? "" : typed.next("")));
}

/// The original's, for some commands.
const std::map<std::string, std::string> other_names{{"bye", "quit"},
                                                     {"exit", "quit"},
                                                     {"?", "help"},
                                                     {"sail", "navigate"},
                                                     {"look", "lookout"},
                                                     {"refurb", "refit"},
                                                     {"headlines", "newspaper"},
                                                     {"alliance", "ally"},
                                                     {"neutrality", "peace"},
                                                     {"des", "designate"}};

std::string first_word(Typed& typed) {
  std::string word = lowered(typed.next(""));
  if (word == "declare") word = lowered(typed.next("war, peace or ally"));
  return other_names.contains(word) ? other_names.at(word) : word;
}

void obey_player(Host& host, Call& call, const std::string& line) {
  Typed typed{line};
  if (typed.done()) return;
  const std::vector<OrderVerb> orders = order_verbs(host.game.session());
  Names names;
  for (const PlayerVerb& verb : player_verbs) names.push_back(verb.help.name());
  for (const OrderVerb& verb : orders) names.push_back(verb.name());
  const std::size_t place = command_meant(first_word(typed), names);
  const bool is_order = place >= player_verbs.size();
  typed.usage = is_order ? orders[place - player_verbs.size()].usage : player_verbs[place].help.usage;
  is_order ? give_order(host, call, orders[place - player_verbs.size()], typed)
           : player_verbs[place].run(host, call, typed);
}

} // namespace

bool is_player_command(const std::string& name) {
  return name == "declare" || other_names.contains(name) ||
         std::ranges::any_of(player_verbs, [&](const PlayerVerb& verb) { return verb.help.name() == name; });
}

void prompt_player(Host& host, Call& call) {
  host.charge(call);
  const std::optional<std::int64_t> seconds = host.time_left(*call.account);
  if (seconds && *seconds <= 0) return call.hang_up("Your connect time for today is used up. It renews at midnight.\n");
  announce_letters(host, call);
  call.ask(fmt::format("[{}:{}] Command: ", btus_left(view_for(host, call)),
                       seconds ? std::to_string((*seconds + 59) / 60) : "-"),
           [&host, &call](const std::string& line) { obey_player(host, call, line); });
}

} // namespace clashlab::dialin
