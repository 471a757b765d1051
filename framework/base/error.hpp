// Failures, by the exit status that they lead to.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace clashlab {

enum class Status { done = 0, check_failed = 1, bad_input = 2, model_failed = 3, interrupted = 130 };

/// A file, or something like one: a flag, or the console.
struct Source {
  std::string name;
  std::filesystem::path folder; ///< where the paths written in it start from
  /// Which contents of a file it means by a path. 0 is what this process read first, and each reloading
  /// counts down from there. Above 0 it came in a save: it may then name no library, and only the files
  /// that the save holds under that number.
  int edition = 0;
};

/// Where the user wrote something.
struct Place {
  std::shared_ptr<const Source> source;
  int line = 0;

  /// For words that are in no file; their paths start from the working folder.
  static Place named(std::string name);

  std::string text() const;
  Place below(int lines) const { return {source, line > 0 ? line + lines : 0}; }
  int edition() const { return source ? source->edition : 0; }
  Place in_edition(int other) const;
  bool from_save() const { return edition() > 0; }
};

class Error : public std::runtime_error {
public:
  /// What some callers treat apart, so that none need read the message.
  enum class Cause { other, out_of_memory, locked };

  Error(Status status, const std::string& message, bool placed = false, Cause cause = Cause::other);
  Error(const Error&) = default;
  Error& operator=(const Error&) = default;
  ~Error() override;
  /// For `bad_input` and `model_failed`, which so make little code at each of their many calls.
  static Error formatted(Status status, const Place* place, fmt::string_view format, fmt::format_args values);

  Status status() const { return status_; }
  Cause cause() const { return cause_; }
  bool placed() const { return placed_; }

  /// The same error with its place in front, unless it has one.
  Error at(const std::string& where) const;
  Error at(const Place& place) const;
  Error with(const std::string& more) const;
  /// For a reader who is at `here`, and needs no telling of that.
  std::string seen_from(const Place& here) const;

private:
  Status status_;
  Cause cause_;
  bool placed_;
  std::size_t place_length_ = 0;
};

template <class... Args> Error bad_input(fmt::format_string<Args...> format, const Args&... args) {
  return Error::formatted(Status::bad_input, nullptr, format, fmt::make_format_args(args...));
}

template <class... Args> Error bad_input(const Place& place, fmt::format_string<Args...> format, const Args&... args) {
  return Error::formatted(Status::bad_input, &place, format, fmt::make_format_args(args...));
}

template <class... Args> Error model_failed(fmt::format_string<Args...> format, const Args&... args) {
  return Error::formatted(Status::model_failed, nullptr, format, fmt::make_format_args(args...));
}

/// Does the work, and puts `place` in front of any error that has none.
template <class Where, class Work> decltype(auto) at_place(const Where& place, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.at(place);
  }
}

} // namespace clashlab
