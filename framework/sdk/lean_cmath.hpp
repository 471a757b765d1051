// Comes first in each precompiled header, and leaves Bessel's functions and their kin out of libstdc++'s <cmath>.
// Precompiled or not, every file would instantiate them all.
#pragma once

#define _GLIBCXX_BITS_SPECFUN_H
