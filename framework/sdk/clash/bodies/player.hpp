#pragma once

#include <clash/player.hpp>

namespace clash {

CLASH_INLINE ObeysNoPlayer::ObeysNoPlayer(const Setup& setup, std::string_view kind)
    : word_{setup.word(order::kind, kind)}, orders_{setup, kind}, refused_{setup, "refused"}, kind_{setup},
      giver_{setup.reads(giver_field)} {}

CLASH_INLINE std::vector<News> ObeysNoPlayer::operator()() const {
  const std::vector<News> all = orders_();
  std::vector<News> obeyed;
  auto next = all.begin();
  for (const Order row : kind_.rows()) {
    if (kind_[row] != word_) continue;
    const News& order = *next++;
    if (giver_.text(row).starts_with("players."))
      refused_({order.civ, order.other_civ, order.square, 0,
                sentence("The order ", kind_.text(row), " is refused: a player may not give it")});
    else
      obeyed.push_back(order);
  }
  return obeyed;
}

CLASH_INLINE Obeys described_order(const Setup& setup, const char* kind, const char* doc,
                                   std::initializer_list<OrderArgument> arguments) {
  const clash_host& host = detail::host_with_players();
  detail::granted(host.describe_order(setup.slot(), kind, "", doc));
  for (const OrderArgument& each : arguments)
    detail::granted(host.describe_order(setup.slot(), kind, each.field, each.doc));
  return {setup, kind};
}

CLASH_INLINE std::vector<LeverInfo> Controls::levers() const {
  std::vector<LeverInfo> all;
  while (const clash_lever_spec* spec = detail::host->lever_at(slot_, static_cast<std::int32_t>(all.size())))
    all.push_back({spec->name, spec->min, spec->max});
  return all;
}

CLASH_INLINE std::vector<double> Future::scores() const {
  const double* first = nullptr;
  const int count = detail::granted(detail::host->scores(slot_, future_, &first));
  return {first, first + count};
}

} // namespace clash
