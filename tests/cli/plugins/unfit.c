#include <clash/abi.h>

#if defined(NO_ENTRY)
CLASH_EXPORT int something_else(void) { return 1; }
#else
#if defined(UNDEFINED_SYMBOL)
int nobody_defines_this(void);
#endif

const clash_model* clash_entry(void) {
  static clash_model model = {.size = sizeof(clash_model), .abi = CLASH_ABI_VERSION + 1, .id = "test.unfit"};
#if defined(UNDEFINED_SYMBOL)
  model.abi = nobody_defines_this();
#endif
  return &model;
}
#endif
