// A tree of YAML in which every value knows where it was written.
#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

namespace clashlab {

struct Node {
  enum class Kind : std::uint8_t { nothing, scalar, list, map };

  Kind kind = Kind::nothing;
  std::string key; ///< in the map that holds it
  std::string text;
  std::vector<Node> items;
  Place place;              ///< of its key, if it has one
  int text_offset = 0;      ///< lines from there to where the text begins
  bool before_hash = false; ///< a # cut the line short after it
  bool quoted = false;      ///< it is text, though it looks like a number or a flag
  std::string note = {};    ///< left by code that reshapes a tree; it is never written out or compared

  // Compiled once, and not in every unit.
  Node();
  Node(const Node&);
  Node(Node&&) noexcept;
  Node& operator=(const Node&);
  Node& operator=(Node&&) noexcept;
  ~Node();

  static Node scalar(std::string text, Place place = {});
  static Node list(Place place = {});
  static Node map(Place place = {});

  explicit operator bool() const { return kind != Kind::nothing; }
  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  /// What YAML takes it for where nobody has asked for a type, as in a model's data.
  std::optional<double> plain_number() const;
  std::optional<bool> plain_flag() const;
  Place text_place() const { return place.below(text_offset); }

  const Node* find(std::string_view name) const;
  Node* find(std::string_view name);
  /// Nothing, if there is no such key.
  const Node& operator[](std::string_view name) const;

  /// Replaces the value of a key in its place, or adds it at the end.
  Node& set(std::string name, Node value);
  Node& set(std::string name, std::string value) { return set(std::move(name), scalar(std::move(value), place)); }
  Node& add(Node item);
  void erase(std::string_view name);

  /// Equal in all but place.
  bool same(const Node& other) const;

  // These throw bad input at the node's place.
  const std::string& as_text() const;
  double as_number(double min, double max) const;
  int as_whole(double min, double max) const;
  std::uint64_t as_seed() const;
  const std::vector<Node>& as_list() const; ///< nothing counts as empty
  const std::vector<Node>& as_map() const;
  /// One scalar or a list of them.
  Names as_names() const;
  void allow(const Names& keys) const;
};

/// To add to a complaint about a value that is `before_hash`.
inline constexpr const char* hash_hint =
    " (in YAML, # starts a comment and cut this line short; quote the line, or use a | block)";

inline constexpr std::size_t most_yaml_bytes = 4 << 20;

/// One document. Keys are unique, and aliases and << are expanded.
Node parse_yaml(std::string_view text, const Place& start);
std::string to_yaml(const Node& node);
/// On one line.
std::string to_flow_yaml(const Node& node);

} // namespace clashlab
