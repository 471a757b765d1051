// For libFuzzer: `fuzzer CORPUS/READER` feeds that reader, beginning with its samples.
#include "readers.hpp"

namespace {

const fuzz::Reader* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  static const std::vector<fuzz::Reader> readers = fuzz::all_readers();
  const std::filesystem::path given = *count > 1 ? (*arguments)[1] : "";
  const bool is_corpus = std::filesystem::is_directory(given); // or else one input in it, to repeat
  for (const fuzz::Reader& reader : readers)
    if (reader.name == (is_corpus ? given : given.parent_path()).filename()) chosen = &reader;
  if (chosen == nullptr) {
    for (const fuzz::Reader& reader : readers) fmt::print("{}\n", reader.name);
    std::exit(0);
  }
  for (std::size_t at = 0; is_corpus && at < chosen->samples.size(); ++at)
    clashlab::write_file(given / fmt::format("sample-{}", at), chosen->samples[at]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::accepts(*chosen, {reinterpret_cast<const char*>(data), size});
  return 0;
}
