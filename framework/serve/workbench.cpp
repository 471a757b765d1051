// The branches, and the requests that only read.
#include "serve/workbench.hpp"

#include <fmt/format.h>

#include "host/library.hpp"
#include "report/frames.hpp"
#include "serve/views.hpp"

namespace clashlab::serve {
namespace {

constexpr std::size_t most_lines_kept = 200;
constexpr std::size_t most_bytes_said = 32 << 10;
constexpr bool reads = true;
constexpr bool acts = false;

/// Fields that an edit brings are part of the setup, and so are the words that a model coins for layers and orders.
std::string setup_stamp(Branch& branch) {
  std::size_t words = 0;
  World& world = branch.session().world();
  for (const Column* column : world.columns())
    words += 1 + (column->spec.type == Type::word && report::is_layer(*column) ? column->spec.labels.size() : 0);
  words += world.column("order.kind").spec.labels.size();
  return fmt::format("{} {} {}", branch.setup, words, fmt::ptr(&branch.session().models()));
}

Json change_json(const Branch& branch) {
  const std::optional<Change>& change = branch.version().change;
  if (!change) return {};
  return Json::object({{"label", change->label},
                       {"turn", change->moment ? change->moment->turn : 0},
                       {"can_compare", can_compare(branch)},
                       {"can_explain", can_explain(branch)}});
}

Json ghost_json(const std::optional<Ghost>& ghost) {
  if (!ghost) return {};
  return Json::object({{"label", ghost->label}, {"metrics", ghost->metrics}, {"serial", ghost->records.back().serial}});
}

Json branch_json(int id, Branch& branch) {
  const Records& records = branch.version().records;
  const std::optional<int> replaying_to = branch.replaying_to();
  return Json::object({{"id", id},
                       {"name", branch.name},
                       {"title", branch.session().scenario().name},
                       {"seed", branch.session().game().seed()},
                       {"hash", branch.due() ? "" : hex(branch.hash())},
                       {"first", first_turn_of(records)},
                       {"turn", branch.turn()},
                       {"turns", branch.session().scenario().turns},
                       {"stopped", branch.session().stopped()},
                       {"playing", branch.playing().has_value()},
                       {"replaying_to", replaying_to ? Json{*replaying_to} : Json{}},
                       {"serial", records.back().serial},
                       {"setup", setup_stamp(branch)},
                       {"ghost", ghost_json(branch.version().ghost)},
                       {"change", change_json(branch)},
                       {"undo", branch.undoable()},
                       {"trouble", branch.trouble}});
}

Names names_in(const std::map<std::string, fs::path>& files) {
  Names names;
  for (const auto& [name, path] : files) names.push_back(name);
  return names;
}

} // namespace

const decltype(Workbench::operations) Workbench::operations{
    {"offers", {&Workbench::offers, reads}},   {"setup", {&Workbench::setup, reads}},
    {"frame", {&Workbench::frame, reads}},     {"table", {&Workbench::table, reads}},
    {"cell", {&Workbench::cell, reads}},       {"seats", {&Workbench::seats, reads}},
    {"records", {&Workbench::records, reads}}, {"transcript", {&Workbench::transcript, reads}},
    {"open", {&Workbench::open, acts}},        {"close", {&Workbench::close, acts}},
    {"quit", {&Workbench::quit, acts}},        {"split", {&Workbench::split, acts}},
    {"play", {&Workbench::play, acts}},        {"pause", {&Workbench::pause, acts}},
    {"undo", {&Workbench::undo, acts}},        {"mode", {&Workbench::mode, acts}},
    {"dial", {&Workbench::dial, acts}},        {"edit", {&Workbench::edit, acts}},
    {"lever", {&Workbench::lever, acts}},      {"order", {&Workbench::order, acts}},
    {"console", {&Workbench::console, acts}},  {"ask", {&Workbench::ask, acts}},
    {"download", {&Workbench::download, acts}}};

Workbench::Workbench(const std::function<SessionOptions()>& options, Observer& observer)
    : fence_{options().catalog->folders()} {
  workshop_.observer = &observer;
  workshop_.say = [this](const std::string& text) { say({"", text}); };
  workshop_.options = [this, options] {
    SessionOptions made = options();
    made.catalog->loads_copies = true;
    made.keep_log = true;
    made.colour = false;
    made.print = workshop_.say;
    return made;
  };
  file_guard = [this](const fs::path& path, FileUse use) {
    fence_.check(path, use);
    if (use == FileUse::reading) files_read_.push_back(path);
  };
}

Workbench::~Workbench() { file_guard = nullptr; }

bool Workbench::only_reads(const Form& request) {
  const auto found = operations.find(request.text("op"));
  return found == operations.end() || found->second.second;
}

Workbench::Answer Workbench::answer(const Form& request) {
  const auto found = operations.find(request.text("op"));
  if (found == operations.end()) throw bad_input("the workbench knows no request '{}'", request.text("op"));
  files_read_.clear();
  has_only_shown_ = false;
  return (this->*found->second.first)(request);
}

Json Workbench::state() {
  Json all = Json::array();
  for (const auto& [id, branch] : branches) all.add(branch_json(id, *branch));
  return Json::object({{"branches", all}, {"from_start", from_start_}, {"said", said_serial_}});
}

Branch& Workbench::branch_of(const Form& request) {
  const auto found = branches.find(request.whole("branch"));
  if (found == branches.end()) throw bad_input("that game has been closed");
  return *found->second;
}

/// With no `turn`, or one that is yet to be played, the present.
Session& Workbench::session_of(const Form& request) {
  Branch& branch = branch_of(request);
  return request.has("turn") ? branch.session_at(std::min(request.whole("turn"), branch.turn())) : branch.session();
}

void Workbench::say(Said said) {
  if (said.text.size() > most_bytes_said)
    said.text = said.text.substr(0, most_bytes_said) + "\n… the rest is left out; `clashlab deity` prints it all";
  transcript_.push_back(std::move(said));
  if (transcript_.size() > most_lines_kept) transcript_.pop_front();
  said_serial_ = new_serial();
}

/// A file that failed is watched too, so that mending it is noticed.
void Workbench::watching(Branch& branch, const std::function<void()>& work) {
  const auto watch = [&] {
    for (const fs::path& path : std::exchange(files_read_, {}))
      if (path.extension() != ".so" && !Archive::looks_like_one(path)) branch.files.add(path);
    for (const auto& slot : branch.session().game().slots())
      if (slot->model && !slot->model->library.empty()) branch.files.add(slot->model->library);
  };
  try {
    work();
  } catch (const Error&) {
    watch();
    throw;
  }
  watch();
}

std::map<int, std::vector<fs::path>> Workbench::changed_files() {
  std::map<int, std::vector<fs::path>> changed;
  for (const auto& [id, branch] : branches)
    if (std::vector<fs::path> paths = branch->files.changed(); !paths.empty()) changed[id] = std::move(paths);
  return changed;
}

void Workbench::reload(int id, const std::vector<fs::path>& changed) {
  Branch& branch = *branches.at(id);
  files_read_.clear();
  try {
    watching(branch, [&] { branch.reload(changed, from_start_); });
  } catch (const std::exception& error) {
    branch.trouble = error.what();
  }
}

Workbench::Answer Workbench::offers(const Form&) {
  const FolderContents here;
  Names complaints;
  Json models = Json::array();
  for (const auto& [id, library] : workshop_.options().catalog->all(complaints))
    models.add(Json::object({{"id", id}, {"slot", library->model.slot}, {"summary", library->model.summary}}));
  Json stacks = Json::array();
  for (const auto& [name, path] : bundled({"stacks"})) stacks.add(Names{name, read_yaml_file(path)["name"].text});
  return Json::object({{"folder", fs::current_path().string()},
                       {"stacks", stacks},
                       {"bundled", names_in(bundled({"scenarios"}))},
                       {"scenarios", here.scenarios},
                       {"saves", here.saves},
                       {"scripts", here.scripts},
                       {"models", models}});
}

Workbench::Answer Workbench::setup(const Form& request) { return setup_json(branch_of(request).session()); }
Workbench::Answer Workbench::frame(const Form& request) { return frame_json(session_of(request), request); }
Workbench::Answer Workbench::table(const Form& request) { return table_json(session_of(request), request); }
Workbench::Answer Workbench::cell(const Form& request) { return cell_json(session_of(request), request); }
Workbench::Answer Workbench::seats(const Form& request) { return seats_json(session_of(request)); }

Workbench::Answer Workbench::records(const Form& request) {
  const Version& version = branch_of(request).version();
  const auto after = static_cast<std::int64_t>(number_in(request.text("after"), "after", 0, largest_seed));
  const Records none;
  const Records& ghostly = version.ghost ? version.ghost->records : none;
  return records_json(request.has("ghost") ? ghostly : version.records, after, request.text("civ_field"));
}

Workbench::Answer Workbench::transcript(const Form&) {
  Json lines = Json::array();
  for (const Said& said : transcript_)
    lines.add(Json::object({{"asked", said.asked}, {"text", said.text}, {"failed", said.failed}}));
  return lines;
}

} // namespace clashlab::serve
