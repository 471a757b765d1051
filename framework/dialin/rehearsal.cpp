#include "dialin/rehearsal.hpp"

#include <algorithm>

#include "dialin/dispatches.hpp"
#include "dialin/hosted_game.hpp"
#include "dialin/known_world.hpp"
#include "dialin/orders.hpp"

namespace clashlab::dialin {
namespace {

bool obeys_orders(const Slot& slot) {
  return !slot.config.is_player() &&
         std::ranges::any_of(slot.orders, [](const auto& order) { return !order.second.doc.empty(); });
}

void keep_only_orders(World& world, const std::vector<int>& kept) {
  Table& orders = world.table("order");
  for (int row = 0; row < orders.count; ++row)
    if (!std::ranges::binary_search(kept, row)) orders.mark_for_removal(row);
  world.remove_marked_rows();
}

/// The rules allow it, but it is nearly always a slip.
std::string drowning_warning(const View& view, int order) {
  const int sector = view.orders.ref(order, "to");
  if (view.orders.text(order, "kind") != "move" || !view.is_known_sea(sector)) return "";
  return view.place(sector) + " is sea, where the load is lost";
}

std::string refusal_warning(const View& view, const std::vector<LoggedEvent>& refusals, int count) {
  const std::string why = Dispatch{view.session, view.civs.id(view.me)}.reason(view, refusals[0]);
  if (count == 1) return "as things stand it will be " + why;
  return fmt::format("as things stand {} of them will be {}{}", refusals.size(), why,
                     refusals.size() > 1 ? ", and the like" : "");
}

} // namespace

void Rehearsal::set_stage(const View& view, std::size_t orders) {
  const Session::State state = view.session.capture();
  if (copy_) copy_->restore(state);
  if (!copy_) copy_ = std::make_unique<Session>(state, SessionOptions{view.session.options().catalog});
  copy_->game().other_luck = 1; // not that of the coming turn
  std::vector<int> given = waiting_orders(view);
  given.resize(orders);
  reduce_to_known(view, given, copy_->world());
  keep_only_orders(copy_->world(), given);
}

void Rehearsal::step() {
  Game& game = copy_->game();
  for (const auto& slot : game.slots()) {
    if (!obeys_orders(*slot)) continue;
    game.enter(slot->config.name);
    game.call(*slot, clashlab::Call::step);
  }
}

Rehearsal::Outcome Rehearsal::play(const View& view, std::size_t orders) {
  try {
    set_stage(view, orders);
    const Eavesdropper heard{*copy_};
    step();
    Outcome outcome{heard.events};
    std::erase_if(outcome.refusals, [](const LoggedEvent& event) { return event.kind != "refused"; });

    // A further turn, begun with no BTUs, shows whether any are made.
    keep_only_orders(copy_->world(), {});
    Column& btus = copy_->world().column("civ.BTUs");
    btus.set(view.me, 0, 0);
    btus.touch();
    step();
    const View after{*copy_, view.civs.id(view.me)};
    outcome.makes_btus = after.civs.whole(after.me, "BTUs") > 0;
    outcome.is_sheltered = after.sectors.text(after.at(0, 0), "designation") == "sanctuary";
    return outcome;
  } catch (const Error& error) {
    log_line(fmt::format("orders could not be tried out: {}", error.what()));
    copy_.reset();
    return {};
  }
}

std::string Rehearsal::warnings(const View& view, int count) {
  const std::vector<int> orders = waiting_orders(view);
  Outcome with = play(view, orders.size());
  // Only a refusal of this kind can be the new orders', and not one that the earlier orders meet with anyway.
  const std::string lead =
      fmt::format("{}'s order to {} is ", view.name(view.me), view.orders.text(orders.back(), "kind"));
  std::erase_if(with.refusals, [&](const LoggedEvent& event) {
    return !event.text.starts_with(lead) || event.text.starts_with(lead + not_empires);
  });
  const Outcome without = with.refusals.empty() && !with.starves() ? Outcome{} : play(view, orders.size() - count);
  for (const LoggedEvent& old : without.refusals)
    if (const auto same = std::ranges::find(with.refusals, old); same != with.refusals.end()) with.refusals.erase(same);

  std::string text;
  const auto warn = [&](const std::string& what) {
    if (what.empty()) return;
    text += count == 1 ? fmt::format("But {}; cancel {} takes it back.\n", what, orders.size())
                       : fmt::format("But {}; see orders and cancel.\n", what);
  };
  warn(drowning_warning(view, orders.back()));
  if (!with.refusals.empty()) warn(refusal_warning(view, with.refusals, count));
  if (with.starves() && !without.starves()) warn("your capital will then make no BTUs (help btu)");
  return text;
}

std::string Rehearsal::lack_of_btus(const View& view) {
  if (play(view, 0).makes_btus) return "";
  const int origin = view.at(0, 0);
  if (!view.holds(origin)) return "You are making no BTUs: you do not hold 0,0. See help btu.\n";
  return fmt::format("You are making no BTUs: 0,0 is your {}, {}% efficient, with {}. See help btu.\n",
                     view.sectors.text(origin, "designation"), view.sectors.whole(origin, "efficiency"),
                     counted(view.sectors.whole(origin, "civilians"), "civilian"));
}

} // namespace clashlab::dialin
