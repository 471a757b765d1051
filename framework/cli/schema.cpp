#include "kit/schema.hpp"
#include "cli/command.hpp"

namespace clashlab::cli {
namespace {

Status schema(const Arguments& arguments) {
  Names complaints;
  say((arguments.has("--data-model") ? kit::data_model_json()
                                     : kit::scenario_schema(*session_options(arguments).catalog, complaints))
          .pretty());
  for (const std::string& complaint : complaints) complain("passed over: " + complaint);
  return Status::done;
}

} // namespace

Command schema_command() {
  return {"schema",
          "Print the JSON Schema of scenarios, with every model that can be found",
          {"schema --plugin-path build/plugins > scenario.schema.json", "schema --data-model"},
          {{"--data-model", "", "Print the standard tables and the slots' contracts instead", Option::Count::flag},
           options::json},
          schema};
}

} // namespace clashlab::cli
