#include "dialin/help.hpp"

#include <algorithm>

#include "dialin/view.hpp"

namespace clashlab::dialin {
namespace {

constexpr const char* opening_help =
    R"(The prompt shows your BTUs, which orders use up, and your minutes left today.
Looking is free and answered at once. An order waits for the next turn: give
yours, type wait, and read in the report which were refused.

You begin with two sanctuaries, 0,0 and 1,0. X runs east and Y south.
1. map and census. Each - is wilderness that you can settle.
   Every world differs: below, put such a sector from your own map for X,Y.
2. Send a soldier to each - beside you: move mil 0,0 1 X,Y. That claims it,
   and after the turn census shows its iron and gold. A sanctuary that anything
   leaves becomes a capital, and can be attacked. Keep the one at 0,0, with
   civilians in it: it alone makes BTUs (help btu).
3. Send 32 civilians or more to the best sectors: move civ 1,0 32 X,Y. They
   build it up in a few turns, and multiply fastest between 32 and 96.
4. Where iron or gold is rich: designate X,Y m for an iron mine, or g for gold.
   Designate the second capital too, since it only costs you.
   A sector produces from 60% efficiency on.
5. For money: contract X,Y sells a mine's output. Or deliver ore X,Y w to a
   factory beside it, which makes shells, guns, ships or technology.
Building costs money, and a country in debt builds nothing. See nation.
)";

constexpr const char* sectors_help = R"(A sector is X,Y, counted from your capital: X runs east and Y south.
  2,-1         one sector
  -2:3,0:4     an area: X from -2 to 3, and Y from 0 to 4
  #1           a realm, which the command realm sets; # is #0
  *            all of yours
SECTORS may be followed by a condition, with < > = or # for "is not":
  census * ?des=m&eff>59        designate * ?iron>80&des=- m
After an order's own sector or ship, TO may be a direction: n ne e se s sw w nw.
SHIPS is a ship's number, a fleet's name, or *. AMOUNT may be all.
COMMODITY is civilians, military, shells, guns, planes, ore or bars.
Commands and names may be shortened. What is in [ ] may be left out.
)";

constexpr const char* symbols_help = R"(  .  sea          -  wilderness     ^  mountain      (blank) unknown
  m  a sector of yours, by its designation; '- and '^ are yours too
  ?  another country's; ?h if it was a harbor when last seen
  ~m nobody's       @  a ship of yours       X  a foreign ship
You see the sectors beside your own and your ships'. Radar shows more.
)";

constexpr const char* turns_help = R"(A turn carries out everybody's orders, kind by kind: land, sea, air, scouting,
production, money. Within a kind they go in the order given. So one turn can
settle a sector and designate it, or sail, fire and then look out. Then each
sector gains efficiency, mobility and people, produces, and delivers.
An order that is refused costs nothing. You are warned at once if what you know
already rules it out; it stands until you cancel it, as things may change.
The report says why, unless it aimed at something foreign or out of your sight.
)";

constexpr const char* btus_help = R"(BTUs are bureaucratic time units. Each order takes some, as its help says, and
so do the soldiers whom you lose in an attack. The prompt shows what is left.
Only your capital at 0,0 makes them, each turn, up to a limit: the more
civilians and efficiency it has, the more. Soldiers make none. Nor does a
capital below 60%, or a sanctuary, which becomes a capital when anything leaves.
nation says when you are making none. Then move civilians to 0,0, or designate
a new capital, while you still have the BTUs for that order.
)";

std::string designations_help(const World& world) {
  static const std::map<std::string, std::string> uses{{"capital", "at 0,0, makes BTUs; a new one becomes your 0,0"},
                                                       {"urban", "holds ten times the people; births use ore"},
                                                       {"defense_plant", "makes guns from ore"},
                                                       {"shell_industry", "makes shells from ore"},
                                                       {"airport", "makes planes from ore, and flies them"},
                                                       {"harbor", "turns ore into production units, for build"},
                                                       {"bridge_head", "likewise, for bridge"},
                                                       {"iron_mine", "digs ore, by its iron"},
                                                       {"gold_mine", "makes bars, until its gold is gone"},
                                                       {"technical_center", "makes technology from ore"},
                                                       {"laboratory", "makes research from ore, against the plague"},
                                                       {"warehouse", "holds ten times the shells, guns and ore"},
                                                       {"bank", "earns interest on bars"},
                                                       {"fortress", "fires guns, and is hard to take"},
                                                       {"highway", "costs nothing to enter when finished"},
                                                       {"radar", "for radar"},
                                                       {"weather_station", "for forecast"}};
  std::vector<Names> lines;
  for (const std::string& name : Sheet{world, "square"}.labels("designation"))
    lines.push_back({{symbol_of(name)}, name, uses.contains(name) ? uses.at(name) : ""});
  return aligned(lines, "  ");
}

