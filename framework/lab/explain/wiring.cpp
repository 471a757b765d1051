#include "lab/explain/wiring.hpp"

namespace clashlab::lab {
namespace {

void add_once(Names& names, const std::string& name) {
  if (!contains(names, name)) names.push_back(name);
}

void add_bindings(Session& game, Wiring& wiring) {
  for (const auto& slot : game.game().slots()) {
    for (const Link& link : inputs_of(*slot)) add_once(wiring.links[link].readers, slot->config.name);
    for (const Link& link : outputs_of(*slot)) add_once(wiring.links[link].writers, slot->config.name);
  }
  for (const Column* column : game.world().columns())
    if (column->table.spec.life != CLASH_PASSING) wiring.links[Link::of(*column)].doc = column->spec.doc;
  wiring.has_script = wiring.has_script || !game.scenario().script.empty();
}

Link checked_in_either(const Link& link, World& changed, World& baseline) {
  const bool only_in_baseline = changed.find(link.table) == nullptr ? baseline.find(link.table) != nullptr
                                : link.is_news
                                    ? !links_in(changed).contains(link) && links_in(baseline).contains(link)
                                    : link.column_in(changed) == nullptr && link.column_in(baseline) != nullptr;
  return at_place("--through " + link.text(), [&] { return checked(link, only_in_baseline ? baseline : changed); });
}

} // namespace

Wiring Wiring::of(const MakeGame& make, const std::vector<Block>& through) {
  const std::array games{make(0), make(1)};
  Wiring wiring;
  for (int arm = 0; arm < 2; ++arm) {
    games[arm]->begin();
    add_bindings(*games[arm], wiring);
    for (const Node& slot : games[arm]->models().items)
      if (!slot.same(games[1 - arm]->models()[slot.key])) add_once(wiring.varied, slot.key);
  }
  for (Block block : through) {
    for (Link& link : block.links) link = checked_in_either(link, games[1]->world(), games[0]->world());
    if (std::count(wiring.through.begin(), wiring.through.end(), block) == 0) wiring.through.push_back(block);
  }
  return wiring;
}

std::string Wiring::packed() const {
  Names blocks;
  for (const Block& block : through) blocks.push_back(block.text());
  Packer out;
  out.put(varied).put(has_script).put(blocks);
  for (const auto& [link, ends] : links) out.put(link.text()).put(ends.writers).put(ends.readers).put(ends.doc);
  return std::move(out.bytes);
}

Wiring Wiring::unpack(std::string bytes) {
  Unpacker in{std::move(bytes)};
  Wiring wiring{{}, in.names(), in.flag(), {}};
  for (const std::string& block : in.names()) wiring.through.push_back(Block::parse(block));
  while (!in.done()) {
    Ends& ends = wiring.links[Link::parse(in.text())];
    ends = {in.names(), in.names(), in.text()};
  }
  return wiring;
}

} // namespace clashlab::lab
