// The orders `war` and `peace`, from a script, the console or another model.
#pragma once

#include <clash/player.hpp>

#include "relations.hpp"

namespace clash_ruler {

struct Orders {
  Setup setup;
  const Realm& realm;
  const Relations& relations;
  Obeys wars = described_order(setup, "war", "Declares war, unless there is a truce",
                               {{"other_civ", "The enemy"}, {"square", "Without other_civ, a square of the enemy's"}});
  Obeys peaces = described_order(setup, "peace", "Makes peace", {{"other_civ", "With whom; without it, with all"}});
  Raises refusal{setup, "refused"};

  void step(int turn) const {
    for (const News& order : peaces()) make_peace(order, turn);
    for (const News& order : wars()) make_war(order, turn);
  }

private:
  /// Without `other_civ`, peace is made with all.
  void make_peace(const News& order, int turn) const {
    const auto with = [&](Civ other) {
      if (relations.war[relations.all.find(order.civ, other)])
        relations.make_peace(order.civ, other, turn, reason(order));
    };
    if (order.other_civ) return with(order.other_civ);
    for (const Relation relation : relations.of[order.civ]) with(relations.other_of[relation]);
  }

  /// Without `other_civ`, the enemy is whoever holds the order's square.
  void make_war(const News& order, int turn) const {
    const Civ enemy = order.other_civ ? order.other_civ : realm.holder(order.square);
    if (!relations.is_pair(order.civ, enemy)) return refuse(order, "it takes two living civs");
    const Relation relation = relations.all.find(order.civ, enemy);
    if (relations.war[relation]) return;
    if (relations.may_fight(relation, turn)) return relations.declare_war(order.civ, enemy, turn, reason(order));
    refuse(order, sentence(realm.name[order.civ], " has a truce with ", realm.name[enemy], " until turn ",
                           relations.truce_until[relation]));
  }

  void refuse(const News& order, const std::string& why) const {
    refusal({order.civ, order.other_civ, order.square, 0, "An order of war is refused: " + why});
  }

  static std::string reason(const News& order) { return order.text.empty() ? "by order" : "by order: " + order.text; }
};

} // namespace clash_ruler
