// The fuzzer's readers on a few seeded mutations, so that every run of the tests tries each of them.
#include <random>

#include "readers.hpp"
#include "support/catch.hpp"

TEST_CASE("every reader accepts its samples, and accepts or refuses them when they are mangled") {
  std::mt19937_64 chance{7};
  for (const fuzz::Reader& reader : fuzz::all_readers()) {
    INFO(reader.name);
    for (const std::string& sample : reader.samples) REQUIRE_NOTHROW(reader.read(sample));
    int refused = 0;
    for (int trial = 0; trial < 100; ++trial) {
      std::string bytes = reader.samples[trial % reader.samples.size()];
      for (int slips = 1 + trial % 8; slips > 0; --slips) bytes[chance() % bytes.size()] = static_cast<char>(chance());
      if (trial % 10 == 0) bytes.resize(chance() % bytes.size());
      INFO("trial " << trial);
      REQUIRE_NOTHROW(refused += fuzz::accepts(reader, bytes) ? 0 : 1);
    }
    CHECK(refused > 0);
  }
}
