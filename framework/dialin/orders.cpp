// Typed orders to rows of `order`, and back. An order can name only what its country knows of.
#include "dialin/orders.hpp"

#include <algorithm>

#include "dialin/limits.hpp"

namespace clashlab::dialin {
namespace {

bool names_sectors(const std::string& word) { return word.find_first_of(",#") != std::string::npos; }

class OrderReader {
public:
  OrderReader(const View& view, Typed& typed) : view_{view}, typed_{typed} {}

  std::vector<Command::Action> read(const OrderVerb& verb) {
    put("kind", verb.kind);
    put("civ", view_.civs.id(view_.me));
    if (verb.kind == "radar") put("text", "chart");
    const Names labels = split(verb.usage, ' ');
    for (std::size_t at = 0; at < verb.blanks.size(); ++at) {
      label_ = labels[at + 1];
      if (label_.starts_with('[') && typed_.done()) break;
      std::erase_if(label_, [](char letter) { return letter == '[' || letter == ']'; });
      const bool takes_the_rest = verb.blanks[at] == "text" && at + 1 == verb.blanks.size();
      fill(verb.blanks[at], takes_the_rest ? typed_.rest() : typed_.next(label_));
    }
    typed_.finish();
    std::vector<Command::Action> actions;
    for (const Draft& draft : drafts_) actions.emplace_back(commands::Add{"order", draft.fields});
    return actions;
  }

private:
  struct Draft {
    std::vector<Assignment> fields;
    int square = no_row;

    /// Text is always quoted, and so never Lua.
    void put(const std::string& field, const std::string& value) {
      fields.push_back({field, Word{value, false, field == "text" || field == "kind"}});
    }
  };

  void put(const std::string& field, const std::string& value) {
    for (Draft& draft : drafts_) draft.put(field, value);
  }
  void put(const std::string& field, int value) { put(field, std::to_string(value)); }

  void repeat_for(const std::string& field, const std::vector<int>& rows) {
    const Draft pattern = drafts_[0];
    drafts_.clear();
    for (const int row : rows) {
      Draft& draft = drafts_.emplace_back(pattern);
      draft.put(field, field == "ship" ? std::to_string(view_.ships.id(row)) : row_name(*view_.sectors.table, row));
      draft.square = field == "ship" ? view_.ships.ref(row, "square") : row;
    }
  }

  void fill(const std::string& blank, const std::string& word) {
    if (blank == "@base") return fill(names_sectors(word) ? "square" : "ship", word);
    if (blank == "@bases") return fill(names_sectors(word) || word == "*" ? "@squares" : "@ships", word);
    if (blank == "@mark") return fill(names_sectors(word) ? "to" : "target", word);
    if (blank == "square") return repeat_for("square", {own_sector(word)});
    if (blank == "@squares")
      return repeat_for("square", is_one_sector(word) ? std::vector{own_sector(word)} : view_.held(word, typed_));
    if (blank == "ship") whole_in(word, label_, 0, infinity);
    if (blank == "@convoy" && word != "*" && !parse_number(word))
      return put("fleet", view_.fleets.id(view_.fleet(word)));
    if (blank == "ship" || blank == "@ships" || blank == "@convoy") return repeat_for("ship", view_.own_ships(word));
    if (blank == "@way") return aim("to", word, true);
    if (blank == "@heir") return put("other_civ", heir(word));
    if (blank == "@scouted") return aim("to", scouted(word), true);
    if (blank == "@on_offer") return put("target", ship_on_offer(word));
    if (blank == "@fleet_name") return put("text", fleet_name(word));
    if (blank == "designation") return put(blank, designation_called(view_.sectors, word));
    fill_field(blank, word);
  }

