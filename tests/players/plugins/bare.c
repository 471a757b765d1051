/* The market of realms.py without its order, on the bare ABI. */
#include <stddef.h>
#include <stdlib.h>

#include <clash/abi.h>

typedef struct market {
  const clash_column* tax;
  const clash_column* treasury;
} market;

static int32_t construct(const clash_host* host, clash_slot* slot, void** model) {
  static const clash_table_spec civ = {.size = sizeof civ, .name = "civ"};
  static const clash_field_spec treasury = {.size = sizeof treasury, .table = &civ, .name = "treasury"};
  static const clash_lever_spec tax = {sizeof tax, "tax", "Share of ten coins to take", 0, 1};
  if (host->size <= offsetof(clash_host, lever)) return CLASH_FAILED;
  market* made = malloc(sizeof *made);
  if (made == NULL) return CLASH_FAILED;
  *model = made;
  made->tax = host->lever(slot, &tax);
  made->treasury = host->bind(slot, &treasury, CLASH_CHANGES);
  return made->tax != NULL && made->treasury != NULL ? CLASH_OK : CLASH_FAILED;
}

static int32_t step(void* model, clash_slot* slot, const clash_turn* turn) {
  (void)slot;
  (void)turn;
  const market* self = model;
  const double* tax = self->tax->data;
  double* treasury = self->treasury->data;
  for (int civ = 0; civ < self->tax->rows->count; ++civ)
    treasury[civ] += 10 * (tax[civ] == CLASH_UNSET ? 0.5 : tax[civ]);
  return CLASH_OK;
}

const clash_model* clash_entry(void) {
  static const clash_model model = {
      sizeof model, CLASH_ABI_VERSION, "test.bare", "market", "Pays each civ its tax", construct, free, NULL, NULL,
      step};
  return &model;
}
