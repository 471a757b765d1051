// The likely causes of errors that Lua itself raises, and tells only by their symptoms.
#pragma once

#include <string>
#include <string_view>

namespace clashlab::lua {

/// Lua names only the first byte of a sign that a word processor put in. Any other message stays as it is.
std::string with_sign_named(const std::string& syntax_error, std::string_view source);
/// "; " and what to write instead, or "".
std::string remedy_for(std::string_view message);

} // namespace clashlab::lua
