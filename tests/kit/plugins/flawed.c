/* A model in plain C that grows moss on every square. Each value of FLAW breaks one promise. */
#define _POSIX_C_SOURCE 200809L
#include <clash/abi.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum {
  SOUND,
  WRONG_SLOT,
  FICKLE,
  GLOBAL,
  ORDERED,
  HOARDS,
  SCRIBBLES,
  FORGETS_MARKS,
  OVERSHOOTS,
  NEEDS_CIVS,
  NEEDS_RIVAL,
  NEEDS_LAND,
  HANGS,
  UNSTEADY
};

typedef struct {
  const clash_host* host;
  const clash_column *moss, *pop, *area;
  double rate, steps;
} Moss;

static const clash_table_spec squares = {.size = sizeof squares, .name = "square", .life = CLASH_FIXED};
static const clash_table_spec civs = {.size = sizeof civs, .name = "civ", .life = CLASH_PERMANENT};

static double number(const clash_host* host, clash_slot* slot, const char* name) {
  const clash_param_spec spec = {
      .size = sizeof spec, .type = CLASH_PARAM_NUMBER, .name = name, .doc = "A share", .initial = 0.1, .max = 1};
  const clash_value* value = host->param(slot, &spec);
  return value ? value->number : NAN;
}

static int32_t construct(const clash_host* host, clash_slot* slot, void** made) {
  const clash_field_spec moss = {.size = sizeof moss,
                                 .type = CLASH_NUMBER,
                                 .table = &squares,
                                 .name = "moss",
                                 .doc = "How much of it is green",
                                 .max = 1,
                                 .width = 1};
  const clash_field_spec pop = {.size = sizeof pop, .table = &squares, .name = "pop"};
  const clash_field_spec area = {.size = sizeof area, .table = &civs, .name = "area"};
  Moss model = {.host = host};
  model.moss = host->bind(slot, &moss, FLAW == FORGETS_MARKS ? CLASH_OWNS | CLASH_TRACKED : CLASH_OWNS);
  model.pop = host->bind(slot, &pop, CLASH_READS);
  model.area = host->bind(slot, &area, CLASH_READS);
  model.rate = number(host, slot, "rate");
  if (!model.moss || !model.pop || !model.area || isnan(model.rate + number(host, slot, "unused"))) return CLASH_FAILED;
  *made = malloc(sizeof model);
  *(Moss*)*made = model;
  return CLASH_OK;
}

static int32_t grow(void* made, int32_t first, int32_t end) {
  const Moss* model = made;
  double* moss = model->moss->data;
  for (int32_t at = first; at < end; ++at) {
    const double here = FLAW == ORDERED && at > 0 ? moss[at - 1] / 2 : moss[at];
    moss[at] = here + (FLAW == OVERSHOOTS ? 1.5 : 1) * model->rate * (1 - here);
  }
  return CLASH_OK;
}

static int32_t step(void* made, clash_slot* slot, const clash_turn* turn) {
  static double all_steps;
  Moss* model = made;
  double* moss = model->moss->data;
  const int32_t* area = model->area->data;
  const int32_t civ_count = model->area->rows->count;
  int32_t landed = 0;
  for (int32_t civ = 0; civ < civ_count; ++civ) landed += area[civ] > 0;
  if (model->host->parallel(slot, model->moss->rows->count, 64, grow, model) < 0) return CLASH_FAILED;

  if (FLAW == FICKLE) moss[0] = 1.0 / getpid();
  if (FLAW == GLOBAL) moss[0] = 1 / ++all_steps;
  if (FLAW == HOARDS) moss[0] = 1 / ++model->steps;
  if (FLAW == SCRIBBLES && turn->number == 3) ((double*)model->pop->data)[2] += 1;
  if (FLAW == FORGETS_MARKS) model->moss->marks[0] = 1;
  if (FLAW == NEEDS_CIVS && civ_count == 0) abort();
  if (FLAW == NEEDS_RIVAL && landed == 1) moss[0] = NAN;
  if (FLAW == NEEDS_LAND && landed > 1 && area[0] == 0) moss[0] = 1.0 / area[0];
  while (FLAW == HANGS && model->rate == 1) pause();
  if (FLAW == UNSTEADY) moss[0] = exp(-moss[0]);
  return CLASH_OK;
}

const clash_model* clash_entry(void) {
  static const clash_model model = {.size = sizeof model,
                                    .abi = CLASH_ABI_VERSION,
                                    .id = "plain.moss",
                                    .slot = FLAW == WRONG_SLOT ? "research" : "moss",
                                    .summary = "Moss grows",
                                    .construct = construct,
                                    .destroy = free,
                                    .step = step};
  return &model;
}
