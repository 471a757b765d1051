/* Crashes in the way that the variable CRASH names: in turn 3, or while it is being constructed. */
#include <clash/abi.h>
#include <stdlib.h>
#include <string.h>

static const clash_host* host;
static int* volatile nowhere;

static int is(const char* way) { return strcmp(getenv("CRASH"), way) == 0; }

static int descend(int depth) {
  volatile char frame[4096] = {0};
  return depth < 0 ? 0 : descend(depth + 1) + frame[0];
}

static int32_t piece(void* model, int32_t first, int32_t end) {
  (void)model;
  if (first > 0) *nowhere = end;
  return CLASH_OK;
}

static int32_t construct(const clash_host* given, clash_slot* slot, void** made) {
  (void)slot, (void)made;
  host = given;
  if (is("construct")) abort();
  return CLASH_OK;
}

static int32_t step(void* model, clash_slot* slot, const clash_turn* turn) {
  if (turn->number < 3) return CLASH_OK;
  if (is("pointer")) *nowhere = 1;
  if (is("abort")) abort();
  if (is("recursion")) descend(0);
  if (is("loop")) host->parallel(slot, 64, 1, piece, model);
  return CLASH_OK;
}

const clash_model* clash_entry(void) {
  static const clash_model model = {
      .size = sizeof model, .abi = CLASH_ABI_VERSION, .id = "their.crasher", .construct = construct, .step = step};
  return &model;
}
