#include "orders.hpp"

namespace empire {

std::vector<Word> known_words(const Setup& setup) {
  std::vector<Word> words;
  words.reserve(known_kinds.size());
  for (const std::string_view kind : known_kinds) words.push_back(setup.word(order::kind, kind));
  return words;
}

std::size_t place_of_kind(std::string_view kind) {
  return std::find(known_kinds.begin(), known_kinds.end(), kind) - known_kinds.begin();
}

int btu_cost(std::string_view kind) { return one_of(kind, "deliver", "designate", "forecast", "grant", "spy") ? 1 : 2; }

Civ other_country(const Command& command) {
  require(given(command.other_civ, "other_civ") != command.civ, "other_civ must be another country");
  return command.other_civ;
}

void pay(const OutOf<civ::treasury>& treasury, Civ civ, Wide dollars) {
  require(dollars == 0 || treasury[civ] >= static_cast<double>(dollars), "it costs $", dollars,
          " and the treasury holds $", treasury[civ]);
  treasury[civ] -= static_cast<double>(dollars);
}

Orders::Orders(const Setup& setup, std::vector<Kind> kinds) : setup_{setup}, kinds_{std::move(kinds)} {
  const std::vector<Word> known = known_words(setup);
  for (const Kind& kind : kinds_) {
    words_.push_back(known.at(place_of_kind(kind.name)));
    const OrderKind& entry = order_book[place_of_kind(kind.name)];
    const int cost = btu_cost(kind.name);
    const std::string doc = sentence(entry.doc, " (", cost, cost == 1 ? " BTU)" : " BTUs)");
    described_order(setup, entry.name, doc.c_str(), entry.arguments);
  }
}

void Orders::obey(const Grid& grid) const {
  Scratch<Civ, int> done{name_.size()};
  for (const Order row : columns_.kind.rows()) {
    const auto word = std::find(words_.begin(), words_.end(), columns_.kind[row]);
    if (word == words_.end()) continue;
    const Kind& kind = kinds_[word - words_.begin()];
    Command command = read(row);
    if (kind.mine != nullptr && !kind.mine(command)) continue;
    for (const Square square : sectors_meant(grid, row)) {
      command.square = square;
      attempt(kind, command, columns_.size[row], done[command.civ]++);
    }
  }
}

Command Orders::read(Order row) const {
  Command command{.size = static_cast<int>(std::clamp(columns_.size[row], 0.0, largest_size)),
                  .text = std::string{columns_.text[row]}};
  columns_.pair_up(row, command, [](const auto& cell, auto& member) { member = cell; });
  return command;
}

std::vector<Square> Orders::sectors_meant(const Grid& grid, Order row) const {
  const Civ civ = columns_.civ[row];
  if (realm_[row] < 0 || !origin_[civ]) return {columns_.square[row]};
  const Realm bounds = realms_.find(civ, realm_[row]);
  const int bottom = std::min(bottom_[bounds], top_[bounds] + grid.height - 1);
  const int right = std::min(right_[bounds], left_[bounds] + grid.width - 1);
  std::vector<Square> held;
  for (int y = top_[bounds]; y <= bottom; ++y)
    for (int x = left_[bounds]; x <= right; ++x) {
      const Square square = grid.at(grid.x(origin_[civ]) + x, grid.y(origin_[civ]) + y);
      if (owner_[square] == civ) held.push_back(square);
    }
  return held.empty() ? std::vector<Square>{Square{}} : held;
}

void Orders::attempt(const Kind& kind, const Command& command, double size, int earlier) const {
  int charged = 0;
  try {
    const Civ civ = given(command.civ, "civ");
    const int cost = btu_cost(kind.name);
    require(!one_of(status_[civ], Status::dead, Status::quit), "it is out of the game");
    require(size == command.size, "size must be a whole number from 0 to a million, not ", size);
    require(btus_[civ] >= cost, "it has ", btus_[civ], " of the ", cost, " BTUs needed");
    charged = cost;
    btus_[civ] -= charged;
    Dice dice = luck_(civ, earlier);
    kind.carry_out(command, dice);
  } catch (const Refusal& refusal) {
    if (charged > 0) btus_[command.civ] += charged;
    refused_({command.civ, command.other_civ, command.square ? command.square : command.to, 0,
              sentence(command.civ ? name_[command.civ] : "Nobody", "'s order to ", kind.name,
                       " is refused: ", refusal.why)});
  }
}

} // namespace empire
