#pragma once

#include <clash/events.hpp>

namespace clash::detail {

template <class Fields>
Sender<Fields>::Sender(const Setup& setup, std::string_view kind)
    : word_{setup.word(Fields::kind, kind)}, rows_{setup}, squares_{setup}, kind_{setup}, civ_{setup},
      other_civ_{setup}, square_{setup}, size_{setup}, text_{setup} {}

template <class Fields> void Sender<Fields>::operator()(const News& news) const {
  const auto row = rows_.add(news.square ? squares_.key(news.square) : 0);
  kind_[row] = word_;
  civ_[row] = news.civ;
  other_civ_[row] = news.other_civ;
  square_[row] = news.square;
  size_[row] = news.size;
  text_.set(row, news.text);
}

template <class Fields>
Receiver<Fields>::Receiver(const Setup& setup, std::string_view kind)
    : word_{setup.word(Fields::kind, kind)}, kind_{setup}, civ_{setup}, other_civ_{setup}, square_{setup}, size_{setup},
      text_{setup} {}

template <class Fields> std::vector<News> Receiver<Fields>::operator()() const {
  std::vector<News> all;
  for (const auto row : kind_.rows())
    if (kind_[row] == word_)
      all.push_back({civ_[row], other_civ_[row], square_[row], size_[row], std::string{text_[row]}});
  return all;
}

} // namespace clash::detail
