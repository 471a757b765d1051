// Parameters and files as a plugin sees them. They last as long as its model.
#pragma once

#include "base/documents.hpp"
#include "host/slot.hpp"

namespace clashlab {

class AbiValues {
public:
  const clash_value* value(const Node& node, const std::vector<Node>& items);
  const clash_value* yaml(Slot& slot, const Node& path);
  const clash_file* file(Slot& slot, const Node& path, bool as_text);

  static const Node& node(const clash_value* handle) { return *static_cast<const Value*>(handle)->node; }

private:
  struct Value : clash_value {
    const Node* node = nullptr;
    std::string place;
    std::vector<const clash_value*> children;
  };
  struct File : clash_file {
    std::string path;
    std::string text;
  };

  std::deque<Value> values_;
  std::vector<std::shared_ptr<const Node>> documents_;
  std::deque<File> files_;
};

} // namespace clashlab
