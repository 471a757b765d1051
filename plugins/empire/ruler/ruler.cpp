// Plays every active country, by the same orders and for the same BTUs as a script or the console.
#include <clash/plugin.hpp>

#include "admiralty.hpp"
#include "army.hpp"
#include "chancery.hpp"
#include "industry.hpp"
#include "interior.hpp"

namespace empire {
namespace {

class RulerModel {
public:
  explicit RulerModel(const Setup& setup) : setup_{setup} { council_.programme.read(plan_); }

  void step(Turn& turn) {
    council_.look();
    const Scratch<Civ, Post> post = sort_post(turn.number());
    // Orders are carried out as they were given, so the countries take turns to go first.
    for (int place = 0; place < status_.size(); ++place) {
      const Civ civ{(place + turn.number()) % status_.size()};
      if (autopilot_[civ].value_or(1) < 0.5) continue;
      const std::span<const Square> held = squares_[heartland_[civ]];
      if (status_[civ] != Status::active || held.empty() || council_.sectors.owner[held.front()] != civ) continue;
      Agenda agenda{civ, turn.number(), held, btus_[civ], chancery_.treasury[civ], post[civ].foes};
      govern(agenda, post[civ]);
    }
  }

private:
  /// Enough to name a new capital, without which there are no more.
  static constexpr int last_btus = 4;

  /// What concerns one country, gathered in one pass over each table.
  struct Post {
    std::vector<Civ> foes;
    std::vector<Civ> aggressors;
    std::vector<Ship> contacts;
    std::vector<Loan> loans;
  };

  Scratch<Civ, Post> sort_post(int turn) const {
    Scratch<Civ, Post> post{status_.size()};
    for (const Relation relation : viewer_.rows())
      if (chancery_.relations.war[relation] && viewed_[relation] && viewer_[relation] != viewed_[relation]) {
        post[viewer_[relation]].foes.push_back(viewed_[relation]);
        post[viewed_[relation]].aggressors.push_back(viewer_[relation]);
      }
    for (const Contact contact : seen_.rows())
      if (seen_[contact] == turn - 1 && council_.ships.afloat(contact_ship_[contact]))
        post[contact_viewer_[contact]].contacts.push_back(contact_ship_[contact]);
    for (const Loan loan : chancery_.state.rows())
      if (one_of(chancery_.state[loan], LoanState::offered, LoanState::outstanding))
        for (const Civ party : {chancery_.lender[loan], chancery_.borrower[loan]}) post[party].loans.push_back(loan);
    return post;
  }

  void govern(Agenda& agenda, const Post& post) const {
    const auto allow = [&](int percent_of_rest) {
      agenda.reserved = std::max(last_btus, agenda.btus - agenda.btus * percent_of_rest / 100);
    };
    interior_.keep_capital(agenda);
    allow(100);
    interior_.leave_sanctuaries(agenda);
    for (const Civ aggressor : post.aggressors) chancery_.answer(agenda, aggressor);
    chancery_.pick_fight(agenda);
    chancery_.manage_money(agenda, post.loans);
    std::copy_if(post.contacts.begin(), post.contacts.end(), std::back_inserter(agenda.contacts),
                 [&](Ship ship) { return agenda.fights(council_.ships.owner[ship]); });
    allow(60);
    army_.fight(agenda);
    allow(55);
    admiralty_.command(agenda);
    allow(40);
    interior_.supply(agenda);
    allow(60);
    industry_.work(agenda);
    allow(100);
    interior_.settle(agenda);
  }

  Setup setup_;
  Council council_{setup_};
  Interior interior_{council_};
  Industry industry_{setup_, council_};
  Army army_{council_};
  Admiralty admiralty_{setup_, council_};
  Chancery chancery_{setup_, council_};
  Lever autopilot_{setup_, "autopilot", zero_to_one, "Below a half, the ruler gives this country no orders"};
  Reads<country::status> status_{setup_};
  Reads<country::btus> btus_{setup_};
  Reads<civ::capital> heartland_{setup_};
  Reads<province::squares> squares_{setup_};
  Reads<relation::civ> viewer_{setup_};
  Reads<relation::other> viewed_{setup_};
  Reads<contact::ship> contact_ship_{setup_};
  Reads<contact::viewer> contact_viewer_{setup_};
  Reads<contact::seen> seen_{setup_};
  Value plan_ = setup_.data("plan", "plan.yaml", "The sectors and ships to build, and the stores to keep");
};

} // namespace
} // namespace empire

// Not the slot `ruler`, whose contract is about taxes and budgets.
CLASH_MODEL(empire::RulerModel, "empire.ruler", "player", "Plays Empire: settles, builds, sails, flies and conquers")
