// KEY=VALUE&KEY=VALUE, as in a URL. The page's requests are written so, and so is a job for the server.
#pragma once

#include "base/text.hpp"

namespace clashlab::serve {

class Form {
public:
  Form() = default;
  explicit Form(std::string_view encoded);

  Form& add(std::string key, std::string value);
  std::string encoded() const;

  bool has(std::string_view key) const { return !all(key).empty(); }
  Names all(std::string_view key) const;
  /// "" if it is not there.
  std::string text(std::string_view key) const;
  /// One that is missing, or out of range, is bad input.
  int whole(std::string_view key, int min = 0, int max = INT32_MAX) const;

private:
  std::vector<std::pair<std::string, std::string>> entries_;
};

} // namespace clashlab::serve
