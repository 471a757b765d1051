// Walks in progress. A walk is planned whole when it begins, and kept as one row for each tile.
#pragma once

#include "common/fields.hpp"

namespace caesar3 {

struct Footstep : clash::Row<Footstep> {
  using Row::Row;
  static constexpr clash::Table table{"footstep", "A tile that a walker has yet to enter"};
};

namespace footstep {
inline constexpr clash::Field<Footstep, Walker> walker{"walker", "What sort of walker it is"};
inline constexpr clash::Field<Footstep, clash::Square> square{"square", "The tile"};
inline constexpr clash::Field<Footstep, int> day{"day", "When it gets there", {.range = clash::not_negative}};
inline constexpr clash::Field<Footstep, Structure> sender{
    "sender", "The building that it came from", {.on_remove = clash::OnRemove::go_too}};
} // namespace footstep

/// Whether houses gain anything when this walker passes.
constexpr bool serves_houses(Walker walker) {
  return walker != Walker::labor_seeker && walker != Walker::missionary && walker != Walker::patrician;
}

/// The walker with which a building serves houses, if it has one.
constexpr std::optional<Walker> service_of(Type type) {
  const auto sends = employer(type);
  return sends && serves_houses(sends->walker) ? std::optional{sends->walker} : std::nullopt;
}

} // namespace caesar3
