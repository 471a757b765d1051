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

template <const auto& Kind, const auto& Who, const auto& Whom, const auto& Where, const auto& Size, const auto& Words>
struct Channel {
  class Sender {
  public:
    Sender(const Setup& setup, std::string_view kind)
        : word_{setup.word(Kind, kind)}, rows_{setup}, squares_{setup}, kind_{setup}, civ_{setup}, other_civ_{setup},
          square_{setup}, size_{setup}, text_{setup} {}

    void operator()(const News& news) const {
      const auto row = rows_.add(news.square ? squares_.key(news.square) : 0);
      kind_[row] = word_;
      civ_[row] = news.civ;
      other_civ_[row] = news.other_civ;
      square_[row] = news.square;
      size_[row] = news.size;
      text_.set(row, news.text);
    }

  private:
    Word word_;
    Adds<RowOf<Kind>> rows_;
    Rows<Square> squares_;
    Changes<Kind> kind_;
    Changes<Who> civ_;
    Changes<Whom> other_civ_;
    Changes<Where> square_;
    Changes<Size> size_;
    Changes<Words> text_;
  };

  class Receiver {
  public:
    Receiver(const Setup& setup, std::string_view kind)
        : word_{setup.word(Kind, kind)}, kind_{setup}, civ_{setup}, other_civ_{setup}, square_{setup}, size_{setup},
          text_{setup} {}

    std::vector<News> operator()() const {
      std::vector<News> all;
      for (const auto row : kind_.rows())
        if (kind_[row] == word_)
          all.push_back({civ_[row], other_civ_[row], square_[row], size_[row], std::string{text_[row]}});
      return all;
    }

  private:
    Word word_;
    Reads<Kind> kind_;
    Reads<Who> civ_;
    Reads<Whom> other_civ_;
    Reads<Where> square_;
    Reads<Size> size_;
    Reads<Words> text_;
  };
};

using Events = Channel<event::kind, event::civ, event::other_civ, event::square, event::size, event::text>;
using Orders = Channel<order::kind, order::civ, order::other_civ, order::square, order::size, order::text>;

} // namespace detail

/// `Raises famine{setup, "famine"}`, then `famine({.civ = civ, .square = seat, .text = "..."})`.
using Raises = detail::Events::Sender;
/// `Hears famines{setup, "famine"}`, then `for (const News& famine : famines())`.
/// A script may leave out any part of an event, so expect references to no row.
using Hears = detail::Events::Receiver;
/// The same two for orders.
using Gives = detail::Orders::Sender;
using Obeys = detail::Orders::Receiver;

} // namespace clash
