// The library's line to the host, and how failures cross it.
#pragma once

#include <exception>
#include <stdexcept>

#include <clash/abi.h>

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

template <class T> T* granted(T* answer) {
  if (answer == nullptr) throw Refused{};
  return answer;
}

inline std::int32_t granted(std::int32_t answer) {
  if (answer == CLASH_REFUSED) throw Refused{};
  return answer;
}

/// No exception may cross the C boundary.
template <class Work> std::int32_t guarded(clash_slot* slot, const Work& work) noexcept {
  try {
    work();
    return CLASH_OK;
  } catch (const Refused&) {
    return CLASH_FAILED;
  } catch (const BadInput& error) {
    host->fail(slot, error.what());
    return CLASH_BAD_INPUT;
  } catch (const std::exception& error) {
    host->fail(slot, error.what());
  } catch (...) {
    host->fail(slot, "it threw something that is not a std::exception");
  }
  return CLASH_FAILED;
}

} // namespace detail
} // namespace clash
