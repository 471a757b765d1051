// A model's parameters: what it declares, matched with what the scenario gives.
#pragma once

#include <deque>

#include "base/kept_files.hpp"
#include "world/spec.hpp"

namespace clashlab {

struct Param {
  std::string name;
  std::string doc;
  std::string group;
  int type = CLASH_PARAM_NUMBER;
  Names was;
  Names choices;
  std::optional<std::string> initial; ///< as one would write it
  double min = -infinity;
  double max = infinity;
  bool per_civ = false;
  bool required = false;

  Node value;                   ///< checked; the default if none was given
  std::vector<Node> exceptions; ///< of a per-civ parameter, keyed by civ

  static Param from(const clash_param_spec& given);

  bool is_number() const { return type == CLASH_PARAM_NUMBER || type == CLASH_PARAM_WHOLE; }
  bool names_file() const { return (type == CLASH_PARAM_PATH || type == CLASH_PARAM_DATA) && value.is_scalar(); }
  /// "0..1", "true, false", "a path".
  std::string range() const;
};

class Params {
public:
  /// `home` is the model's own folder, where the files that defaults name are.
  Params(std::string slot, Node given, Place use, bool lenient)
      : slot_{std::move(slot)}, given_{std::move(given)}, use_{std::move(use)}, lenient_{lenient} {}

  bool lenient() const { return lenient_; }

  Place home;

  /// A value that is wrong is bad input.
  const Param& declare(Param param);
  /// So is a key that the model did not declare.
  void refuse_unknown(const std::string& model) const;

  const std::deque<Param>& all() const { return declared_; }
  const Param* find(std::string_view name) const;

private:
  Node checked(const Param& param, Node value) const;
  Node default_of(const Param& param) const;

  std::string slot_;
  Node given_;
  Place use_;
  bool lenient_;
  std::deque<Param> declared_;
};

} // namespace clashlab
