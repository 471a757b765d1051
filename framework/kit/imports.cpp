#include <elf.h>

#include "kit/verify.hpp"

namespace clashlab::kit {
namespace {

template <class T> T record_at(std::string_view file, std::uint64_t offset) {
  T record{};
  if (offset <= file.size() && sizeof record <= file.size() - offset)
    std::memcpy(&record, file.data() + offset, sizeof record);
  return record;
}

} // namespace

Names cpu_dependent_imports(const fs::path& library) {
  const Names cpu_dependent = split(
      "exp exp2 expm1 log log2 log10 log1p pow sin cos sincos tan asin acos atan atan2 sinh cosh tanh cbrt erf", ' ');
  const std::string file = read_file(library);
  const auto header = record_at<Elf64_Ehdr>(file, 0);
  const auto section = [&](std::uint64_t place) {
    return record_at<Elf64_Shdr>(file, header.e_shoff + place * sizeof(Elf64_Shdr));
  };
  Names found;
  for (int place = 0; place < header.e_shnum; ++place) {
    const Elf64_Shdr symbols = section(place);
    for (std::uint64_t at = 0; symbols.sh_type == SHT_DYNSYM && at < symbols.sh_size; at += sizeof(Elf64_Sym)) {
      const auto symbol = record_at<Elf64_Sym>(file, symbols.sh_offset + at);
      const std::string name =
          &file[std::min<std::uint64_t>(section(symbols.sh_link).sh_offset + symbol.st_name, file.size())];
      const bool listed = contains(cpu_dependent, name) ||
                          (name.ends_with('f') && contains(cpu_dependent, name.substr(0, name.size() - 1)));
      if (symbol.st_shndx == SHN_UNDEF && listed) found.push_back(name);
    }
  }
  return found;
}

} // namespace clashlab::kit
