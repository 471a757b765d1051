// A player's commands that are orders to the models. This knows their spelling, and none of their rules.
#pragma once

#include "dialin/view.hpp"

namespace clashlab::dialin {

struct OrderVerb {
  std::string usage; ///< its name, and a word for each blank
  std::string kind;
  Names blanks; ///< for each, the field of `order` that it fills, or a way of choosing one
  std::string group;
  std::string hint = {};

  std::string name() const { return usage.substr(0, usage.find(' ')); }
};

/// Empire's, and then any other kind that a model of this game describes.
std::vector<OrderVerb> order_verbs(Session& session);
/// Whether a command that is no order has this name, or any command has it as its other one. In player.cpp.
bool is_player_command(const std::string& name);
/// What the model that obeys it says.
std::string order_doc(Session& session, const std::string& kind);
/// One `add order` for each sector or ship that was named.
std::vector<Command::Action> read_order(const View& view, const OrderVerb& verb, Typed& typed);

/// The rows of `order` that the country has given for the next turn.
std::vector<int> waiting_orders(const View& view);
/// What it will have when they have been paid for.
int btus_left(const View& view);
int btu_cost(Session& session, const std::string& kind);
/// As it could have been typed.
std::string order_text(const View& view, const std::vector<OrderVerb>& verbs, int row);

} // namespace clashlab::dialin
