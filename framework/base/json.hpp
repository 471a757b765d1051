// A JSON document to print. It keeps nlohmann's heavy header out of every file but one.
#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace clashlab {

class Json {
public:
  struct Member;

  Json();
  Json(bool flag);
  /// NaN and infinity become null.
  Json(double number);
  Json(std::int64_t whole);
  template <std::integral T> Json(T whole) : Json{static_cast<std::int64_t>(whole)} {}
  Json(std::string_view text);
  Json(const std::string& text);
  Json(const char* text);
  template <class T> Json(const std::vector<T>& items) : Json{array()} {
    for (const T& item : items) add(item);
  }
  Json(const Json&);
  Json(Json&&) noexcept;
  Json& operator=(const Json&);
  Json& operator=(Json&&) noexcept;
  ~Json();

  /// Keeps its decimal point even if it is whole: 1.0.
  static Json decimal(double number);
  static Json array();
  static Json object(std::initializer_list<Member> members);
  static Json object();

  /// Copies share their value, as in JavaScript; what is put in is copied, unless nothing else shares it.
  Json& set(std::string_view key, Json value);
  Json& add(Json item);

  std::string pretty() const;
  std::string compact() const;

private:
  std::shared_ptr<nlohmann::ordered_json> value_;
};

struct Json::Member {
  std::string_view key;
  Json value;
};

} // namespace clashlab
