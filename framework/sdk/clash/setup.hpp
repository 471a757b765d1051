// What a model is constructed from. Binding is declaring: the host checks the wiring from these
// calls and prints the model's documentation from them.
#pragma once

#include <cstddef>

#include <clash/columns.hpp>
#include <clash/grid.hpp>
#include <clash/value.hpp>

namespace clash {

/// A small handle, to pass and keep by value. It works only while the model is being constructed.
/// Bind everything first and read files last: `clashlab models` lists what came before a failure.
class Setup {
public:
  explicit Setup(clash_slot* slot) : slot_{slot} {}

  /// A Setup whose parameters belong to a group, which the console can walk through.
  Setup group(const char* name) const { return with(&Setup::group_, name); }
  /// A Setup whose parameter once had other names: `setup.was("speed").param("rate", ...)`.
  Setup was(const char* names) const { return with(&Setup::was_, names); }

  /// The type of the default is the type of the parameter: write 1.0 for a number, 1 for a count.
  double param(const char* name, double initial, Range range, const char* doc) const;
  int param(const char* name, int initial, Range range, const char* doc) const;
  bool param(const char* name, bool initial, const char* doc) const;
  std::string param(const char* name, const char* initial, const char* doc) const;
  template <AnyEnum E> E param(const char* name, E initial, const char* doc) const {
    const std::string label{name_of(initial)};
    clash_param_spec spec = text_spec(CLASH_PARAM_TEXT, name, label.c_str(), doc);
    spec.choices = clash_labels(initial);
    return named<E>(ask(spec)->text).value_or(initial);
  }

  /// A double or int that has no default.
  template <class Number> std::optional<Number> optional(const char* name, Range range, const char* doc) const {
    const int type = std::integral<Number> ? CLASH_PARAM_WHOLE : CLASH_PARAM_NUMBER;
    const clash_value* value = ask(number_spec(type, name, std::nan(""), range, doc));
    return value->kind == CLASH_NOTHING ? std::nullopt : std::optional{static_cast<Number>(value->number)};
  }

  /// The path of a file; see Value::text_file. The default is in the model's own folder, or nullptr.
  Value path(const char* name, const char* initial, const char* doc) const;
  Value required_path(const char* name, const char* doc) const;
  /// Content: a list or map, written in the scenario or in a YAML file that it names.
  /// The default is a file in the model's own folder, or nullptr.
  Value data(const char* name, const char* initial_file, const char* doc) const;
  /// Any YAML, as written. The default is YAML too, or nullptr.
  Value value(const char* name, const char* initial_yaml, const char* doc) const;

  /// Uses the value. Where no model supplies it, that is the field's neutral default.
  template <class T, class C> In<T, C> reads(const Field<T, C>& f) const { return {slot_, bind(f, CLASH_READS)}; }
  /// As `reads`, but the host refuses a stack in which nothing supplies it. Not for standard fields.
  template <class T, class C> In<T, C> needs(const Field<T, C>& f) const { return {slot_, bind(f, CLASH_NEEDS)}; }
  /// Computes the value. The host refuses a second owner.
  template <class T, class C> Out<T, C> owns(const Field<T, C>& f) const { return {slot_, bind(f, CLASH_OWNS)}; }
  /// Is one of several that adjust it.
  template <class T, class C> Out<T, C> changes(const Field<T, C>& f) const { return {slot_, bind(f, CLASH_CHANGES)}; }
  /// Writes this model's share of a modifier. The share stands until it is written again.
  template <class T, class C> Out<T, C> contributes(const Field<T, C>& f) const {
    return {slot_, bind(f, CLASH_CONTRIBUTES)};
  }

  /// A value for a Word field, to store or to compare with. Its index means nothing: never sort by it.
  template <class T> Word word(const Field<T, Word>& field, std::string_view text) const {
    return word_in(field, text);
  }
  template <class T, std::size_t N> Word word(const Field<T, std::array<Word, N>>& field, std::string_view text) const {
    return word_in(field, text);
  }

  /// Says which grids the model is right on, as `Grid::squares | Grid::hexes`, and gives this game's.
  /// A model that does not say is refused on hexes.
  Grid::Kind plays_on(int grids) const;

  /// For a map model whose map has a size of its own.
  void shape_world(int width, int height, std::optional<Wrap> wrap = std::nullopt) const;

  // The rest is for the binding classes.
  clash_slot* slot() const { return slot_; }
  Setup tracked() const { return with(&Setup::tracking_, int{CLASH_TRACKED}); }
  const clash_value* ask(const clash_param_spec& spec) const;
  clash_param_spec number_spec(int type, const char* name, double initial, Range range, const char* doc) const;

private:
  clash_param_spec text_spec(int type, const char* name, const char* initial, const char* doc) const;
  const clash_column* bind(const clash_field_spec& field, int access) const;
  Word word_in(const clash_field_spec& field, std::string_view text) const;

  template <class Member> Setup with(Member Setup::*member, Member value) const {
    Setup copy = *this;
    copy.*member = value;
    return copy;
  }

  clash_slot* slot_;
  const char* group_ = nullptr;
  const char* was_ = nullptr;
  int tracking_ = 0;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/setup.hpp>
#endif
