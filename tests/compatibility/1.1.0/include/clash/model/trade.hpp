// What the `trade` slot supplies. Merchants buy from this turn's output and pay province.cash;
// the economy takes exports from its next market and adds imports to it.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace merchant {
inline constexpr Field<Merchant, Province> home{"home", "Where he lives and sells", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Merchant, Province> source{"source", "Where he buys", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Merchant, Good> good{"good", "What he carries"};
inline constexpr Field<Merchant, double> cargo{"cargo", "How much he bought this turn", {.range = not_negative}};
inline constexpr Field<Merchant, double> cash{"cash", "What he holds", {.unit = "cash", .range = not_negative}};
} // namespace merchant

namespace province {
inline constexpr Field<Province, Per<Good>> imports{
    "imports", "What merchants bring to its market", {.range = not_negative}};
inline constexpr Field<Province, Per<Good>> exports{
    "exports", "What merchants take from its market", {.range = not_negative}};
inline constexpr Field<Province, List<Merchant>> merchants{"merchants", "The merchants who live here",
                                                           inverse(merchant::home)};
inline constexpr Field<Province, double> crime{
    "crime", "Share of cargo that is stolen", {.range = zero_to_one, .shares = Shares::add}};
} // namespace province

inline constexpr auto trade_fields =
    fields_of(merchant::home, merchant::source, merchant::good, merchant::cargo, merchant::cash, province::imports,
              province::exports, province::merchants, province::crime);

} // namespace clash
