// A world at one moment, to refill a world from. Images share the columns that did not change between them.
#pragma once

#include <unordered_set>

#include "world/world.hpp"

namespace clashlab {

struct ColumnImage {
  std::vector<std::byte> cells; ///< none if all hold the default
  Names texts;
  Names words;
  std::size_t bytes = 0;
};

struct RowsImage {
  std::vector<std::int32_t> ids;
  std::vector<std::uint64_t> keys;
  std::int32_t next_id;
};

struct Declarations {
  struct Field {
    std::string table;
    FieldSpec spec;
    std::string by;
  };

  std::vector<TableSpec> tables;
  std::vector<Field> fields;
};

class WorldImage {
public:
  explicit WorldImage(World& world);

  /// Gives a world the tables, fields and words that it lacks, in this image's order.
  void declare_in(World& world) const;
  /// Whether `declare_in` would leave the world with these fields and no others.
  bool fits(const World& world) const;
  /// The world must fit. Its columns stay where they are, so its models can go on with them.
  void refill(World& world) const;

  /// The memory that it holds, less the parts that are `counted` already.
  std::size_t bytes(std::unordered_set<const void*>* counted = nullptr) const;

private:
  std::shared_ptr<const Declarations> declared_;
  std::map<std::string, std::string> aliases_;
  std::vector<std::shared_ptr<const RowsImage>> rows_;
  std::vector<std::shared_ptr<const ColumnImage>> columns_; // null for a computed one
};

} // namespace clashlab
