#include "base/error.hpp"

namespace clashlab {

Place Place::named(std::string name) {
  return {std::make_shared<Source>(Source{std::move(name), std::filesystem::current_path()})};
}

std::string Place::text() const {
  if (!source) return "";
  return line > 0 ? fmt::format("{}:{}", source->name, line) : source->name;
}

Place Place::in_edition(int other) const {
  Source moved = source ? *source : Source{"", std::filesystem::current_path()};
  moved.edition = other;
  return {std::make_shared<Source>(std::move(moved)), line};
}

Error::Error(Status status, const std::string& message, bool placed, Cause cause)
    : std::runtime_error{message}, status_{status}, cause_{cause}, placed_{placed} {}

Error::~Error() = default;

Error Error::formatted(Status status, const Place* place, fmt::string_view format, fmt::format_args values) {
  const Error error{status, fmt::vformat(format, values)};
  return place != nullptr ? error.at(*place) : error;
}

Error Error::at(const std::string& where) const {
  if (placed_ || where.empty()) return *this;
  Error moved{status_, where + ": " + what(), true, cause_};
  moved.place_length_ = where.size();
  return moved;
}

Error Error::at(const Place& place) const { return at(place.text()); }

Error Error::with(const std::string& more) const {
  Error longer{status_, what() + more, placed_, cause_};
  longer.place_length_ = place_length_;
  return longer;
}

std::string Error::seen_from(const Place& here) const {
  const std::string_view all = what();
  const bool is_here = place_length_ > 0 && all.substr(0, place_length_) == here.text();
  return std::string{is_here ? all.substr(place_length_ + 2) : all};
}

} // namespace clashlab
