// The limits that docs/empire-host.md states.
#pragma once

#include <chrono>

namespace clashlab::dialin {

inline constexpr std::size_t longest_line = 512;
inline constexpr std::size_t longest_telegram = 2000;
inline constexpr std::size_t longest_name = 31;
inline constexpr std::size_t shortest_password = 6;

inline constexpr std::size_t most_calls = 128;
inline constexpr std::chrono::seconds time_to_log_in{120};
inline constexpr int tries_a_call = 3;
inline constexpr int wrong_passwords_a_minute = 10; ///< from one address, for one account
inline constexpr double lines_a_second = 20;
inline constexpr double lines_at_once = 100;

inline constexpr int most_orders_a_turn = 500;
inline constexpr int most_changes_a_turn = 2000; ///< by one country to the journal, which every save carries
inline constexpr int most_telegrams_a_turn = 100;
inline constexpr int most_unread_telegrams = 50; ///< from one country to another
inline constexpr int kept_letters = 100;         ///< of reports, and of telegrams that were read
inline constexpr int most_turns_at_once = 1000;

} // namespace clashlab::dialin
