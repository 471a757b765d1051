/* Fails unless the pow that it imports has the bits of the host's. */
#include <math.h>

#include <clash/abi.h>

static int32_t construct(const clash_host* host, clash_slot* slot, void** model) {
  *model = slot;
  for (int base = 1; base < 100000; ++base)
    if (pow(base, 0.37) != host->pow(base, 0.37)) return CLASH_FAILED;
  return CLASH_OK;
}

static void destroy(void* model) { (void)model; }

const clash_model* clash_entry(void) {
  static const clash_model model = {
      sizeof model, CLASH_ABI_VERSION, "test.std_pow", "powers", "Calls pow", construct, destroy, 0, 0, 0};
  return &model;
}
