#include "dialin/newspaper.hpp"

#include <algorithm>

#include "dialin/view.hpp"

namespace clashlab::dialin {
namespace {

struct Story {
  std::string_view kind;
  int page;
  int goodwill;
  const char* text; ///< of the event's civ, and then its other civ
};

constexpr Story stories[] = {{"war", 2, -5, "{0} declared war on {1}"},
                             {"conquest", 2, -4, "{0} took a sector from {1}"},
                             {"battle", 2, -2, "{0} won a battle against {1}"},
                             {"shelling", 2, -2, "{0} shelled {1}"},
                             {"raid", 2, -2, "{0} bombed {1}"},
                             {"flak", 2, -1, "{0} shot down planes of {1}"},
                             {"boarding", 2, -2, "{0} boarded a ship of {1}"},
                             {"sinking", 2, 0, "A ship of {0} was sunk"},
                             {"spy_caught", 2, -1, "{0} caught a spy of {1}"},
                             {"fall", 2, 0, "{0} has fallen"},
                             {"founding", 3, 0, "{0} was founded"},
                             {"alliance", 3, 5, "{0} declared an alliance with {1}"},
                             {"peace", 3, 2, "{0} declared peace with {1}"},
                             {"telegram", 3, 1, "{0} sent a telegram to {1}"},
                             {"loan", 3, 2, "{0} made a loan to {1}"},
                             {"repayment", 3, 1, "{0} made a payment to {1}"},
                             {"collection", 3, -2, "{0} seized a sector of {1} for a debt"},
                             {"sale", 3, 1, "{0} sold a ship to {1}"},
                             {"grant", 3, 3, "{0} granted a sector to {1}"},
                             {"plague", 3, 0, "Plague broke out in {0}"}};

const Story* story_of(std::string_view kind) {
  const auto* found = std::ranges::find(stories, kind, &Story::kind);
  return found != std::end(stories) ? found : nullptr;
}

using Goodwill = std::map<std::pair<int, int>, std::int64_t>;

struct Edition {
  const World& world;
  const Records& records;
  int first_turn;
  int turns;

  std::string name(std::int64_t id) const { return country_name(world, static_cast<int>(id)); }

  /// Kind, actor, victim and how often, for as many turns as the edition covers.
  std::vector<Records::Row> items(int from) const {
    return records.read("SELECT kind, actor, victim, count(*) FROM news WHERE turn BETWEEN ? AND ? "
                        "GROUP BY 1, 2, 3 ORDER BY min(rowid)",
                        4, {from, from + turns});
  }

  Goodwill goodwill(int from) const {
    Goodwill pairs;
    for (const Records::Row& item : items(from))
      if (const Story* story = story_of(item[0].text); story != nullptr && item[2].whole != 0)
        pairs[std::minmax<int>({static_cast<int>(item[1].whole), static_cast<int>(item[2].whole)})] +=
            story->goodwill * item[3].whole;
    return pairs;
  }

  /// As in the original, they compare how two countries have dealt with each other with how they did before.
  std::string headlines() const {
    Goodwill before = goodwill(first_turn - turns - 1);
    std::multimap<std::int64_t, std::string> ranked;
    for (const auto& [pair, now] : goodwill(first_turn)) {
      const std::int64_t then = before[pair];
      const char* text = now < 0 ? (then >= 0    ? "VIOLENCE ERUPTS BETWEEN"
                                    : now < then ? "CARNAGE GROWS BETWEEN"
                                                 : "FIGHTING GOES ON BETWEEN")
                                 : (then < 0 ? "TENSION EASES BETWEEN" : "FRIENDSHIP GROWS BETWEEN");
      if (std::abs(now) >= 3)
        ranked.emplace(-std::abs(now - then),
                       fmt::format("  {} {} AND {}\n", text, name(pair.first), name(pair.second)));
    }
    std::string text;
    for (int left = 5; const auto& [change, line] : ranked)
      if (left-- > 0) text += line;
    return text;
  }

  std::string page(int number) const {
    std::string text;
    for (const Records::Row& item : items(first_turn))
      if (const Story* story = story_of(item[0].text); story != nullptr && story->page == number)
        text +=
            fmt::format("  {}{}\n", fmt::format(fmt::runtime(story->text), name(item[1].whole), name(item[2].whole)),
                        item[3].whole > 1 ? fmt::format(", {} times", item[3].whole) : "");
    return text;
  }

  std::string propaganda() const {
    std::string text;
    for (const Records::Row& item : records.read(
             "SELECT actor, text FROM news WHERE kind = 'propaganda' AND turn >= ? ORDER BY rowid DESC LIMIT 100", 2,
             {first_turn}))
      text.insert(0, fmt::format("  From {}:\n{}", name(item[0].whole), item[1].text));
    return text;
  }
};

} // namespace

bool is_news(std::string_view kind) { return story_of(kind) != nullptr && kind != "telegram"; }

std::string newspaper(const World& world, const Records& records, int days) {
  const int turn_length = std::max(1, static_cast<int>(Sheet{world, "world"}.whole(0, "halfHours")));
  const int turns = (48 * days + turn_length - 1) / turn_length;
  const Edition edition{world, records, world.turn() - turns, turns};
  std::string text = fmt::format("THE EMPIRE NEWS, turns {} to {}\n", std::max(0, edition.first_turn), world.turn());
  const auto add = [&](const char* title, const std::string& page) {
    text += fmt::format("{}\n{}", title, page.empty() ? "  Nothing.\n" : page);
  };
  add("Page 1: headlines", edition.headlines());
  add("Page 2: the front", edition.page(2));
  add("Page 3: at home and abroad", edition.page(3));
  add("Page 4: propaganda", edition.propaganda());
  return text;
}

} // namespace clashlab::dialin
