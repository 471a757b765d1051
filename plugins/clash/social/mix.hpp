// The cultures of one square, as a value to work on.
#pragma once

#include "fields.hpp"

namespace clash_social {

/// Has room for two squares' cultures. What the shares leave of 1 is the untracked remainder.
class Mix {
public:
  struct Part {
    Culture culture;
    double share = 0;
  };

  Part* begin() { return parts_.data(); }
  Part* end() { return parts_.data() + size_; }
  const Part* begin() const { return parts_.data(); }
  const Part* end() const { return parts_.data() + size_; }
  int size() const { return size_; }
  Part& operator[](int place) { return parts_[place]; }

  double tracked() const {
    double total = 0;
    for (const Part& part : *this) total += part.share;
    return total;
  }

  void add(Culture culture, double share) {
    if (!culture || share <= 0) return;
    for (Part& part : *this) {
      if (part.culture != culture) continue;
      part.share += share;
      return;
    }
    parts_[size_++] = {culture, share};
  }

  void scale(double factor) {
    for (Part& part : *this) part.share *= factor;
  }

  /// The largest first; equals stay in their order.
  void sort() {
    for (int next = 1; next < size_; ++next)
      for (int place = next; place > 0 && parts_[place].share > parts_[place - 1].share; --place)
        std::swap(parts_[place], parts_[place - 1]);
  }

private:
  std::array<Part, 6> parts_{};
  int size_ = 0;
};

struct Mixes {
  Setup setup;
  Tracked<Owns<square::cultures>> cultures{setup};
  Tracked<Owns<square::culture_shares>> shares{setup};

  bool is_pure(Square square) const {
    return cultures.read(square)[0] && shares.read(square) == std::array<double, 3>{1, 0, 0};
  }

  /// Whether it is as `put` leaves it: different cultures, the largest first, and no more than all the people.
  bool is_tidy(Square square) const {
    const auto& [first, second, third] = cultures.read(square);
    const auto& [most, fewer, fewest] = shares.read(square);
    return first && most > 0 && most >= fewer && fewer >= fewest && most + fewer + fewest <= 1 &&
           static_cast<bool>(second) == (fewer > 0) && static_cast<bool>(third) == (fewest > 0) && first != second &&
           first != third && (!third || second != third);
  }

  /// Makes sense of whatever an edit has left: a culture twice, or shares above 1 in all.
  Mix of(Square square) const {
    Mix mix;
    for (int place = 0; place < 3; ++place) mix.add(cultures.read(square)[place], shares.read(square)[place]);
    if (const double total = mix.tracked(); total > 1) mix.scale(1 / total);
    return mix;
  }

  /// A fourth culture falls into the remainder.
  void put(Square square, Mix mix) const {
    mix.sort();
    for (int place = 0; place < 3; ++place) {
      const bool present = place < mix.size() && mix[place].share > 0;
      cultures[square][place] = present ? mix[place].culture : Culture{};
      shares[square][place] = present ? std::min(1.0, mix[place].share) : 0;
    }
  }

  void fill(Square square, Culture culture) const {
    Mix mix;
    mix.add(culture, 1);
    put(square, mix);
  }
};

} // namespace clash_social
