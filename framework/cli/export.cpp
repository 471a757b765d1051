#include <unistd.h>

#include "cli/command.hpp"
#include "session/csv.hpp"

namespace clashlab::cli {
namespace {

Status export_table(const Arguments& arguments) {
  World world;
  read_saved_world(open_save(arguments.text("SAVE")), world);
  const Table& table = world.table(arguments.text("TABLE"));
  std::vector<FieldRef> parts;
  for (const std::string& list : arguments.all("FIELD"))
    for (const std::string& name : split(list, ','))
      for (const FieldRef& part : elements_of(find_field(table, name))) parts.push_back(part);
  if (parts.empty()) parts = exported_fields(table);
  for (const FieldRef& part : parts) part.column->refresh();
  const bool on_terminal = isatty(STDOUT_FILENO) != 0;
  say(csv_header(parts) + "\n");
  for (int row = 0; row < table.count; ++row)
    say(on_terminal ? printable(csv_row(table, parts, row)) : csv_row(table, parts, row));
  return Status::done;
}

} // namespace

Command export_command() {
  return {"export",
          "Print a table of a save as CSV",
          {"export result/final.save square > map.csv", "export result civ name pop tech"},
          {options::save,
           {"TABLE", "", "Such as square, province or civ", Option::Count::required},
           {"FIELD", "", "Only these fields", Option::Count::many}},
          export_table};
}

} // namespace clashlab::cli
