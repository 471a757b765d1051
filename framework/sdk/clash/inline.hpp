// A plugin needs nothing but these headers, so each takes the bodies of its longer functions from bodies/.
// A build of many plugins can compile those once: it defines CLASH_COMPILED_SDK, and links sdk/bodies.cpp.
#pragma once

#ifdef CLASH_COMPILED_SDK
#define CLASH_INLINE
#else
#define CLASH_INLINE inline
#endif
