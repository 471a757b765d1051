#pragma once

#include <clash/host.hpp>

namespace clash::detail {

CLASH_INLINE void throw_refused() { throw Refused{}; }

CLASH_INLINE std::int32_t report_exception(clash_slot* slot) noexcept {
  try {
    throw;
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

} // namespace clash::detail
