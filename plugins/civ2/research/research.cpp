// Research as in Civilization II: beakers buy one advance at a time from the tree of a rules.txt,
// at a cost that depends only on how many a civ has gained. See README.md.
#include "costs.hpp"

namespace civ2 {

inline constexpr Field<Civ, double> beakers_field{
    "beakers", "What it has put toward its next advance", {.unit = "beakers", .range = not_negative}};
inline constexpr Field<Civ, Word> studying_field{"studying", "The code of the advance that it works on"};

struct Research {
  Setup setup;
  Value rules_file = rules_parameter(setup);
  Setup science = setup.group("science");
  PerCiv pace{science, "pace", 0.7, {0, 100}, "Beakers for the square root of a civ's research points"};
  double per_effort =
      science.param("per_effort", 10.0, {0, 100}, "Points for each unit of research that the state buys");
  double per_head = science.param("per_head", 0.1, {0, 10}, "Points that a thousand people earn unasked");
  bool spoils = setup.param("spoils", true, "Whether taking a province yields an advance of the loser's");

  Knowledge knowledge{setup};
  Costs costs{setup.group("costs"), knowledge};
  Rows<Civ> civs{setup};
  NewRows<Civ> new_civs{setup};
  Reads<civ::name> name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> parent{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::inventiveness> inventiveness{setup};
  Reads<civ::research_priority> priority{setup};
  Reads<civ::policy> policy{setup};
  Reads<province::pop> people{setup};
  Reads<province::research_effort> effort{setup};
  Owns<civ::research_points> earned{setup};
  Owns<beakers_field> beakers{setup};
  Owns<studying_field> studying{setup};
  Contributes<tree_in_play> in_play{setup};
  Luck<Civ> whim{setup, "whim"};
  Hears conquests{setup, "conquest"};
  Raises discovery{setup, "discovery"};
  RowWords subjects;

  explicit Research(Setup& given) : setup{given} {
    knowledge.adopt(load_rules(rules_file));
    subjects = advance_words(setup, studying_field, knowledge.rules);
  }

  void init(Turn& turn) {
    in_play[the_world] = 1;
    knowledge.recall();
    const Researcher terms = costs.terms(turn);
    for (const Civ civ : new_civs) {
      if (parent[civ] && knowledge.known[civ].none() && knowledge.tech[civ].sum() == 0)
        knowledge.inherit(civ, parent[civ]);
      knowledge.match_levels(civ, turn.number() > 0);
      knowledge.publish(civ);
      costs.quote(civ, terms);
    }
  }

  void step(Turn& turn) {
    in_play[the_world] = 1;
    knowledge.recall();
    if (spoils)
      for (const News& conquest : conquests()) seize_advance(conquest);
    const Researcher terms = costs.terms(turn);
    earned.fill(0);
    for (const Civ civ : civs) {
      if (!alive[civ]) continue;
      earned[civ] = beakers_of(civ);
      study(civ, terms);
      knowledge.publish(civ);
    }
  }

  /// The standard economy grows far more than the game's does, so returns diminish.
  double beakers_of(Civ civ) const {
    double points = 0;
    for (const Province province : provinces[civ])
      points += per_effort * effort[province] + per_head * people[province];
    return pace[civ] * inventiveness[civ] * std::sqrt(points);
  }

  void study(Civ civ, const Researcher& terms) {
    const int cost = costs.quote(civ, terms);
    int row = subjects.row_of(studying[civ]);
    if (row < 0 || !can_research(knowledge.rules, row, knowledge.known[civ])) row = choose(civ);
    if (row < 0) return;
    beakers[civ] += earned[civ];
    if (beakers[civ] < cost) return;
    beakers[civ] = std::min<double>(beakers[civ] - cost, cost);
    knowledge.gain(civ, row);
    discovery(
        {.civ = civ,
         .text = sentence(name[civ], " discovers ", knowledge.rules.advances[row].name, " for ", cost, " beakers")});
    costs.quote(civ, terms);
    choose(civ);
  }

  /// Sets the civ to the open advance that its ruler fancies most, and returns it; or -1.
  int choose(Civ civ) const {
    Dice dice = whim(civ, knowledge.gained[civ]);
    int choice = -1;
    double best = -1;
    for (int row = 0; row < std::ssize(knowledge.rules.advances); ++row) {
      if (!can_research(knowledge.rules, row, knowledge.known[civ])) continue;
      const double fancy = worth(civ, knowledge.rules.advances[row]) * dice.uniform();
      if (fancy > best) std::tie(choice, best) = std::pair{row, fancy};
    }
    studying[civ] = choice < 0 ? Word{} : subjects[choice];
    return choice;
  }

  double worth(Civ civ, const Advance& advance) const {
    double wish = 0;
    for (const Tech field : every<Tech>)
      if (category_of[field] == advance.category) wish = std::max(wish, priority[civ][field]);
    const double civilized = 1 - policy[civ][Policy::militarism] / 50;
    return std::min(wish, 1e6) * std::max(0.1, advance.ai_value + civilized * advance.ai_modifier);
  }

  void seize_advance(const News& conquest) {
    const Civ taker = conquest.civ;
    if (!taker || !conquest.other_civ) return;
    for (const int row : knowledge.tree) {
      if (!knowledge.known[conquest.other_civ][row] || knowledge.known[taker][row]) continue;
      knowledge.gain(taker, row);
      return discovery({taker, conquest.other_civ, conquest.square, 0,
                        sentence(name[taker], " learns ", knowledge.rules.advances[row].name, " by conquest from ",
                                 name[conquest.other_civ])});
    }
  }
};

} // namespace civ2

CLASH_MODEL(civ2::Research, "civ2.research", "research",
            "The tree of advances of a Civilization II rules.txt, at the game's costs")
