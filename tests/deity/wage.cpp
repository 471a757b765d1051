// Pays the first civ WAGE a turn. It uses the bare ABI, which compiles at once.
#include <clash/abi.h>

namespace {

int32_t construct(const clash_host* host, clash_slot* slot, void** model) {
  clash_table_spec civ{};
  civ.size = sizeof civ;
  civ.name = "civ";
  clash_field_spec treasury{};
  treasury.size = sizeof treasury;
  treasury.table = &civ;
  treasury.name = "treasury";
  *model = const_cast<clash_column*>(host->bind(slot, &treasury, CLASH_CHANGES));
  return *model != nullptr ? CLASH_OK : CLASH_FAILED;
}

int32_t step(void* model, clash_slot*, const clash_turn*) {
  *static_cast<double*>(static_cast<clash_column*>(model)->data) += WAGE;
  return CLASH_OK;
}

} // namespace

const clash_model* clash_entry() {
  static const clash_model model{sizeof model, CLASH_ABI_VERSION, "test.wage", "wage",  "Pays a wage",
                                 construct,    [](void*) {},      nullptr,     nullptr, step};
  return &model;
}
