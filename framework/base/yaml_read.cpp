// YAML to Node. It listens to the parser's events, since yaml-cpp's own tree keeps duplicate keys,
// follows cyclic aliases and passes over a second document.
#include <map>
#include <set>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <clash/encoding.hpp>

#include "base/node.hpp"

namespace clashlab {
namespace {

constexpr std::size_t most_expanded_bytes = 64 << 20;
constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t longest_key = 250; // written with escapes, it stays within the 1024 letters that YAML allows

Place line_of(const Place& start, int from_zero) { return start.below(from_zero); }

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
  if (!clash::detail::is_utf8(scalar.text)) // yaml-cpp makes half a character of these two
    throw bad_input(scalar.place, R"(this is not UTF-8; for \_ write \xa0, and for \N write \x85)");
  if (holds_non_character(scalar.text)) throw bad_input(scalar.place, "this holds a code that is no character");
}

class Builder final : public YAML::EventHandler {
public:
  Builder(std::string_view text, Place start) : text_{text}, start_{std::move(start)} {}

  Node take() { return std::move(root_); }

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
    Node node = Node::scalar(value, begin(mark));
    refuse_non_text(node);
    const std::string_view rest = from(mark);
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

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::list(begin(mark)), anchor, style);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::map(begin(mark)), anchor, style);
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
    Place place = line_of(start_, mark.line);
    if (documents_ > 1)
      throw bad_input(
          place, "a second YAML document begins here; remove the --- before it, or mend the indent or stray comma");
    spend(sizeof(Node), place);
    return place;
  }

  void spend(std::size_t bytes, const Place& place) {
    spent_ += bytes;
    if (spent_ > most_expanded_bytes)
      throw bad_input(place, "with its aliases expanded, the file is over the limit of {} MB",
                      most_expanded_bytes >> 20);
  }

  void open(Node node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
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
      if (!node.is_scalar()) throw bad_input(node.place, "a key must be a word; put quotes round it");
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
  bool null_is_written_ = false; // the latest
};

/// Calls `visit(line, number)` for each line that is not part of a block of text.
template <class Visit> void each_structural_line(std::string_view text, const Visit& visit) {
  std::size_t block_indent = std::string_view::npos;
  for (int number = 0; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view words = trimmed(line.substr(0, line.find(" #")));
    if (words.empty() || words.starts_with('#')) continue;
    if (block_indent != std::string_view::npos && line.find_first_not_of(' ') > block_indent) continue;
    const bool opens_block =
        words.ends_with(" |") || words.ends_with(" >") || words.ends_with(" |-") || words.ends_with(" >-");
    block_indent = opens_block ? line.find_first_not_of(words.find(':') == std::string_view::npos ? " " : " -")
                               : std::string_view::npos;
    visit(line, number);
  }
}

/// What the parser would misread, or choke on before it gives its first event.
void refuse_bad_layout(std::string_view text, const Place& start) {
  if (text.size() > most_yaml_bytes)
    throw bad_input(start, "the file is over the limit of {} MB for YAML", most_yaml_bytes >> 20);
  if (text.find('\0') != std::string_view::npos) throw bad_input(start, "this is not a text file");
  std::size_t brackets = 0;
  each_structural_line(text, [&](std::string_view line, int number) {
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos)
      throw bad_input(line_of(start, number), "this line is indented with a tab; YAML allows only spaces");
    if (line.starts_with("```"))
      throw bad_input(line_of(start, number), "``` belongs to the page that this was copied from; remove the line");
    if (trimmed(line).starts_with("\u00a0"))
      throw bad_input(line_of(start, number), "this line is indented with no-break spaces; type plain ones");
    for (const char letter : line) {
      if ((letter == ']' || letter == '}') && brackets > 0) --brackets;
      if ((letter == '[' || letter == '{') && ++brackets > 16 * deepest_nesting)
        throw bad_input(line_of(start, number), "nesting is deeper than the limit of {}", deepest_nesting);
    }
  });
}

bool leaves_quote_open(std::string_view line) {
  char last_sign = ':';
  for (std::size_t at = 0; at < line.size() && line[at] != '#'; ++at) {
    const char letter = line[at];
    const bool starts_value = std::string_view{":-[{,"}.find(last_sign) != std::string_view::npos;
    if (starts_value && (letter == '"' || letter == '\'')) {
      while (++at < line.size() && line[at] != letter) at += letter == '"' && line[at] == '\\' ? 1 : 0;
      if (at >= line.size()) return true;
    }
    if (letter != ' ') last_sign = letter;
  }
  return false;
}

Error explained(const YAML::Exception& error, std::string_view text, const Place& start) {
  int open_quote = -1;
  int hard_space = -1;
  int last_line = 0;
  each_structural_line(text, [&](std::string_view line, int number) {
    if (open_quote < 0 && number <= error.mark.line && leaves_quote_open(line)) open_quote = number;
    if (hard_space < 0 && number <= error.mark.line && line.find(":\u00a0") != std::string_view::npos)
      hard_space = number;
    last_line = number;
  });
  if (open_quote >= 0)
    return bad_input(line_of(start, open_quote), "unclosed quote: it opens here and does not close on this line");
  if (hard_space >= 0)
    return bad_input(line_of(start, hard_space), "a no-break space follows a colon; type a plain one");
  const Place place = line_of(start, std::clamp(error.mark.line, 0, last_line));
  if (error.msg == YAML::ErrorMsg::MAP_VALUE)
    return bad_input(place, "a colon is out of place; check the indent, or put quotes round a value that holds ': '");
  if (error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW) return bad_input(place, "a [ here or above is not closed");
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) return bad_input(place, "a {{ here or above is not closed");
  if (error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ)
    return bad_input(place, "this does not line up with the lines above; check the indent and the quotes");
  return bad_input(place, "not valid YAML: {}", error.msg);
}

} // namespace

Node parse_yaml(std::string_view text, const Place& start) {
  refuse_bad_layout(text, start);
  // Without the end mark, an unclosed quote swallows the rest of the file in silence.
  std::istringstream stream{std::string{text} + "\n...\n"};
  Builder builder{text, start};
  try {
    YAML::Parser parser{stream};
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw explained(error, text, start);
  }
  Node root = builder.take();
  if (!root) root.place = start;
  return root;
}

} // namespace clashlab
