#include "base/math.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include <sleef.h>

#ifdef __x86_64__
// <sleef.h> declares the wide functions only to a file that is compiled for them throughout.
using Lanes4 = double __attribute__((vector_size(32)));
using Lanes8 = double __attribute__((vector_size(64)));
extern "C" {
__attribute__((target("avx"))) Lanes4 Sleef_cinz_expd4_u10avx(Lanes4);
__attribute__((target("avx"))) Lanes4 Sleef_cinz_logd4_u10avx(Lanes4);
__attribute__((target("avx512f"))) Lanes8 Sleef_cinz_expd8_u10avx512fnofma(Lanes8);
__attribute__((target("avx512f"))) Lanes8 Sleef_cinz_logd8_u10avx512fnofma(Lanes8);
}
#endif

namespace clashlab::math {
namespace {

using Batch = void (*)(double*, std::uint64_t);

template <double (*Function)(double)> void one_by_one(double* values, std::uint64_t count) {
  for (std::uint64_t at = 0; at < count; ++at) values[at] = Function(values[at]);
}

#ifdef __x86_64__
// A macro, since a template cannot take the instruction set as a parameter.
#define CLASHLAB_BATCH(name, instructions, Lanes, function)                                                            \
  __attribute__((target(instructions))) void name(double* values, std::uint64_t count) {                               \
    constexpr std::uint64_t width = sizeof(Lanes) / sizeof(double);                                                    \
    Lanes lanes{};                                                                                                     \
    for (; count >= width; count -= width, values += width) {                                                          \
      std::memcpy(&lanes, values, sizeof lanes);                                                                       \
      lanes = function(lanes);                                                                                         \
      std::memcpy(values, &lanes, sizeof lanes);                                                                       \
    }                                                                                                                  \
    if (count == 0) return;                                                                                            \
    for (std::uint64_t at = 0; at < width; ++at) lanes[at] = at < count ? values[at] : 1;                              \
    lanes = function(lanes);                                                                                           \
    for (std::uint64_t at = 0; at < count; ++at) values[at] = lanes[at];                                               \
  }
CLASHLAB_BATCH(exp_by_2, "sse2", __m128d, Sleef_cinz_expd2_u10sse2)
CLASHLAB_BATCH(log_by_2, "sse2", __m128d, Sleef_cinz_logd2_u10sse2)
CLASHLAB_BATCH(exp_by_4, "avx", Lanes4, Sleef_cinz_expd4_u10avx)
CLASHLAB_BATCH(log_by_4, "avx", Lanes4, Sleef_cinz_logd4_u10avx)
CLASHLAB_BATCH(exp_by_8, "avx512f", Lanes8, Sleef_cinz_expd8_u10avx512fnofma)
CLASHLAB_BATCH(log_by_8, "avx512f", Lanes8, Sleef_cinz_logd8_u10avx512fnofma)
#endif

struct Batches {
  Batch exp;
  Batch log;
};

Batches choose_batches() {
#ifdef __x86_64__
  const char* limit = std::getenv("CLASHLAB_LANES");
  const long lanes = limit != nullptr ? std::strtol(limit, nullptr, 10) : 8;
  if (lanes >= 8 && __builtin_cpu_supports("avx512f")) return {exp_by_8, log_by_8};
  if (lanes >= 4 && __builtin_cpu_supports("avx")) return {exp_by_4, log_by_4};
  if (lanes >= 2) return {exp_by_2, log_by_2};
#endif
  return {one_by_one<exp>, one_by_one<log>};
}

const Batches& batches() {
  static const Batches chosen = choose_batches();
  return chosen;
}

} // namespace

double exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log2(double x) { return Sleef_cinz_log2d1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }
double pow(double x, double y) { return Sleef_cinz_powd1_u10purec(x, y); }
double sin(double x) { return Sleef_cinz_sind1_u10purec(x); }
double cos(double x) { return Sleef_cinz_cosd1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }

void exp_all(double* values, std::uint64_t count) { batches().exp(values, count); }
void log_all(double* values, std::uint64_t count) { batches().log(values, count); }

} // namespace clashlab::math
