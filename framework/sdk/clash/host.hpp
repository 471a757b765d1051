// The library's line to the host, and how failures cross it.
#pragma once

#include <exception>
#include <stdexcept>

#include <clash/abi.h>
#include <clash/inline.hpp>

namespace clash {

/// Throw this for a fault in what the user wrote, with a message that begins FILE:LINE:.
/// The program then exits with status 2. Any other exception counts as the model's own failure.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

namespace detail {

/// The same constant table for every game in the process, so it is no hidden state.
inline const clash_host* host = nullptr;

/// Unwinds the model after the host has noted why it refused a call.
struct Refused {};
[[noreturn]] CLASH_INLINE void throw_refused();

template <class T> T* granted(T* answer) {
  if (answer == nullptr) throw_refused();
  return answer;
}

inline std::int32_t granted(std::int32_t answer) {
  if (answer == CLASH_REFUSED) throw_refused();
  return answer;
}

/// Tells the host of the one that has been caught, and gives the status for it.
CLASH_INLINE std::int32_t report_exception(clash_slot* slot) noexcept;

/// No exception may cross the C boundary.
template <class Work> std::int32_t guarded(clash_slot* slot, const Work& work) noexcept {
  try {
    work();
    return CLASH_OK;
  } catch (...) {
    return report_exception(slot);
  }
}

} // namespace detail
} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/host.hpp>
#endif
