// The standard data model, and the contract of each standard slot. See docs/data-model.md.
#pragma once

#include <span>
#include <vector>

#include <clash/inline.hpp>
#include <clash/model/economy.hpp>
#include <clash/model/government.hpp>
#include <clash/model/land.hpp>
#include <clash/model/military.hpp>
#include <clash/model/news.hpp>
#include <clash/model/population.hpp>
#include <clash/model/realm.hpp>
#include <clash/model/religion.hpp>
#include <clash/model/research.hpp>
#include <clash/model/ruler.hpp>
#include <clash/model/social.hpp>
#include <clash/model/trade.hpp>

namespace clash {

using FieldList = std::span<const clash_field_spec* const>;

inline constexpr std::array<FieldList, 12> standard_fields{
    realm_fields,      land_fields,     news_fields,   ruler_fields,      economy_fields,  trade_fields,
    population_fields, religion_fields, social_fields, government_fields, research_fields, military_fields};

/// What any model in a slot must do, so that it runs beside any model of every other slot. It may
/// write more of its slot's standard fields; those that it leaves keep their neutral defaults.
struct Contract {
  const char* slot;
  std::vector<const clash_field_spec*> supplies; ///< it owns or changes each of these
  std::vector<const clash_field_spec*> obeys;    ///< it reads each of these
};

std::vector<Contract> contracts();

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/data_model.hpp>
#endif
