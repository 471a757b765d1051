#include "clash/fixture.hpp"

#include "deity/session.hpp"

namespace clash {
namespace {

using namespace clashlab;

std::vector<fs::path>& fixture_folders() {
  static std::vector<fs::path> folders;
  return folders;
}

/// Tests make games by the hundred, and loading a library costs more than a small game.
std::shared_ptr<Catalog>& shared_catalog() {
  static std::shared_ptr<Catalog> catalog = make_catalog();
  return catalog;
}

Place first_line(const char* name) { return {Place::named(name).source, 1}; }

std::vector<Part> parts_of(World& world, const std::string& field) {
  const std::size_t dot = field.find('.');
  if (dot == std::string::npos) throw bad_input("'{}' must be TABLE.FIELD", field);
  const Part part = find_part(world.table(field.substr(0, dot)), field.substr(dot + 1));
  part.column->refresh();
  return elements_of(part);
}

template <class Cell, class Read> std::vector<Cell> cells_of(World& world, const std::string& field, const Read& read) {
  const std::vector<Part> parts = parts_of(world, field);
  std::vector<Cell> cells;
  for (int row = 0; row < parts[0].column->table.count; ++row)
    for (const Part& part : parts) cells.push_back(read(part, row));
  return cells;
}

} // namespace

struct Fixture::State : Session {
  using Session::Session;
};

Fixture::Fixture(const std::string& scenario, const std::vector<std::string>& settings, int threads) {
  const bool is_yaml = scenario.find(": ") != std::string::npos || scenario.find('\n') != std::string::npos;
  const Node written =
      is_yaml ? resolve_scenario(parse_yaml(scenario, first_line("scenario"))) : load_scenario(scenario);
  std::vector<Setting> parsed(settings.size());
  for (std::size_t at = 0; at < parsed.size(); ++at)
    parsed[at] = Setting::parse(settings[at], Place::named("--set " + settings[at]));
  state_ = std::make_unique<State>(written, parsed, SessionOptions{shared_catalog(), threads, true});
  state_->begin();
}

Fixture::Fixture(std::unique_ptr<State> state) : state_{std::move(state)} {}
Fixture::Fixture(Fixture&&) noexcept = default;
Fixture::~Fixture() = default;

void Fixture::add_plugin_path(const std::string& folder) {
  fixture_folders().emplace_back(folder);
  shared_catalog() = make_catalog(fixture_folders());
}

void Fixture::play(int turns) {
  for (; turns > 0; --turns) state_->play_turn();
}

std::string Fixture::run(const std::string& commands) {
  std::string printed;
  const Names lines = split(commands, '\n');
  for (std::size_t at = 0; at < lines.size(); ++at)
    if (!lines[at].empty()) printed += state_->command({lines[at], first_line("commands").below(static_cast<int>(at))});
  return printed;
}

Fixture Fixture::resumed() const { return Fixture{std::make_unique<State>(state_->checkpoint(), state_->options())}; }

int Fixture::turn() const { return state_->turn(); }
std::string Fixture::hash() const { return hex(state_->world().hash()); }
std::string Fixture::hash(const std::string& field) const {
  return hex(parts_of(state_->world(), field)[0].column->hash());
}
int Fixture::rows(const std::string& table) const { return state_->world().table(table).count; }
double Fixture::number(const std::string& expression) const {
  return state_->lua().number({expression, Place::named(expression)});
}
std::string Fixture::text(const std::string& expression) const {
  return state_->lua().text({expression, Place::named(expression)});
}

std::vector<double> Fixture::column(const std::string& field) const {
  return cells_of<double>(state_->world(), field, std::mem_fn(&Part::get));
}
std::vector<std::string> Fixture::texts(const std::string& field) const {
  return cells_of<std::string>(state_->world(), field, exported);
}

void Fixture::set_column(const std::string& field, const std::vector<double>& values) {
  const std::vector<Part> parts = parts_of(state_->world(), field);
  check_editable(*parts[0].column);
  Column& column = parts[0].column->computed() ? state_->world().share(*parts[0].column, deity_slot) : *parts[0].column;
  if (values.size() != parts.size() * column.table.count)
    throw bad_input("{} takes {} values, not {}", field, parts.size() * column.table.count, values.size());
  state_->game().edit([&] {
    for (std::size_t at = 0; at < values.size(); ++at)
      column.set(static_cast<int>(at / parts.size()), parts[at % parts.size()].element, values[at]);
    column.touch();
    if (const std::string fault = column.check(); !fault.empty()) throw bad_input("{}", fault);
  });
}

std::vector<std::string> Fixture::fields() const {
  Names names;
  for (const Column* field : state_->world().columns())
    if (!field->computed()) names.push_back(field->full_name());
  return names;
}

std::vector<Fixture::Event> Fixture::events(const std::string& kind) const {
  std::vector<Event> found;
  for (const LoggedEvent& each : state_->log())
    if (kind.empty() || each.kind == kind)
      found.push_back(
          {each.turn, each.slot, each.kind, each.civ, each.other_civ, each.x, each.y, each.size, each.text});
  return found;
}

} // namespace clash
