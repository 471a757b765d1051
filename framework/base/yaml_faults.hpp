// What is wrong with a YAML file, in words that say what to type.
#pragma once

#include "base/error.hpp"

namespace YAML {
class Exception;
}

namespace clashlab::yaml {

inline constexpr std::size_t deepest_nesting = 64;

/// What the parser would misread, or choke on before it gives its first event.
void refuse_bad_layout(std::string_view source, const Place& start);

Error unknown_tag(std::string_view tag, const Place& place);

/// All is well above `sound_line`, where the last value that the parser gave began. Lines count from 0.
Error explained(const YAML::Exception& error, std::string_view source, int sound_line, const Place& start);

} // namespace clashlab::yaml
