// What each country is told of a turn, and what the newspaper hears of it.
#pragma once

#include "dialin/view.hpp"

namespace clashlab::dialin {

/// How Empire answers a kind of order that is not its own, even if a swapped model obeys it.
inline constexpr const char* not_empires = "refused: Empire has no such";

/// One country's report. It is begun before the turn, as the turn uses up the orders.
class Dispatch {
public:
  Dispatch(Session& session, int country_id);
  std::string finish(const std::vector<LoggedEvent>& events) const;
  /// "refused: ...", in the country's coordinates and a player's words.
  std::string reason(const View& view, const LoggedEvent& refusal) const;

  const int country;

private:
  struct Given {
    std::string kind;
    int sector; ///< by which a refusal names it
    int aim;
    std::string other_civ;
    bool involves_ship; ///< which may take it to another model
    bool is_blind;      ///< why it is refused may depend on what the country cannot see
    std::string text;

    bool could_cause(const View& view, const LoggedEvent& refusal) const;
  };

  /// `event` is one of `events`.
  std::vector<Given> suspects(const View& view, const LoggedEvent& event, const std::vector<LoggedEvent>& events) const;
  std::string refusal(const View& view, const LoggedEvent& event, const std::vector<LoggedEvent>& events) const;
  std::string account(const View& view, const LoggedEvent& event, const std::vector<LoggedEvent>& events) const;
  std::string censored(const View& view, std::string text) const;
  Names findings(const View& view) const;

  Session& session_;
  std::vector<Given> orders_;
  std::set<int> held_;
  std::int64_t treasury_;
  int loans_;
};

/// An event as all may know it: who did what to whom, and never where.
struct NewsItem {
  std::string kind;
  int actor; ///< an id, or 0 for nobody
  int victim;
};
std::vector<NewsItem> news_of(World& world, const std::vector<LoggedEvent>& events);

} // namespace clashlab::dialin
