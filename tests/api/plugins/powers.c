/* Fails unless the pow that it imports has the bits of the host's: called as it loads, later, and by its address. */
#include <math.h>

#include <clash/abi.h>

double helpers_power(double base, double exponent);

#ifdef HELPER
__attribute__((visibility("default"))) double helpers_power(double base, double exponent) {
  return pow(base, exponent);
}
#else
#ifdef THROUGH_HELPER
#define POWER helpers_power
#else
#define POWER pow
#endif

enum { count = 2000 };
static double at_loading[count];
static double (*volatile by_address)(double, double) = POWER;

__attribute__((constructor)) static void load(void) {
  for (int base = 0; base < count; ++base) at_loading[base] = POWER(base, 0.37);
}

static int32_t construct(const clash_host* host, clash_slot* slot, void** model) {
  *model = slot;
  for (int base = 0; base < count; ++base) {
    const double right = host->pow(base, 0.37);
    if (at_loading[base] != right || POWER(base, 0.37) != right || by_address(base, 0.37) != right) return CLASH_FAILED;
  }
  return CLASH_OK;
}

static void destroy(void* model) { (void)model; }

const clash_model* clash_entry(void) {
  static const clash_model model = {
      sizeof model, CLASH_ABI_VERSION, "test.powers", "powers", "Calls pow", construct, destroy, 0, 0, 0};
  return &model;
}
#endif
