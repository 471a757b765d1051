// What stands behind the C interface: the session's handle, and the boundary that no exception crosses.
#pragma once

#include <atomic>

#include <clash/session.h>

#include "console/sitting.hpp"

namespace clashlab::api {

/// Keeps what one call hands out.
class Results {
public:
  template <class T> const T& keep(T value) {
    const auto kept = std::make_shared<const T>(std::move(value));
    all_.push_back(kept);
    return *kept;
  }
  const char* text(std::string value) { return keep(std::move(value)).c_str(); }
  /// With a null at the end.
  const char* const* texts(Names values);

private:
  std::vector<std::shared_ptr<const void>> all_;
};

/// Does the work with the usual rounding and locale, whatever the caller has set, and turns what it throws into a
/// value.
clash_error* guarded(const std::function<void()>& work) noexcept;
/// The same, on a session whose last results are let go afterwards: they may be this call's arguments.
clash_error* guarded(clash_session* session, const std::function<void(Sitting&, Results&)>& work) noexcept;

/// Bad input if it is null.
template <class T> T& given(T* pointer, const char* name) {
  if (pointer == nullptr) throw bad_input("`{}` is NULL", name);
  return *pointer;
}
inline std::string given_text(const char* text, const char* name) { return &given(text, name); }

/// "civ.tech.farming" is the table "civ" and the field "tech.farming".
inline std::pair<std::string, std::string> split_field_name(const std::string& field) {
  const std::size_t dot = field.find('.');
  if (dot == std::string::npos) throw bad_input("'{}' must be TABLE.FIELD", field);
  return {field.substr(0, dot), field.substr(dot + 1)};
}

} // namespace clashlab::api

struct clash_session {
  mutable clashlab::Sitting sitting;
  clashlab::api::Results results = {};
  std::atomic<bool> interrupted = false;
};
