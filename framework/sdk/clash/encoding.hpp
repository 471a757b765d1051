// Text files as people save them. The host applies this to what models read; tools call it themselves.
#pragma once

#include <string>
#include <string_view>

#include <clash/inline.hpp>

namespace clash {
namespace detail {
CLASH_INLINE bool is_utf8(std::string_view bytes);
} // namespace detail

/// UTF-8, UTF-16 or else Windows-1252, as UTF-8 with no byte-order mark and "\n" for every line end.
CLASH_INLINE std::string decoded(std::string_view bytes);

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/encoding.hpp>
#endif
