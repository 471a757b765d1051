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
  /// 0 if it was read in this process. One that came in a save may name no library, and only the
  /// files that the save holds under this number; a game that is resumed twice may hold two editions.
  int edition = 0;
};

/// Where the user wrote something.
struct Place {
  std::shared_ptr<const Source> source;
  int line = 0;

  /// For words that are in no file; their paths start from the working folder.
  static Place named(std::string name) {
    return {std::make_shared<Source>(Source{std::move(name), std::filesystem::current_path()})};
  }

  std::string text() const { return !source ? "" : line > 0 ? fmt::format("{}:{}", source->name, line) : source->name; }
  Place below(int lines) const { return {source, line > 0 ? line + lines : 0}; }
  int edition() const { return source ? source->edition : 0; }
  bool from_save() const { return edition() != 0; }
};

class Error : public std::runtime_error {
public:
  Error(Status status, const std::string& message, bool placed = false)
      : std::runtime_error{message}, status_{status}, placed_{placed} {}

  Status status() const { return status_; }
  bool placed() const { return placed_; }

  /// The same error with its place in front, unless it has one.
  Error at(const std::string& where) const {
    return placed_ || where.empty() ? *this : Error{status_, where + ": " + what(), true};
  }
  Error at(const Place& place) const { return at(place.text()); }
  Error with(const std::string& more) const { return {status_, what() + more, placed_}; }

private:
  Status status_;
  bool placed_;
};

template <class... Args> Error bad_input(fmt::format_string<Args...> format, Args&&... args) {
  return {Status::bad_input, fmt::format(format, std::forward<Args>(args)...)};
}

template <class... Args> Error bad_input(const Place& place, fmt::format_string<Args...> format, Args&&... args) {
  return bad_input(format, std::forward<Args>(args)...).at(place);
}

template <class... Args> Error model_failed(fmt::format_string<Args...> format, Args&&... args) {
  return {Status::model_failed, fmt::format(format, std::forward<Args>(args)...)};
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