/// From the table in which the models show their parameters, so it is this game's.
std::string ship_types_help(Session& session) {
  const World& world = session.world();
  const Param* dollars_a_unit = nullptr;
  for (const auto& slot : session.game().slots())
    if (const Param* found = slot->params.find("shipCostMult")) dollars_a_unit = found;
  const Sheet rules{world, "rule"};
  std::map<std::string, std::string> values;
  for (int row = 0; row < rules.size(); ++row) values[rules.text(row, "parameter")] = rules.text(row, "value");
  std::vector<Names> lines{split("type prod dollars civ mil sh gun pl ore bar", ' ')};
  for (const std::string& type : Sheet{world, "ship"}.labels("type")) {
    Names& line = lines.emplace_back(Names{type, values["cost." + type]});
    const std::optional<double> rate =
        dollars_a_unit != nullptr ? parse_number(dollars_a_unit->value.text) : std::nullopt;
    line.push_back(rate ? exact(*rate * parse_number(line[1]).value_or(0)) : "?");
    for (const std::string& what : Sheet{world, "order"}.labels("commodity"))
      line.push_back(values[fmt::format("capacity.{}.{}", type, what)]);
  }
  return "Each type's cost in a harbor's production units and in dollars, and its holds:\n" + aligned(lines, "  ") +
         "A ship sails and fights from 60% efficiency on.\n";
}

/// For a terminal of 80 columns.
std::string folded(std::string text) {
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = std::min(text.find('\n', start), text.size());
    if (const std::size_t space = text.rfind(' ', start + 79);
        end - start > 79 && space != std::string::npos && space > start)
      text[end = space] = '\n';
    start = end + 1;
  }
  return text;
}

std::string list_of_commands(const std::vector<HelpEntry>& commands) {
  std::string text;
  std::string group;
  std::size_t line_start = 0;
  for (const HelpEntry& entry : commands) {
    const bool is_new = std::exchange(group, entry.group) != entry.group;
    if (is_new || text.size() - line_start + entry.name().size() > 78) {
      line_start = text.size();
      text += fmt::format("{}{:9}", text.empty() ? "" : "\n", is_new ? group : "");
    }
    text += " " + entry.name();
  }
  return text + "\nhelp COMMAND explains one. So do: start, sectors, symbols, designations,\nturns, btus.\n";
}

} // namespace

std::size_t command_meant(const std::string& typed, const Names& names) {
  if (!is_near(typed, names) &&
      std::ranges::none_of(names, [&](const std::string& name) { return name.starts_with(typed); }))
    throw bad_input("there is no command '{}'; help lists them", typed);
  return meant(typed, names, "command");
}

std::string help_for_player(Session& session, const std::vector<HelpEntry>& commands, const std::string& topic) {
  if (topic.empty()) return list_of_commands(commands);
  Names names{"start", "sectors", "symbols", "turns", "btus", "designations"};
  const Names pages{opening_help, sectors_help, symbols_help,
                    turns_help,   btus_help,    designations_help(session.world())};
  for (const HelpEntry& entry : commands) names.push_back(entry.name());
  const std::size_t place = command_meant(lowered(topic) == "des" ? "designate" : lowered(topic), names);
  if (place < pages.size()) return pages[place];
  const HelpEntry& entry = commands[place - pages.size()];
  return fmt::format("{}\n{}\n{}", entry.usage, folded(entry.text),
                     entry.name() == "ships" ? ship_types_help(session) : "");
}

} // namespace clashlab::dialin
