#include <algorithm>

#include <yaml-cpp/emitter.h>

#include "base/node.hpp"

namespace clashlab {
namespace {

bool fits_a_line(const Node& node) {
  std::size_t length = 0;
  for (const Node& item : node.items) {
    if (!item.items.empty() || item.text.find_first_of("\n ") != std::string::npos) return false;
    length += item.key.size() + item.text.size() + 4;
  }
  return length < 80;
}

/// The emitter would leave these bare, where the reader takes them for something else.
bool needs_escapes(std::string_view text) {
  return printable(text) != text || text.find("\u00a0") != std::string_view::npos ||
         text.find("\ufeff") != std::string_view::npos;
}

void emit_text(YAML::Emitter& out, const std::string& text, bool quoted = false) {
  if (quoted || needs_escapes(text)) out << YAML::DoubleQuoted;
  out << text;
}

/// The emitter's block keeps exactly one final line end, and cannot begin with a blank.
bool suits_a_block(std::string_view text) {
  return text.ends_with('\n') && !text.ends_with("\n\n") && text.find_first_of(" \t\n") != 0 && !needs_escapes(text);
}

void emit(YAML::Emitter& out, const Node& node, bool flow, bool top) {
  if (!node) {
    out << YAML::Null;
  } else if (node.is_scalar() && !flow && suits_a_block(node.text)) {
    out << YAML::Literal << node.text.substr(0, node.text.size() - 1);
  } else if (node.is_scalar()) {
    emit_text(out, node.text, node.quoted);
  } else {
    flow = flow || (!top && fits_a_line(node));
    out << (flow ? YAML::Flow : YAML::Block) << (node.is_map() ? YAML::BeginMap : YAML::BeginSeq);
    for (const Node& item : node.items) {
      if (node.is_map()) emit_text(out, item.key);
      emit(out, item, flow, false);
    }
    out << (node.is_map() ? YAML::EndMap : YAML::EndSeq);
  }
}

std::string emitted(const Node& node, bool flow) {
  YAML::Emitter out;
  emit(out, node, flow, true);
  return out.c_str();
}

} // namespace

std::string to_yaml(const Node& node) { return emitted(node, false) + "\n"; }
std::string to_flow_yaml(const Node& node) { return emitted(node, true); }

} // namespace clashlab
