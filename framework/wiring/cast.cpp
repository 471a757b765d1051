#include "wiring/cast.hpp"

#include "base/sorting.hpp"
#include "wiring/libraries.hpp"

namespace clashlab::wiring {
namespace {

const Column* counterpart(const World& world, const std::string& table, const std::string& field) {
  const Table* found = world.find(table);
  return found != nullptr ? found->find(field) : nullptr;
}

const Column* counterpart(const World& world, const Column& column) {
  return counterpart(world, column.table.spec.name, column.spec.name);
}

void add_field(Fields& fields, const Column* field) {
  if (field != nullptr && !field->fixed && !field->is_lever()) fields.emplace(field->full_name(), field);
}

void add_inputs(Fields& fields, const World& world, const Column* field) {
  if (field == nullptr) return;
  if (field->spec.derive == CLASH_STORED) return add_field(fields, counterpart(world, *field));
  add_inputs(fields, world, field->source);
  add_inputs(fields, world, field->via);
}

void add_bindings(Party& party, const Slot& slot, const World& world) {
  for (const Slot::Binding& binding : slot.bindings) {
    const Column& field = *binding.column;
    if (field.standard && field.table.spec.life == CLASH_PASSING) continue; // they go by kinds
    if (field.share_of != nullptr) add_field(party.shares, counterpart(world, *field.share_of));
    if ((binding.access & (CLASH_OWNS | CLASH_CHANGES)) != 0) add_field(party.writes, counterpart(world, field));
    if ((binding.access & (CLASH_READS | CLASH_NEEDS)) != 0) add_inputs(party.reads, world, &field);
  }
  for (const Slot::RowBinding& rows : slot.row_bindings)
    for (const std::string& key : (rows.access & CLASH_ADDS_ROWS) != 0 ? rows.table->spec.key : Names{})
      add_field(party.writes, counterpart(world, rows.table->spec.name, key));
}

Node root_with(const Node& models) {
  Node root = Node::map(models.place);
  root.set("models", models ? models : Node::map());
  return root;
}

/// Whether it may change who plays, and not just a parameter.
bool recasts(const Setting& setting, const Node& root) {
  return !setting.slot(root).empty() && contains({"", "only"}, setting.param(root));
}

} // namespace

Cast::Cast(Session& session) : session_{session} {
  Stack& now = stacks.emplace_back();
  for (const auto& slot : session.game().slots())
    if (slot->model) now.push_back(add(*slot));
  playing = now;

  std::vector<Change> past;
  std::vector<Change> future;
  const auto take = [&](const Command& command, int turn, std::vector<Change>& changes) {
    note(command);
    const auto* set = command.as<commands::Set>();
    if (set != nullptr && recasts(set->setting, session.scenario().tree)) changes.push_back({turn, set->setting});
  };
  for (const ScriptEntry& entry : session.scenario().script) {
    const int last = entry.at.value_or(entry.only.last);
    const int turn = entry.at.value_or(std::max(entry.only.first, 1));
    for (const Line& line : entry.commands) take(session.parse(line), turn, last <= session.turn() ? past : future);
  }
  for (const JournalEntry& entry : session.journal().items()) take(entry.command, entry.turn, past);
  std::erase_if(future, [&](const Change& change) { return change.turn >= session.scenario().turns; });
  sort_by(past, &Change::turn);
  sort_by(future, &Change::turn);
  add_past(past);
  add_future(future);
}

const Party* Cast::add(const Slot& slot) {
  const World& world = session_.world();
  Party& party = parties.emplace_back();
  party.config = slot.config;
  party.bundled = is_bundled(*slot.model);
  party.steps = slot.model->has(Call::step) && slot.config.last_turn > 0;
  add_bindings(party, slot, world);
  for (std::size_t at = 0; at < channels.size(); ++at) party.kinds[at] = kinds_of(slot, channels[at]);
  for (const auto& [kind, description] : slot.orders) party.described.insert(kind);
  for (const Slot::Mention& mention : party.bundled ? std::vector<Slot::Mention>{} : slot.mentions)
    if (mention.column->standard)
      party.standard_declarations.emplace_back(mention).column = counterpart(world, *mention.column);
  return &party;
}

std::vector<Cast::Swap> Cast::follow(const Node& models, const std::vector<Change>& changes) {
  std::vector<Swap> swaps;
  if (changes.empty()) return swaps;
  Game& game = session_.game();
  Files files = game.files();
  Node root = root_with(models);
  const auto party_in = [&](const Slot* slot) { return slot != nullptr && slot->model ? add(*slot) : nullptr; };
  try {
    Game aside{{game.seed(), game.shape(), slots_in(models)}, game.catalog(), files, 1};
    for (const Change& change : changes) {
      const std::string name = change.setting.slot(root);
      const Party* before = party_in(aside.find(name));
      apply_setting(root, change.setting);
      aside.rewire(slots_in(root["models"]), [&](const SlotConfig& config) { return config.name == name; });
      swaps.push_back({&change, name, before, party_in(aside.find(name))});
    }
  } catch (const Error&) {
    return swaps; // a past plugin may be gone, and a future fault is told when it comes
  }
  return swaps;
}

void Cast::add_past(const std::vector<Change>& changes) {
  for (const Swap& swap : follow(session_.scenario().tree["models"], changes))
    if (swap.before != nullptr && swap.change->turn > 0)
      departures.push_back({swap.before, swap.change->setting.value.place, stacks[0]});
}

void Cast::add_future(const std::vector<Change>& changes) {
  for (const Swap& swap : follow(session_.models(), changes)) {
    Stack next = stacks.back();
    std::erase_if(next, [&](const Party* party) { return party->config.name == swap.slot; });
    if (swap.after != nullptr) {
      next.push_back(swap.after);
      playing.push_back(swap.after);
    }
    if (swap.before != nullptr) departures.push_back({swap.before, swap.change->setting.value.place, next});
    stacks.push_back(std::move(next));
  }
}

void Cast::note(const Command& command) {
  const World& world = session_.world();
  const auto note_all = [&](const std::string& table, const std::vector<Assignment>& assignments) {
    for (const auto& [field, value] : assignments) {
      const Column* column = counterpart(world, table, field.substr(0, field.find('.')));
      add_field(scripted_fields, column);
      for (std::size_t at = 0; at < channels.size(); ++at)
        if (value && column == counterpart(world, channels[at].table, "kind")) scripted_kinds[at].insert(value->text);
    }
  };
  if (const auto* edit = command.as<commands::Edit>()) note_all(edit->table, edit->assignments);
  if (const auto* hold = command.as<commands::Hold>()) note_all(hold->edit.table, hold->edit.assignments);
  if (const auto* added = command.as<commands::Add>()) note_all(added->table, added->assignments);
  if (const auto* fill = command.as<commands::Fill>()) note_all(fill->table, {{fill->field, {}}});
}

} // namespace clashlab::wiring