  void fill_field(const std::string& field, const std::string& word) {
    const Column* column = view_.orders.table->find(field);
    if (column == nullptr) throw bad_input("no model of this game obeys that order");
    const FieldSpec& spec = column->spec;
    if (spec.type == Type::ref) return refer(field, column->target->spec.name, word);
    if (spec.type == Type::enumeration) return put(field, spec.labels[meant(word, spec.labels, lowered(label_))]);
    if (spec.type == Type::flag) return put(field, flag_in(word, label_) ? 1 : 0);
    if (!spec.is_numeric()) return put(field, word);
    const bool counts = label_ == "AMOUNT" || label_ == "GUNS"; // to the models, 0 means all
    if (counts && word == "all") return;
    const double least = counts || label_ == "BOMBS" ? 1 : std::max(spec.min, field == "size" ? 0 : -1e6);
    const double most = std::min(spec.max, 1e6);
    if (spec.type == Type::number && field != "size") return put(field, exact(number_in(word, label_, least, most)));
    put(field, whole_in(word, label_, least, most));
  }

  void refer(const std::string& field, const std::string& table, const std::string& word) {
    if (table == "square") return aim(field, word, false);
    if (table == "civ") return put(field, country_called(view_.session.world(), word));
    if (table == "ship") return put(field, ship_in_view(word));
    if (table == "fleet") return put(field, view_.fleets.id(view_.fleet(word)));
    if (table == "loan") return put(field, own_loan(word));
    throw bad_input("a player cannot name a {}", table);
  }

  bool is_one_sector(const std::string& word) const {
    return word.find_first_of(":#*") == std::string::npos && !typed_.peek().starts_with('?');
  }

  /// Or one that an earlier order may have won by then.
  int own_sector(const std::string& word) const {
    const int sector = view_.sector(word);
    const auto aims_there = [&](int row) { return view_.orders.ref(row, "to") == sector; };
    if (view_.holds(sector) || std::ranges::any_of(waiting_orders(view_), aims_there)) return sector;
    throw bad_input("you do not hold {}", view_.place(sector));
  }

