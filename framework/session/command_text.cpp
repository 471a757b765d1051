// Commands to text, for the journal.
#include "session/command.hpp"

namespace clashlab {
namespace {

using namespace commands;

std::string text_of(const Rows& rows) { return rows ? " " + rows->as_typed() : ""; }

std::string text_of(const std::vector<Assignment>& all) {
  std::string text;
  for (const auto& [field, value] : all) text += " " + field + (value ? "=" + value->as_typed() : "");
  return text;
}

std::string cells_text(const Edit& edit) {
  return as_word(edit.table) + text_of(edit.rows) + text_of(edit.assignments);
}

std::string journal_text(const Edit& edit) { return "edit " + cells_text(edit); }
std::string journal_text(const Hold& hold) { return "hold " + cells_text(hold.edit); }
std::string journal_text(const Add& add) { return "add " + as_word(add.table) + text_of(add.assignments); }
std::string journal_text(const Remove& remove) { return "remove " + as_word(remove.table) + text_of(remove.rows); }
std::string journal_text(const Reload& reload) { return "use " + as_word(reload.slot); }
std::string journal_text(const Reset& reset) { return "reset " + as_word(reset.key); }
std::string journal_text(const PullLever& pull) {
  return fmt::format("lever {} {} {}", pull.civs.as_typed(), as_word(pull.name), pull.value.as_typed());
}
std::string journal_text(const Stop&) { return "stop"; }

std::string journal_text(const Release& release) {
  return "release all" + (release.table.empty() ? "" : " " + as_word(release.table)) + text_of(release.rows) +
         (release.field.empty() ? "" : " " + release.field);
}

std::string journal_text(const Fill& fill) {
  std::string text = "fill " + as_word(fill.table) + " " + fill.field;
  for (const double value : fill.values) text.append(" ").append(exact(value));
  return text;
}

std::string journal_text(const Set& set) {
  const std::string value = set.setting.text().substr(set.setting.key.size() + 1);
  return fmt::format("set {} {}", as_word(set.setting.key), value.empty() ? R"("")" : value);
}

template <class Kind>
concept ChangesTheGame = requires(const Kind& kind) { journal_text(kind); };

void move_to(Node& value, const Place& place) {
  value.place = place;
  for (Node& item : value.items) move_to(item, place);
}

} // namespace

Command::Action::Action(const Action&) = default;
Command::Action::Action(Action&&) noexcept = default;
Command::Action& Command::Action::operator=(const Action& other) { return *this = Action{other}; }
Command::Action& Command::Action::operator=(Action&&) noexcept = default;
Command::Action::~Action() = default;

Command::Command(Action wanted, Line typed) : action{std::move(wanted)}, source{std::move(typed)} {}

Command::Command(Action wanted, Place where) : action{std::move(wanted)}, source{"", std::move(where)} {
  if (Set* set = std::get_if<Set>(&action)) move_to(set->setting.value, source.place);
}

bool Command::changes_the_game() const {
  return std::visit([]<class Kind>(const Kind&) { return ChangesTheGame<Kind>; }, action);
}

std::string Command::text() const {
  if (!source.text.empty()) return source.text;
  return std::visit(
      []<class Kind>(const Kind& kind) {
        if constexpr (ChangesTheGame<Kind>) return journal_text(kind);
        return std::string{};
      },
      action);
}

} // namespace clashlab
