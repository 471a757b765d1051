#include "wiring/kinds.hpp"

namespace clashlab::wiring {
namespace {

constexpr int sending = CLASH_OWNS | CLASH_CHANGES;
constexpr int taking = CLASH_READS | CLASH_NEEDS;

/// A kind, and how the field `kind` was next bound after it was named.
struct Naming {
  std::string kind;
  int access;
  bool certain; ///< no other kind was named in between
};

} // namespace

// The C ABI has no call for a kind. `Raises` and `Hears` name one and then bind the field, to change or to read it,
// so that holds for plugins of every release. A model that names several and binds the field itself means them all so.
Kinds kinds_of(const Slot& slot, const Channel& channel) {
  const Table& table = slot.world.table(channel.table);
  const Column& field = table.column("kind");
  std::vector<Naming> namings;
  int bare_access = 0; // of the bindings that follow no naming
  for (const Slot::Mention& mention : slot.mentions) {
    if (mention.column != &field) continue;
    if (!mention.word.empty()) {
      namings.push_back({mention.word, mention.access, mention.access != 0});
    } else if (mention.access != 0 && (namings.empty() || namings.back().access != 0)) {
      bare_access |= mention.access;
    } else if (mention.access != 0) {
      namings.back().certain = true;
      for (auto open = namings.rbegin(); open != namings.rend() && open->access == 0; ++open)
        open->access = mention.access;
    }
  }
  Kinds kinds;
  for (const Naming& naming : namings) {
    const int access = naming.certain || bare_access == 0 ? naming.access : bare_access;
    if ((access & sending) != 0) kinds.sent.insert(naming.kind);
    if ((access & taking) != 0) kinds.taken.insert(naming.kind);
  }
  kinds.sends_any = kinds.sent.empty() && (slot.access_to(table) & CLASH_ADDS_ROWS) != 0;
  kinds.takes_any = kinds.taken.empty() && (slot.access_to(field) & taking) != 0;
  return kinds;
}

} // namespace clashlab::wiring
