// Reads rows of `order`, charges their BTUs, and raises the event `refused` for those that cannot be done.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <clash/events.hpp>
#include <clash/luck.hpp>
#include <clash/model/land.hpp>

#include "fields.hpp"
#include "order_book.hpp"

namespace empire {

/// One row of `order`. See the fields in `says`.
struct Command {
  Civ civ = {};
  Civ other_civ = {};
  Square square = {};
  Square to = {};
  Square landing = {};
  int size = 0;
  Commodity commodity = {};
  Designation designation = {};
  ShipType type = {};
  Ship ship = {};
  Ship target = {};
  Fleet fleet = {};
  Loan loan = {};
  int bombs = 0;
  int rate = 0;
  int days = 0;
  int code = 0;
  std::string text = {};

  /// An order without a size means all that can be.
  int size_or_all(int most) const { return size == 0 ? most : std::min(size, most); }
  bool involves_ship() const { return ship || target; }
};

template <template <const auto&> class Bind> struct OrderColumns {
  Setup setup;
  Bind<order::kind> kind{setup};
  Bind<order::civ> civ{setup};
  Bind<order::other_civ> other_civ{setup};
  Bind<order::square> square{setup};
  Bind<order::size> size{setup};
  Bind<order::text> text{setup};
  Bind<says::to> to{setup};
  Bind<says::landing> landing{setup};
  Bind<says::commodity> commodity{setup};
  Bind<says::designation> designation{setup};
  Bind<says::type> type{setup};
  Bind<says::ship> ship{setup};
  Bind<says::target> target{setup};
  Bind<says::fleet> fleet{setup};
  Bind<says::loan> loan{setup};
  Bind<says::bombs> bombs{setup};
  Bind<says::rate> rate{setup};
  Bind<says::days> days{setup};
  Bind<says::code> code{setup};

  /// Calls `visit(cell, member)` for the parts that a row and a Command hold alike.
  template <class Parts, class Visit> void pair_up(Order row, Parts& command, const Visit& visit) const {
    visit(civ[row], command.civ);
    visit(other_civ[row], command.other_civ);
    visit(square[row], command.square);
    visit(to[row], command.to);
    visit(landing[row], command.landing);
    visit(commodity[row], command.commodity);
    visit(designation[row], command.designation);
    visit(type[row], command.type);
    visit(ship[row], command.ship);
    visit(target[row], command.target);
    visit(fleet[row], command.fleet);
    visit(loan[row], command.loan);
    visit(bombs[row], command.bombs);
    visit(rate[row], command.rate);
    visit(days[row], command.days);
    visit(code[row], command.code);
  }
};

/// The word of each of `known_kinds`, in the same order.
std::vector<Word> known_words(const Setup& setup);

/// The place of a kind in `known_kinds`, or the end of that list.
std::size_t place_of_kind(std::string_view kind);

/// What an order costs: the paperwork 1 BTU, and all else 2.
int btu_cost(std::string_view kind);

struct Refusal {
  std::string why;
};

/// Refuses the order in hand unless the condition holds. Check everything before changing anything.
template <class... Parts> void require(bool condition, const Parts&... why) {
  if (!condition) throw Refusal{sentence(why...)};
}

template <AnyRow T> T given(T row, const char* field) {
  require(static_cast<bool>(row), "the order gives no ", field);
  return row;
}

Civ other_country(const Command& command);

/// The order's `square`, which must be its country's.
template <class Columns> Square own_sector(const Columns& sectors, const Command& command) {
  const Square square = given(command.square, "square");
  if (sectors.owner[square] != command.civ) throw Refusal{sentence("it does not hold ", sectors.describe(square))};
  return square;
}

template <class Columns> void require_working(const Columns& sectors, Square square, Designation kind) {
  if (!sectors.works_as(square, kind))
    throw Refusal{sentence(sectors.describe(square), " is no ", kind, " of ", working, "% efficiency or more")};
}

class Orders {
public:
  /// A kind of order that a model carries out; where two models share a kind, those for which `mine` holds.
  struct Kind {
    const char* name;
    std::function<void(const Command&, Dice&)> carry_out;
    bool (*mine)(const Command&) = nullptr;
  };
  Orders(const Setup& setup, std::vector<Kind> kinds);

  /// In the order in which they were given.
  void obey(const Grid& grid) const;

private:
  static constexpr double largest_size = 1e6;
  Command read(Order row) const;
  std::vector<Square> sectors_meant(const Grid& grid, Order row) const;
  void attempt(const Kind& kind, const Command& command, double size, int earlier) const;

  Setup setup_;
  std::vector<Kind> kinds_;
  std::vector<Word> words_;
  OrderColumns<Reads> columns_{setup_};
  Reads<says::realm> realm_{setup_};
  Finds<realm::civ, realm::number> realms_{setup_};
  Reads<realm::top> top_{setup_};
  Reads<realm::bottom> bottom_{setup_};
  Reads<realm::left> left_{setup_};
  Reads<realm::right> right_{setup_};
  Reads<sector::owner> owner_{setup_};
  Reads<civ::name> name_{setup_};
  Reads<civ::origin> origin_{setup_};
  Reads<country::status> status_{setup_};
  Changes<country::btus> btus_{setup_};
  Luck<Civ> luck_{setup_, "orders"};
  Raises refused_{setup_, "refused"};
};

/// Refuses the orders that every `Orders` passes over. One model of a stack has it.
struct StrayOrders {
  Setup setup;
  std::vector<Word> known = known_words(setup);
  Reads<order::kind> kind{setup};
  Reads<order::civ> civ{setup};
  Reads<order::other_civ> other_civ{setup};
  Reads<order::square> square{setup};
  Reads<civ::name> name{setup};
  Raises refused{setup, "refused"};

  void refuse() const {
    for (const Order row : kind.rows()) {
      if (std::find(known.begin(), known.end(), kind[row]) != known.end()) continue;
      const std::string_view typed = kind.text(row);
      const std::string why = typed.empty() ? "is refused: the order gives no kind"
                                            : sentence("to ", typed, " is refused: Empire has no such order",
                                                       suggestion(typed, known_kinds));
      refused(
          {civ[row], other_civ[row], square[row], 0, sentence(civ[row] ? name[civ[row]] : "Nobody", "'s order ", why)});
    }
  }
};

/// Hands a kind of order to a member function, which takes the Command and, if it needs them, dice.
template <class Part, class Member> auto by(Part& part, Member member) {
  return [&part, member](const Command& command, [[maybe_unused]] Dice& dice) {
    if constexpr (std::invocable<Member, Part&, const Command&>) {
      (part.*member)(command);
    } else {
      (part.*member)(command, dice);
    }
  };
}

/// Charges a country, or refuses the order.
void pay(const OutOf<civ::treasury>& treasury, Civ civ, Wide dollars);

} // namespace empire
