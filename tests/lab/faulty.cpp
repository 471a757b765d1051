// A model that goes wrong on a share of the seeds, in the way that the variable TRIAL_FAULT names.
// The variable is no part of an experiment, so a test can mend the model and resume.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <unistd.h>

#include <clash/abi.h>

namespace {

struct Faulty {
  const clash_host* host;
  double share;
};

int32_t construct(const clash_host* host, clash_slot* slot, void** model) {
  clash_param_spec spec{};
  spec.size = sizeof spec;
  spec.type = CLASH_PARAM_NUMBER;
  spec.name = "share";
  spec.doc = "The share of the seeds on which it goes wrong";
  spec.max = 1;
  const clash_value* share = host->param(slot, &spec);
  if (share == nullptr) return CLASH_FAILED;
  *model = new Faulty{host, share->number};
  return CLASH_OK;
}

/// Asks for a gigabyte, and reports a refusal as the SDK does.
int32_t be_greedy(const clash_host& host, clash_slot* slot) {
  try {
    void* volatile block = operator new(1 << 30);
    operator delete(block);
  } catch (const std::bad_alloc& error) {
    host.fail(slot, error.what());
    return CLASH_FAILED;
  }
  return CLASH_OK;
}

int32_t step(void* model, clash_slot* slot, const clash_turn* turn) {
  const auto [host, share] = *static_cast<Faulty*>(model);
  uint64_t luck[2];
  host->random(slot, 0, 0, 0, luck);
  const char* fault = std::getenv("TRIAL_FAULT");
  if (fault == nullptr || turn->number != 1 || static_cast<double>(luck[0]) * 0x1p-64 >= share) return CLASH_OK;
  const auto is = [&](const char* name) { return std::strcmp(fault, name) == 0; };
  if (is("crash")) std::raise(SIGABRT);
  if (is("exit")) _exit(0);
  if (is("chatter")) std::puts("chatter"), std::fflush(stdout);
  if (is("hang")) std::fputs("hanging\n", stderr);
  while (is("hang")) pause();
  return is("greed") ? be_greedy(*host, slot) : CLASH_OK;
}

} // namespace

const clash_model* clash_entry() {
  static const clash_model model{sizeof(clash_model),
                                 CLASH_ABI_VERSION,
                                 "trial.faulty",
                                 "faulty",
                                 "Goes wrong on request",
                                 construct,
                                 [](void* faulty) { delete static_cast<Faulty*>(faulty); },
                                 nullptr,
                                 nullptr,
                                 step};
  return &model;
}
