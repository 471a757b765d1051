// All that a model needs. See docs/plugins.md.
//
//     struct Logistic {
//       clash::Setup setup;
//       double rate = setup.param("rate", 0.02, {0, 1}, "Growth per turn on empty land");
//       clash::Reads<clash::square::capacity> capacity{setup};
//       clash::Changes<clash::square::pop> pop{setup};
//
//       void step(clash::Turn& turn) const {
//         turn[pop] *= (1 + rate * (1 - turn[pop] / turn[capacity].max(1e-9))).max(0.0);
//       }
//     };
//     CLASH_MODEL(Logistic, "mine.logistic", "population", "People multiply until the land feeds no more")
#pragma once

#include <clash/data_model.hpp>
#include <clash/events.hpp>
#include <clash/luck.hpp>
#include <clash/paths.hpp>
#include <clash/turn.hpp>

namespace clash::detail {

template <class Model> std::int32_t construct(const clash_host* api, clash_slot* slot, void** model) {
  if (host != api) host = api;
  return guarded(slot, [&] {
    Setup setup{slot};
    *model = new Model{setup};
  });
}

template <class Model, auto Member> std::int32_t call(void* model, clash_slot* slot, const clash_turn* now) {
  return guarded(slot, [&] {
    Turn turn{slot, *now};
    (static_cast<Model*>(model)->*Member)(turn);
  });
}

template <class Model> constexpr clash_model describe(const char* id, const char* slot = "", const char* summary = "") {
  clash_model model{sizeof(clash_model), CLASH_ABI_VERSION, id, slot, summary, construct<Model>, {}, {}, {}, {}};
  model.destroy = [](void* made) { delete static_cast<Model*>(made); };
  constexpr bool creates = requires { &Model::create; };
  constexpr bool inits = requires { &Model::init; };
  constexpr bool steps = requires { &Model::step; };
  static_assert(creates || inits || steps, "a model needs a public step(clash::Turn&), init or create");
  if constexpr (creates) model.create = call<Model, &Model::create>;
  if constexpr (inits) model.init = call<Model, &Model::init>;
  if constexpr (steps) model.step = call<Model, &Model::step>;
  return model;
}

} // namespace clash::detail

/// Exports a class as the library's model: its id, and optionally its slot and a line about it.
#define CLASH_MODEL(Model, ...)                                                                                        \
  extern "C" CLASH_EXPORT const clash_model* clash_entry() {                                                           \
    static constexpr clash_model model = clash::detail::describe<Model>(__VA_ARGS__);                                  \
    return &model;                                                                                                     \
  }
