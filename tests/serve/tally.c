/* Adds GAIN to world.tally each turn. In turn 5 it does MISHAP, which the test gives with GAIN when it builds this. */
#include <clash/abi.h>
#include <stdlib.h>
#include <unistd.h>

static const clash_table_spec world = {.size = sizeof world, .name = "world", .life = CLASH_FIXED};

static int32_t construct(const clash_host* host, clash_slot* slot, void** made) {
  const clash_field_spec field = {.size = sizeof field,
                                  .type = CLASH_NUMBER,
                                  .table = &world,
                                  .name = "tally",
                                  .doc = "A count",
                                  .max = 1e9,
                                  .width = 1};
  *made = (void*)host->bind(slot, &field, CLASH_OWNS);
  return *made ? CLASH_OK : CLASH_FAILED;
}

static void destroy(void* made) { (void)made; }

static int32_t step(void* made, clash_slot* slot, const clash_turn* turn) {
  (void)slot;
  if (turn->number == 5) MISHAP;
  *(double*)((const clash_column*)made)->data += GAIN;
  return CLASH_OK;
}

const clash_model* clash_entry(void) {
  static const clash_model model = {.size = sizeof model,
                                    .abi = CLASH_ABI_VERSION,
                                    .id = "tally",
                                    .slot = "tally",
                                    .summary = "Counts",
                                    .construct = construct,
                                    .destroy = destroy,
                                    .step = step};
  return &model;
}
