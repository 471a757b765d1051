#include "base/node.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clashlab {
namespace {

Node node_of(Node::Kind kind, Place place) {
  Node node;
  node.kind = kind;
  node.place = std::move(place);
  return node;
}

std::string subject(const Node& node) { return node.key.empty() ? "this" : node.key; }

} // namespace

Node::Node() = default;
Node::Node(const Node&) = default;
Node::Node(Node&&) noexcept = default;
Node& Node::operator=(const Node&) = default;
Node& Node::operator=(Node&&) noexcept = default;
Node::~Node() = default;

Node Node::scalar(std::string text, Place place) {
  Node node = node_of(Kind::scalar, std::move(place));
  node.text = std::move(text);
  return node;
}

Node Node::list(Place place) { return node_of(Kind::list, std::move(place)); }
Node Node::map(Place place) { return node_of(Kind::map, std::move(place)); }

std::optional<double> Node::plain_number() const {
  if (quoted) return std::nullopt;
  const std::string_view unsigned_text = std::string_view{text}.substr(text.find_first_of("+-") == 0 ? 1 : 0);
  if (unsigned_text == ".inf" || unsigned_text == ".Inf" || unsigned_text == ".INF")
    return text[0] == '-' ? -HUGE_VAL : HUGE_VAL;
  return parse_number(text);
}

std::optional<bool> Node::plain_flag() const {
  if (!quoted && (text == "true" || text == "True" || text == "TRUE")) return true;
  if (!quoted && (text == "false" || text == "False" || text == "FALSE")) return false;
  return std::nullopt;
}

const Node* Node::find(std::string_view name) const {
  if (!is_map()) return nullptr;
  const auto found = std::find_if(items.begin(), items.end(), [&](const Node& item) { return item.key == name; });
  return found == items.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) { return const_cast<Node*>(std::as_const(*this).find(name)); }

const Node& Node::operator[](std::string_view name) const {
  static const Node nothing;
  const Node* found = find(name);
  return found != nullptr ? *found : nothing;
}

Node& Node::set(std::string name, Node value) {
  kind = Kind::map;
  value.key = std::move(name);
  if (Node* found = find(value.key)) return *found = std::move(value);
  return items.emplace_back(std::move(value));
}

Node& Node::add(Node item) {
  kind = Kind::list;
  item.key.clear();
  return items.emplace_back(std::move(item));
}

void Node::erase(std::string_view name) {
  std::erase_if(items, [&](const Node& item) { return item.key == name; });
}

bool Node::same(const Node& other) const {
  const auto same_item = [](const Node& a, const Node& b) { return a.key == b.key && a.same(b); };
  return kind == other.kind && text == other.text && quoted == other.quoted &&
         std::equal(items.begin(), items.end(), other.items.begin(), other.items.end(), same_item);
}

const std::string& Node::as_text() const {
  if (kind == Kind::nothing) throw bad_input(place, "{} has no value", subject(*this));
  if (!is_scalar())
    throw bad_input(place, "{} must be a single value, not a {}", subject(*this), is_map() ? "map" : "list");
  return text;
}

double Node::as_number(double min, double max) const {
  return at_place(place, [&] { return number_in(as_text(), subject(*this), min, max); });
}

int Node::as_whole(double min, double max) const {
  return at_place(place, [&] { return whole_in(as_text(), subject(*this), min, max); });
}

std::uint64_t Node::as_seed() const {
  return at_place(place, [&] { return seed_in(as_text()); });
}

const std::vector<Node>& Node::as_list() const {
  if (*this && !is_list()) throw bad_input(place, "{} must be a list, with - before each entry", subject(*this));
  return items;
}

const std::vector<Node>& Node::as_map() const {
  if (*this && !is_map())
    throw bad_input(place, "{} must be a map of 'key: value', with a space after the colon", subject(*this));
  return items;
}

Names Node::as_names() const {
  if (is_scalar()) return {text};
  Names names;
  for (const Node& item : as_list()) names.push_back(item.as_text());
  return names;
}

void Node::allow(const Names& keys) const {
  for (const Node& item : as_map())
    if (!contains(keys, item.key))
      throw bad_input(item.place, "unknown key '{}'{}", item.key, suggestion(item.key, keys));
}

} // namespace clashlab