  /// A direction leads from the order's own sector or ship.
  void aim(const std::string& field, const std::string& word, bool must_be_on_map) {
    static const Names directions{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    const auto direction =
        static_cast<clash::Direction>(std::ranges::find(directions, lowered(word)) - directions.begin());
    for (Draft& draft : drafts_) {
      const bool leads = contains(directions, lowered(word)) && draft.square != no_row;
      const int sector = leads ? view_.grid.step(clash::Square{draft.square}, direction).index : view_.sector(word);
      if (sector == no_row) throw bad_input("that is beyond the edge of the world");
      // Or a refusal, which is free, would tell land from sea anywhere.
      if (must_be_on_map && !view_.on_map(sector)) throw bad_input("{} is not on your map yet", view_.place(sector));
      draft.put(field, row_name(*view_.sectors.table, sector));
    }
  }

  // Without these two, a refusal would tell for nothing who holds a sector.
  int heir(const std::string& word) const {
    const int id = country_called(view_.session.world(), word);
    const int civ = view_.civs.row_with(id);
    const clash::Neighbours around = view_.grid.neighbours(clash::Square{drafts_[0].square});
    const auto is_theirs = [&](clash::Square beside) { return view_.scouted_owner(beside.index) == civ; };
    if (civ == view_.me || std::any_of(around.begin(), around.end(), is_theirs)) return id;
    throw bad_input("no lookout or spy of yours saw a sector of {}'s beside {} in the last turn", view_.name(civ),
                    view_.place(drafts_[0].square));
  }

  std::string scouted(const std::string& word) const {
    if (view_.scouted_owner(view_.sector(word)) != no_row) return word;
    throw bad_input("no lookout or spy of yours saw who held {} in the last turn", word);
  }

  int ship_in_view(const std::string& word) const {
    const int id = whole_in(word, "a ship's number", 0, infinity);
    const int ship = view_.ships.row_with(id);
    const auto is_it = [&](int contact) { return view_.contacts.ref(contact, "ship") == ship; };
    if (view_.ships.ref(ship, "civ") == view_.me || std::ranges::any_of(view_.fresh_contacts(), is_it)) return id;
    throw bad_input("no lookout or radar of yours saw ship {} in the last turn", id);
  }

  int ship_on_offer(const std::string& word) const {
    const int id = whole_in(word, "a ship's number", 0, infinity);
    if (view_.ships.whole(view_.ships.row_with(id), "price") == 0) throw bad_input("no ship {} is for sale", id);
    return id;
  }

  int own_loan(const std::string& word) const {
    const int id = whole_in(word, "a loan's number", 0, infinity);
    const int loan = view_.loans.row_with(id);
    if (view_.loans.ref(loan, "lender") == view_.me || view_.loans.ref(loan, "borrower") == view_.me) return id;
    throw bad_input("you are no party to a loan {}; ledger lists yours", id);
  }

  static std::string fleet_name(const std::string& word) {
    if (!is_identifier(word) || word.size() > longest_name || parse_number(word))
      throw bad_input("a fleet's name is one word of up to {} letters and digits, with a letter first", longest_name);
    return lowered(word);
  }

  const View& view_;
  Typed& typed_;
  std::string label_;
  std::vector<Draft> drafts_{1};
};

/// "" for a blank that was left.
std::string blank_text(const View& view, int row, const std::string& blank) {
  static const std::map<std::string, Names> fields_of{{"@squares", {"square"}},      {"@ships", {"ship"}},
                                                      {"@base", {"square", "ship"}}, {"@bases", {"square", "ship"}},
                                                      {"@mark", {"to", "target"}},   {"@way", {"to"}},
                                                      {"@on_offer", {"target"}},     {"@convoy", {"ship", "fleet"}},
                                                      {"@fleet_name", {"text"}},     {"@heir", {"other_civ"}},
                                                      {"@scouted", {"to"}}};
  for (const std::string& field : fields_of.contains(blank) ? fields_of.at(blank) : Names{blank}) {
    Column* column = view.orders.table->find(field);
    if (column == nullptr || (column->target != nullptr && column->get(row) == no_row)) continue;
    if (column->target == view.sectors.table) return view.place(view.orders.ref(row, field));
    const bool by_name = column->target != nullptr && (column->target == view.civs.table || field == "fleet");
    const std::string text = by_name ? shown({column}, row) : exported({column}, row);
    return text == "0" ? "" : text;
  }
  return "";
}

} // namespace

std::vector<Command::Action> read_order(const View& view, const OrderVerb& verb, Typed& typed) {
  return OrderReader{view, typed}.read(verb);
}

std::vector<int> waiting_orders(const View& view) {
  std::vector<int> rows = view.orders.where("civ", view.me);
  // The ruler's orders stay in the table for a turn after they were carried out.
  std::erase_if(rows, [&](int row) { return view.orders.text(row, "slot") != deity_slot; });
  return rows;
}

int btus_left(const View& view) {
  std::int64_t left = view.civs.whole(view.me, "BTUs");
  for (const int row : waiting_orders(view)) left -= btu_cost(view.session, view.orders.text(row, "kind"));
  return static_cast<int>(left);
}

std::string order_text(const View& view, const std::vector<OrderVerb>& verbs, int row) {
  std::string kind = view.orders.text(row, "kind");
  const auto verb = kind == "fly" && view.orders.whole(row, "bombs") > 0
                        ? std::ranges::find(verbs, "bomb", &OrderVerb::name)
                        : std::ranges::find(verbs, kind, &OrderVerb::kind);
  if (verb == verbs.end()) return kind;
  const Names labels = split(verb->usage, ' ');
  std::string text = verb->name();
  std::string left_blank;
  for (std::size_t at = 0; at < verb->blanks.size(); ++at) {
    const std::string& label = labels[at + 1];
    const std::string word = blank_text(view, row, verb->blanks[at]);
    left_blank += " " + (!word.empty() ? word : label.find("AMOUNT") != std::string::npos ? "all" : "0");
    if (!word.empty() || !label.starts_with('[')) text += std::exchange(left_blank, "");
  }
  return text;
}

} // namespace clashlab::dialin
