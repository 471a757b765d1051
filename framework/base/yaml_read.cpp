// YAML to Node. It listens to the parser's events, since yaml-cpp's own tree keeps duplicate keys,
// follows cyclic aliases and passes over a second document.
#include <map>
#include <set>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "base/node.hpp"
#include "base/yaml_faults.hpp"
#include "base/yaml_source.hpp"

namespace clashlab {
namespace {

using yaml::deepest_nesting;

constexpr std::size_t most_expanded_bytes = 64 << 20;
constexpr std::size_t longest_key = 250; // written with escapes, it stays within the 1024 letters that YAML allows

std::size_t weight_of(const Node& node, std::size_t depth) {
  if (depth > deepest_nesting) throw bad_input(node.place, "nesting is deeper than the limit of {}", deepest_nesting);
  std::size_t weight = sizeof(Node) + node.key.size() + node.text.size();
  for (const Node& item : node.items) weight += weight_of(item, depth + 1);
  return weight;
}

/// Unicode sets these aside, and the emitter would write another in their place.
bool holds_non_character(std::string_view text) {
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    const auto byte = [&](std::size_t ahead) { return static_cast<unsigned char>(text[at + ahead]); };
    if (byte(0) == 0xef && byte(1) == 0xb7 && byte(2) >= 0x90 && byte(2) <= 0xaf) return true; // U+FDD0 to U+FDEF
    const bool last_block = byte(0) == 0xef || (byte(0) & 0xcf) == 0x8f;
    if (last_block && byte(1) == 0xbf && byte(2) >= 0xbe && byte(2) <= 0xbf) return true; // the last two of a plane
  }
  return false;
}

void refuse_non_text(const Node& scalar) {
  if (scalar.text.find('\0') != std::string::npos) throw bad_input(scalar.place, "text cannot hold a zero byte");
  if (well_formed(scalar.text) != scalar.text) // yaml-cpp makes half a character of these two
    throw bad_input(scalar.place, R"(this is not UTF-8; for \_ write \xa0, and for \N write \x85)");
  if (holds_non_character(scalar.text)) throw bad_input(scalar.place, "this holds a code that is no character");
}

/// "!!str" for what the parser calls "tag:yaml.org,2002:str".
std::string short_tag(const std::string& tag) {
  constexpr std::string_view standard = "tag:yaml.org,2002:";
  return yaml::unmasked(tag.starts_with(standard) ? "!!" + tag.substr(standard.size()) : tag, false);
}

/// YAML's own tags are obeyed. To pass over any other would change what the value says, as in `when: ! (x)`.
void obey_tag(const std::string& tag, Node& node) {
  const auto require = [&](bool holds, const char* what) {
    if (!holds) throw bad_input(node.place, "the tag {} asks for {}, and this is not one", tag, what);
  };
  if (tag == "!!map") return require(node.is_map(), "a map");
  if (tag == "!!seq" || tag == "!!python/tuple") return require(node.is_list(), "a list");
  if (tag == "!!str" || tag == "!!timestamp" || tag == "!!merge") return require(node.is_scalar(), "a single value");
  node.quoted = false;
  node.text = std::string{trimmed(node.text)};
  if (tag == "!!int" || tag == "!!float") return require(node.plain_number().has_value(), "a decimal number");
  if (tag == "!!bool") {
    require(parse_flag(node.text).has_value(), "a flag");
    node.text = parse_flag(node.text) == true ? "true" : "false";
  } else if (tag == "!!null") {
    require(node.is_scalar() && contains({"", "~", "null", "Null", "NULL"}, node.text), "an empty value");
    node.kind = Node::Kind::nothing;
    node.text.clear();
  } else {
    throw yaml::unknown_tag(tag, node.place);
  }
}

/// The source of a value, less the anchor or tag that `sign` begins.
std::string_view without_property(std::string_view source, char sign) {
  if (!source.starts_with(sign)) return source;
  std::size_t at = source.find_first_not_of(" \t\r\n", source.find_first_of(" \t\r\n,]}"));
  while (at < source.size() && source[at] == '#') at = source.find_first_not_of(" \t\r\n", source.find('\n', at));
  return source.substr(std::min(at, source.size()));
}

class Builder final : public YAML::EventHandler {
public:
  Builder(std::string_view text, Place start) : text_{text}, start_{std::move(start)} {}

  Node take() { return std::move(root_); }
  int last_line() const { return last_line_; }

