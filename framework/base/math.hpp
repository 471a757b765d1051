// SLEEF's "cinz" functions, which give the same bits on every CPU and at every vector width.
#pragma once

#include <cstdint>

namespace clashlab::math {

double exp(double x);
double log(double x);
double log2(double x);
double log10(double x);
double pow(double x, double y);
double sin(double x);
double cos(double x);
double atan2(double y, double x);

/// In place, on the widest vectors that the CPU has. CLASHLAB_LANES=1, 2 or 4 narrows them.
void exp_all(double* values, std::uint64_t count);
void log_all(double* values, std::uint64_t count);

} // namespace clashlab::math
