#include "serve/form.hpp"

#include <charconv>
#include <cstring>

#include <fmt/core.h>

namespace clashlab::serve {
namespace {

/// A NUL is left as it was written, since it would cut a path short.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    if (is_escape && byte != 0) {
      plain += static_cast<char>(byte);
      at += 2;
    } else {
      plain += text[at] == '+' || text[at] == '\0' ? ' ' : text[at];
    }
  }
  return plain;
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const unsigned char byte : text)
    safe += byte > 127 || (byte > 32 && std::strchr("%&+=", byte) == nullptr) ? std::string(1, static_cast<char>(byte))
                                                                              : fmt::format("%{:02x}", byte);
  return safe;
}

} // namespace

Form::Form(std::string_view encoded) {
  for (const std::string& entry : split(encoded, '&')) {
    const std::size_t equals = entry.find('=');
    add(unescaped(entry.substr(0, equals)), equals == std::string::npos ? "" : unescaped(entry.substr(equals + 1)));
  }
}

Form& Form::add(std::string key, std::string value) {
  entries_.emplace_back(std::move(key), std::move(value));
  return *this;
}

std::string Form::encoded() const {
  Names entries;
  for (const auto& [key, value] : entries_) entries.push_back(escaped(key) + "=" + escaped(value));
  return joined(entries, "&");
}

Names Form::all(std::string_view key) const {
  Names values;
  for (const auto& [each, value] : entries_)
    if (each == key) values.push_back(value);
  return values;
}

std::string Form::text(std::string_view key) const {
  const Names values = all(key);
  return values.empty() ? "" : values.front();
}

int Form::whole(std::string_view key, int min, int max) const { return whole_in(text(key), key, min, max); }

} // namespace clashlab::serve
