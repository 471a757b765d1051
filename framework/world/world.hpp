// All the tables of one game.
#pragma once

#include <map>

#include "draw/shape.hpp"
#include "world/table.hpp"

namespace clashlab {

struct Declarations;

class World {
public:
  /// The standard tables, with no squares yet.
  World();
  World(const World&) = delete;

  /// Two declarations that agree give the same object; if they disagree that is bad input.
  Table& declare(const TableSpec& spec);
  Column& declare(Table& table, FieldSpec spec, const std::string& by);
  Column& declare(const clash_field_spec& spec, const std::string& by);
  /// A contributor's own part of a modifier.
  Column& share(Column& modifier, const std::string& slot);

  /// Other names for tables.
  std::map<std::string, std::string> aliases;

  const std::vector<std::unique_ptr<Table>>& tables() const { return tables_; }
  /// In the order of declaring, which puts the inputs of a derived field before it.
  const std::vector<Column*>& columns() const { return columns_; }
  Table* find(std::string_view name) const;
  Names table_names() const;
  /// A name that is not there is bad input.
  Table& table(std::string_view name) const;
  Column& column(std::string_view full_name) const;

  void lay_out(const Shape& shape);
  Shape shape() const;
  int turn() const { return *turn_->as<std::int32_t>(); }
  void set_turn(int turn);

  /// Removes the marked rows, and those that go with them.
  void remove_marked_rows();

  /// Covers all that is stored. Columns of defaults count for nothing, so a field that nobody
  /// writes leaves the hash as it was.
  std::uint64_t hash() const;
  /// Moves whenever anything that is stored or declared may have changed.
  std::uint64_t stamp() const;
  std::shared_ptr<const Declarations> declarations();

private:
  Column& add_column(Table& table, FieldSpec spec, const std::string& by);
  void link(Column& column) const;
  void add_passing_fields(Table& table);

  std::vector<std::unique_ptr<Table>> tables_;
  std::vector<Column*> columns_;
  Column* turn_ = nullptr;
  std::shared_ptr<const Declarations> declarations_; // until the next one
};

} // namespace clashlab
