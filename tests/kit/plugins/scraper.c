/* A second team's model: it halves the moss, and notes how much it found. */
#include <clash/abi.h>
#include <stdlib.h>

static const clash_table_spec squares = {.size = sizeof squares, .name = "square", .life = CLASH_FIXED};

static int32_t construct(const clash_host* host, clash_slot* slot, void** made) {
  clash_field_spec field = {.size = sizeof field,
                            .type = CLASH_NUMBER,
                            .table = &squares,
                            .name = "moss",
                            .doc = "Green cover",
                            .max = MOST,
                            .width = 1};
  const clash_column* moss = host->bind(slot, &field, CLASH_CHANGES);
  field.name = "found";
  const clash_column* found = host->bind(slot, &field, CLASH_OWNS);
  if (!moss || !found) return CLASH_FAILED;
  const clash_column** columns = *made = malloc(2 * sizeof *columns);
  columns[0] = moss;
  columns[1] = found;
  return CLASH_OK;
}

static int32_t step(void* made, clash_slot* slot, const clash_turn* turn) {
  const clash_column** columns = made;
  double* moss = columns[0]->data;
  double* found = columns[1]->data;
  (void)slot;
  for (int32_t at = 0; at < turn->width * turn->height; ++at) moss[at] = (found[at] = moss[at]) / 2;
  return CLASH_OK;
}

const clash_model* clash_entry(void) {
  static const clash_model model = {.size = sizeof model,
                                    .abi = CLASH_ABI_VERSION,
                                    .id = "theirs.scraper",
                                    .slot = "scraper",
                                    .summary = "Moss is scraped off",
                                    .construct = construct,
                                    .destroy = free,
                                    .step = step};
  return &model;
}
