#include "host/abi_values.hpp"

#include <cmath>

#include <clash/encoding.hpp>

namespace clashlab {

const clash_value* AbiValues::value(const Node& node, const std::vector<Node>& items) {
  Value& made = values_.emplace_back();
  made.node = &node;
  made.place = node.place.text();
  for (const Node& item : items) made.children.push_back(value(item, item.items));
  const auto flag = parse_flag(node.text);
  static_cast<clash_value&>(made) = {sizeof(clash_value),    static_cast<int>(node.kind),
                                     node.key.c_str(),       node.text.c_str(),
                                     made.place.c_str(),     parse_number(node.text).value_or(NAN),
                                     flag ? int{*flag} : -1, static_cast<int>(items.size()),
                                     made.children.data()};
  return &made;
}

const clash_value* AbiValues::yaml(Slot& slot, const Node& path) {
  const Node& root = *documents_.emplace_back(document_in(slot.open(path, most_yaml_bytes)));
  return value(root, root.items);
}

const clash_file* AbiValues::file(Slot& slot, const Node& path, bool as_text) {
  const Files::Opened opened = slot.open(path);
  File& made = files_.emplace_back();
  made.path = opened.start.source->name;
  if (as_text) made.text = clash::decoded(opened.bytes);
  const std::string& bytes = as_text ? made.text : opened.bytes; // the game keeps those
  static_cast<clash_file&>(made) = {sizeof(clash_file), made.path.c_str(), bytes.c_str(), bytes.size()};
  return &made;
}

} // namespace clashlab
