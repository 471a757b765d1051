// Events say what happened, and orders what should. Both are rows that live for one round of the
// slots, so every other slot sees each of them once.
#pragma once

#include <vector>

#include <clash/model/news.hpp>
#include <clash/rows.hpp>

namespace clash {

/// The contents of an event or an order.
struct News {
  Civ civ = {};
  Civ other_civ = {};
  Square square = {};
  double size = 0;
  std::string text = {};
};

namespace detail {

struct EventFields {
  static constexpr const auto& kind = event::kind;
  static constexpr const auto& civ = event::civ;
  static constexpr const auto& other_civ = event::other_civ;
  static constexpr const auto& square = event::square;
  static constexpr const auto& size = event::size;
  static constexpr const auto& text = event::text;
};

struct OrderFields {
  static constexpr const auto& kind = order::kind;
  static constexpr const auto& civ = order::civ;
  static constexpr const auto& other_civ = order::other_civ;
  static constexpr const auto& square = order::square;
  static constexpr const auto& size = order::size;
  static constexpr const auto& text = order::text;
};

template <class Fields> class Sender {
public:
  Sender(const Setup& setup, std::string_view kind);
  void operator()(const News& news) const;

private:
  Word word_;
  Adds<RowOf<Fields::kind>> rows_;
  Rows<Square> squares_;
  Changes<Fields::kind> kind_;
  Changes<Fields::civ> civ_;
  Changes<Fields::other_civ> other_civ_;
  Changes<Fields::square> square_;
  Changes<Fields::size> size_;
  Changes<Fields::text> text_;
};

template <class Fields> class Receiver {
public:
  Receiver(const Setup& setup, std::string_view kind);
  std::vector<News> operator()() const;

private:
  Word word_;
  Reads<Fields::kind> kind_;
  Reads<Fields::civ> civ_;
  Reads<Fields::other_civ> other_civ_;
  Reads<Fields::square> square_;
  Reads<Fields::size> size_;
  Reads<Fields::text> text_;
};

} // namespace detail

/// `Raises famine{setup, "famine"}`, then `famine({.civ = civ, .square = seat, .text = "..."})`.
using Raises = detail::Sender<detail::EventFields>;
/// `Hears famines{setup, "famine"}`, then `for (const News& famine : famines())`.
/// A script may leave out any part of an event, so expect references to no row.
using Hears = detail::Receiver<detail::EventFields>;
/// The same two for orders.
using Gives = detail::Sender<detail::OrderFields>;
using Obeys = detail::Receiver<detail::OrderFields>;

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/events.hpp>
#endif
