// Fields on which two models, or a model and the data model, fail to meet.
#include "wiring/checks.hpp"

namespace clashlab::wiring {
namespace {

struct Use {
  const Column* field;
  const Party* party;
};

bool supplies(const Party& party, const std::string& field) {
  return party.writes.contains(field) || party.shares.contains(field);
}

bool is_written(const Cast& cast, const std::string& name, const Column& field) {
  const auto holds_values = [](const Column* column) { return !column->is_all_default(); };
  // `create` may write any field by name, so the cells have their say too.
  return cast.scripted_fields.contains(name) ||
         std::ranges::any_of(cast.parties, [&](const Party& party) { return supplies(party, name); }) ||
         (field.computed() ? std::ranges::any_of(field.shares, holds_values) : holds_values(&field));
}

/// The fields that other slots bind in one of these ways, and `party` not at all.
std::vector<Use> uses_by_others(const Cast& cast, const Party& party, std::initializer_list<Fields Party::*> ways) {
  std::vector<Use> uses;
  for (const Party* other : cast.playing)
    for (const auto way : ways)
      for (const auto& [name, field] : other->*way)
        if (other->config.name != party.config.name && !party.binds(name)) uses.push_back({field, other});
  return uses;
}

/// A slip in the field's name, or else the same name in another table.
const Use* nearest_use(const Column& field, const std::vector<Use>& uses) {
  Names beside;
  for (const Use& use : uses) beside.push_back(&use.field->table == &field.table ? use.field->spec.name : "");
  if (const std::string name = clash::nearest_name(field.spec.name, beside); !name.empty())
    return &uses[std::ranges::find(beside, name) - beside.begin()];
  const auto namesake =
      std::ranges::find_if(uses, [&](const Use& use) { return use.field->spec.name == field.spec.name; });
  return namesake != uses.end() ? &*namesake : nullptr;
}

/// With no other sign of a fault, only the plainest slip counts: not wealth and health, nor stock1 and stock2.
bool is_plain_slip(const std::string& a, const std::string& b) {
  constexpr std::size_t shortest = 4;
  if (std::min(a.size(), b.size()) < shortest || clash::detail::typing_distance(a, b) > 1) return false;
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  const auto is_digit = [](const std::string& name, auto at) { return at != name.end() && *at >= '0' && *at <= '9'; };
  const bool only_the_last_differs = a.size() == b.size() && in_a + 1 == a.end();
  return (a[0] | ' ') == (b[0] | ' ') && !only_the_last_differs && !is_digit(a, in_a) && !is_digit(b, in_b);
}

bool is_bound_elsewhere(const Cast& cast, const Party& party, const std::string& field) {
  return std::ranges::any_of(
      cast.parties, [&](const Party& other) { return other.config.name != party.config.name && other.binds(field); });
}

std::string difference_from_standard(const Slot::Mention& declared) {
  const FieldSpec& standard = declared.column->spec;
  const std::string range = range_text(declared.min, declared.max);
  const std::string standard_range = range_text(standard.min, standard.max);
  Names parts;
  if (!declared.unit.empty() && declared.unit != standard.unit)
    parts.push_back(fmt::format("the unit '{}', where the standard has {}", declared.unit,
                                standard.unit.empty() ? "none" : "'" + standard.unit + "'"));
  if (!range.empty() && range != standard_range)
    parts.push_back(fmt::format("the range {}, where the standard has {}", range,
                                standard_range.empty() ? "none" : standard_range));
  return joined(parts, ", and ");
}

} // namespace

void find_unwritten_fields(const Cast& cast, LooseEnds& ends) {
  for (const Party* party : cast.playing)
    for (const auto& [name, field] : party->bundled ? Fields{} : party->reads) {
      const bool may_be_neutral = field->standard && (has_contract(*party) || field->computed());
      const bool players_write = field->table.spec.name == "order" && !party->described.empty();
      if (may_be_neutral || players_write || is_written(cast, name, *field)) continue;
      LooseEnd end{"unwritten", name, party->config.name, "", party->config.place.text(), ""};
      end.message = fmt::format("{} reads {}, which no model writes, so it keeps its default", end.slot, name);
      const std::vector<Use> written = uses_by_others(cast, *party, {&Party::writes, &Party::shares});
      if (const Use* near = field->standard ? nullptr : nearest_use(*field, written)) {
        end.nearest = near->field->full_name();
        end.message += fmt::format("; did you mean {}, which {} writes?", end.nearest, near->party->config.name);
      }
      ends.push_back(end);
    }
}

// A field that a model owns or changes is written, however it is spelt, so only its likeness to another can tell.
void find_unshared_fields(const Cast& cast, LooseEnds& ends) {
  const auto is_told = [&](const std::string& name) {
    return std::ranges::any_of(ends, [&](const LooseEnd& end) { return end.nearest == name || end.name == name; });
  };
  for (auto each = cast.playing.rbegin(); each != cast.playing.rend(); ++each) { // the later slot is likelier to err
    const Party& party = **each;
    if (party.bundled) continue;
    Fields own = party.writes;
    own.insert(party.shares.begin(), party.shares.end());
    const std::vector<Use> others = uses_by_others(cast, party, {&Party::writes, &Party::shares, &Party::reads});
    for (const auto& [name, field] : own) {
      if (field->standard || is_told(name) || is_bound_elsewhere(cast, party, name)) continue;
      const Use* near = nearest_use(*field, others);
      if (near == nullptr || &near->field->table != &field->table) continue;
      if (!is_plain_slip(field->spec.name, near->field->spec.name)) continue;
      const std::string nearest = near->field->full_name();
      ends.push_back({"unshared", name, party.config.name, nearest, party.config.place.text(),
                      fmt::format("{} binds {}, which no other model uses; did you mean {}, which {} uses?",
                                  party.config.name, name, nearest, near->party->config.name)});
    }
  }
}

void find_redeclared_fields(const Cast& cast, LooseEnds& ends) {
  for (const Party* party : cast.playing)
    for (const Slot::Mention& declared : party->standard_declarations) {
      const std::string difference = difference_from_standard(declared);
      if (difference.empty()) continue;
      const std::string name = declared.column->full_name();
      ends.push_back({"redeclared", name, party->config.name, "", party->config.place.text(),
                      fmt::format("{} declares the standard field {} with {}; the standard holds, so a field of its "
                                  "own needs another name",
                                  party->config.name, name, difference)});
    }
}

} // namespace clashlab::wiring
