// Each parameter belongs to one model, so that the Deity sets it once. Where others need it too, its
// model shows it in the table `rule`: that model has a `Sets<Group>`, and the others a `Sees<Group>`.
#pragma once

#include <string>
#include <vector>

#include <clash/luck.hpp>

#include "terms.hpp"

namespace empire {

/// The Deity's pairs of parameters, such as torpBase and torpRand.
struct Roll {
  int base;
  int spread;
  Roll(const Setup& setup, const std::string& name, int usual_base, int usual_spread, const std::string& what);

  int operator()(Dice& dice) const { return base + dice.below(spread); }
};

struct ShownRule : Row<ShownRule> {
  using Row::Row;
  static constexpr Table table{
      "rule", "A parameter that its model shows to others; set the parameter, not this", {.key = "parameter"}};
};

namespace shown {
inline constexpr Field<ShownRule, Word> parameter{"parameter", "Its name"};
inline constexpr Field<ShownRule, int> value{"value", "Its value", {.range = {-100, 65535}}};
} // namespace shown

/// Describes one member of a group of shared parameters. The group lists them in `rules()`.
struct Rule {
  int* value;
  const char* group;
  std::string name;
  int usual;
  Range range;
  std::string doc;
  const char* was = nullptr;
};

template <class Group> class Sets : public Group {
public:
  explicit Sets(const Setup& setup) : Group{}, rows_{setup}, value_{setup} {
    for (const Rule& rule : this->rules()) {
      *rule.value =
          setup.group(rule.group).was(rule.was).param(rule.name.c_str(), rule.usual, rule.range, rule.doc.c_str());
      values_.emplace_back(setup.word(shown::parameter, rule.name), *rule.value);
    }
  }

  void show() const {
    for (const auto& [name, value] : values_) {
      const ShownRule row = rows_.ensure(name);
      value_[row] = value;
    }
  }

private:
  Keeps<shown::parameter> rows_;
  Changes<shown::value> value_;
  std::vector<std::pair<Word, int>> values_;
};

template <class Group> class Sees : public Group {
public:
  explicit Sees(const Setup& setup) : Group{}, rows_{setup}, value_{setup}, rules_{this->rules()} {
    for (const Rule& rule : rules_) names_.push_back(setup.word(shown::parameter, rule.name));
  }
  Sees(const Sees&) = delete;
  Sees& operator=(const Sees&) = delete;

  /// Call at the start of a step. A rule that no model shows has its usual value.
  void look() {
    for (std::size_t place = 0; place < rules_.size(); ++place) {
      const Rule& rule = rules_[place];
      const ShownRule row = rows_.find(names_[place]);
      *rule.value =
          row ? static_cast<int>(std::clamp<double>(value_[row], rule.range.min, rule.range.max)) : rule.usual;
    }
  }

private:
  Finds<shown::parameter> rows_;
  Reads<shown::value> value_;
  std::vector<Rule> rules_;
  std::vector<Word> names_;
};

} // namespace empire
