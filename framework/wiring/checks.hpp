// Each sort of loose end.
#pragma once

#include "wiring/cast.hpp"
#include "wiring/loose_ends.hpp"

namespace clashlab::wiring {

void find_unwritten_fields(const Cast& cast, LooseEnds& ends);
void find_unshared_fields(const Cast& cast, LooseEnds& ends);
void find_redeclared_fields(const Cast& cast, LooseEnds& ends);
void find_loose_kinds(const Cast& cast, const Scenario& scenario, LooseEnds& ends);
void find_frozen_fields(const Cast& cast, const Scenario& scenario, LooseEnds& ends);
void find_misplaced_slots(const Cast& cast, const Node& models, LooseEnds& ends);
void find_stale_libraries(const Game& game, LooseEnds& ends);
void find_empty_files(const Game& game, LooseEnds& ends);
void find_vain_comparisons(const Game& game, LooseEnds& ends);

/// Whether it fills a standard slot, where it is to run beside any model of the others, or none.
bool has_contract(const Party& party);
/// Whether the scenario's metrics, score, expectations or script have this text.
bool speaks_of(const Scenario& scenario, const std::string& text);

} // namespace clashlab::wiring
