#include "base/json.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace clashlab {

using Document = nlohmann::ordered_json;

namespace {

Document taken(const std::shared_ptr<Document>& value) {
  if (value.use_count() == 1) return std::move(*value);
  return *value;
}

/// The keys are constant, so a vector of members that grew by itself would copy every value in depth.
void make_room(Document::object_t& members) {
  if (members.size() < members.capacity()) return;
  Document::object_t roomier;
  roomier.reserve(2 * members.size() + 2);
  for (auto& [key, value] : members) roomier.emplace_back(key, std::move(value));
  members.swap(roomier);
}

} // namespace

Json::Json() : value_{std::make_shared<Document>()} {}
Json::Json(bool flag) : Json{} { *value_ = flag; }
Json::Json(std::int64_t whole) : Json{} { *value_ = whole; }
Json::Json(std::string_view text) : Json{} { *value_ = std::string{text}; }
Json::Json(const std::string& text) : Json{std::string_view{text}} {}
Json::Json(const char* text) : Json{std::string_view{text}} {}
Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json::Json(double number) : Json{} {
  if (number == std::floor(number) && std::abs(number) < 0x1p53) {
    *value_ = static_cast<std::int64_t>(number);
  } else if (std::isfinite(number)) {
    *value_ = number;
  }
}

Json Json::decimal(double number) {
  Json made;
  *made.value_ = number;
  return made;
}

Json Json::array() {
  Json made;
  *made.value_ = Document::array();
  return made;
}

Json Json::object() { return object({}); }

Json Json::object(std::initializer_list<Member> members) {
  Json made;
  *made.value_ = Document::object();
  made.value_->get_ref<Document::object_t&>().reserve(members.size());
  for (const auto& [key, value] : members) (*made.value_)[std::string{key}] = taken(value.value_);
  return made;
}

Json& Json::set(std::string_view key, Json value) {
  if (value_->is_object()) make_room(value_->get_ref<Document::object_t&>());
  (*value_)[std::string{key}] = taken(std::exchange(value.value_, {}));
  return *this;
}

Json& Json::add(Json item) {
  value_->push_back(taken(std::exchange(item.value_, {})));
  return *this;
}

std::string Json::pretty() const { return value_->dump(2, ' ', false, Document::error_handler_t::replace) + "\n"; }
std::string Json::compact() const { return value_->dump(-1, ' ', false, Document::error_handler_t::replace); }

// By way of JSON, so that every kind of output mends a text alike. It escapes only ASCII, which is so kept from it.
std::string well_formed(std::string_view text) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  std::string mended;
  while (true) {
    const auto* const first = std::find_if_not(text.begin(), text.end(), is_ascii);
    const auto* const end = std::find_if(first, text.end(), is_ascii);
    mended.append(text.begin(), first);
    if (first == end) return mended;
    const std::string quoted = Json{std::string_view{first, end}}.compact();
    mended.append(quoted, 1, quoted.size() - 2);
    text = {end, text.end()};
  }
}

} // namespace clashlab