  void OnDocumentStart(const YAML::Mark&) override { ++documents_; }
  void OnDocumentEnd() override {}
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ > 1 && documents_ < 4 && open_.empty()) return; // a closing --- is harmless
    Node nothing;
    nothing.place = begin(mark);
    null_is_written_ = from(mark).starts_with('~') || from(mark).starts_with("null");
    finish(std::move(nothing), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::string_view tagged = without_property(from(mark), '&');
    const std::string_view rest = without_property(without_property(tagged, '!'), '&');
    Node node = Node::scalar(yaml::unmasked(value, rest.starts_with('"')), begin(mark));
    refuse_non_text(node);
    node.quoted = tag != "?" && (node.plain_number() || node.plain_flag().has_value());
    if (tagged.starts_with('!') && tag != "?") obey_tag(short_tag(tag), node); // a quoted one has the tag ! as well
    if (rest.starts_with('|') || rest.starts_with('>')) node.text_offset = 1;
    if (tag == "?" && rest.starts_with(value)) {
      const std::size_t next = rest.find_first_not_of(" \t", value.size());
      node.before_hash = next != std::string_view::npos && rest[next] == '#';
    }
    finish(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Place place = begin(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw bad_input(place, "this alias is inside the value that it stands for");
    spend(weight_of(found->second, open_.size()), place);
    finish(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::list(begin(mark)), tag, anchor, style);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::map(begin(mark)), tag, anchor, style);
  }

private:
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    bool flow;
    std::optional<Node> key = {};
    std::map<std::string, int> lines = {};
    std::set<std::string> merged = {};
  };

  std::string_view from(const YAML::Mark& mark) const {
    return text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
  }

  Place begin(const YAML::Mark& mark) {
    Place place = start_.below(mark.line);
    last_line_ = mark.line;
    if (documents_ > 1)
      throw bad_input(
          place, "a second YAML document begins here; remove the --- before it, or mend the indent or stray comma");
    spend(sizeof(Node), place);
    return place;
  }

  void spend(std::size_t bytes, const Place& place) {
    spent_ += bytes;
    if (spent_ > most_expanded_bytes)
      throw bad_input(place, "in memory, with any aliases expanded, the file is over the limit of {} MB",
                      most_expanded_bytes >> 20);
  }

  void open(Node node, const std::string& tag, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (tag != "?") obey_tag(short_tag(tag), node);
    if (open_.size() >= deepest_nesting)
      throw bad_input(node.place, "nesting is deeper than the limit of {}", deepest_nesting);
    open_.push_back({std::move(node), anchor, style == YAML::EmitterStyle::Flow});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    finish(std::move(done.node), done.anchor);
  }

  void finish(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      spend(weight_of(node, 0), node.place);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (Open& parent = open_.back(); parent.node.is_list()) {
      parent.node.add(std::move(node));
    } else if (!parent.key) {
      if (!node.is_scalar())
        throw bad_input(node.place, "a key must be a word, on the line of its colon; put quotes round it");
      if (node.text.size() > longest_key)
        throw bad_input(node.place, "a key is over the limit of {} bytes", longest_key);
      parent.key = std::move(node);
    } else {
      const Node key = *std::exchange(parent.key, std::nullopt);
      key.text == "<<" ? merge(parent, node, key.place) : put(parent, key, std::move(node));
    }
  }

  void put(Open& map, const Node& key, Node value) const {
    if (map.flow && !value && !null_is_written_) refuse_mangled_key(key);
    if (const auto [earlier, fresh] = map.lines.emplace(key.text, key.place.line); !fresh)
      throw bad_input(key.place, "duplicate key '{}'; it is also on line {}", key.text, earlier->second);
    if (value.is_scalar()) value.text_offset += value.place.line - key.place.line;
    value.place = key.place;
    value.key = key.text;
    if (map.merged.contains(key.text)) {
      map.node.set(key.text, std::move(value));
    } else {
      map.node.items.push_back(std::move(value));
    }
  }

  static void refuse_mangled_key(const Node& key) {
    if (key.text.find(':') != std::string::npos)
      throw bad_input(key.place, "'{}' needs a space after the colon", key.text);
    if (!key.text.empty() && key.text[0] >= '0' && key.text[0] <= '9')
      throw bad_input(key.place,
                      "inside {{ }} the comma before '{}' ends the value; for a decimal comma write a point, "
                      "and put quotes round text that has commas",
                      key.text);
  }

  static void merge(Open& map, const Node& from, const Place& place) {
    if (from.is_list()) {
      for (const Node& each : from.items) merge(map, each, place);
      return;
    }
    if (!from.is_map()) throw bad_input(place, "<< takes a map, or a list of maps");
    for (const Node& item : from.items)
      if (!map.lines.contains(item.key) && map.merged.insert(item.key).second) map.node.items.push_back(item);
  }

  std::string_view text_;
  Place start_;
  Node root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::size_t spent_ = 0;
  int documents_ = 0;
  int last_line_ = 0;
  bool null_is_written_ = false; // the latest
};

Node read_document(std::string_view text, const Place& start, bool tabs_mended) {
  const std::string source = yaml::masked(text);
  // Without the end mark, an unclosed quote swallows the rest of the file in silence.
  std::istringstream stream{source + (source.ends_with('\n') ? "...\n" : "\n...\n")};
  Builder builder{source, start};
  try {
    YAML::Parser parser{stream};
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    // Only now, since in a block of text that the parser accepts they may be meant.
    if (!tabs_mended && text.find('\t') != std::string_view::npos)
      return read_document(yaml::without_idle_tabs(text), start, true);
    throw yaml::explained(error, text, builder.last_line(), start);
  }
  return builder.take();
}

} // namespace

Node parse_yaml(std::string_view text, const Place& start) {
  yaml::refuse_bad_layout(text, start);
  Node root = read_document(text, start, false);
  if (!root) root.place = start;
  return root;
}

} // namespace clashlab
