// Which inputs moved the outcome of one step: it is replayed with each as it was earlier, or without it.
#pragma once

#include "history/past.hpp"

namespace clashlab {

/// An event or an order, by what it is about.
struct NewsAddress {
  Link kind;
  std::vector<std::uint64_t> about; ///< the keys of the rows that it refers to

  static NewsAddress of(const Table& news, int row);
  bool operator==(const NewsAddress&) const = default;
};

/// What a step is asked about: the value that it left in a cell, or whether it sent something.
using StepOutcome = std::variant<CellAddress, NewsAddress>;

struct MovingInput {
  StepOutcome input;
  std::string field; ///< with its element, or the kind of news
  std::string row;
  int other_rows = 0; ///< of the same input, if this one makes less than half of the difference
  /// Of a cell: when it had the value that was tried. Nothing if that was its default.
  std::optional<Past::Moment> since = {};
  Reading then = {};
  Reading now = {};
  Past::Moment sent = {}; ///< of news
  std::uint64_t key = 0;  ///< of its row

  Reading otherwise = {}; ///< the outcome with the input taken back
  double size = 0;        ///< how far that is from what happened, for each turn taken back
};

/// The strongest first. None if the replayed step does not give the outcome.
std::vector<MovingInput> moving_inputs(Past& past, const Past::Moment& step, const StepOutcome& outcome);

/// "Rome at 10,12", or its text.
std::string news_text(const Table& news, int row);

} // namespace clashlab
