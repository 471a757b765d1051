#include <gelf.h>

#include "kit/verify.hpp"

namespace clashlab::kit {
namespace {

/// The symbols that a library leaves for others to define.
Names imports_of(const fs::path& library) {
  std::string file = read_file(library);
  elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, decltype(&elf_end)> elf{elf_memory(file.data(), file.size()), elf_end};
  Names imports;
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
    GElf_Shdr header{};
    if (gelf_getshdr(section, &header) == nullptr || header.sh_type != SHT_DYNSYM) continue;
    Elf_Data* symbols = elf_getdata(section, nullptr);
    GElf_Sym symbol{};
    for (int place = 0; gelf_getsym(symbols, place, &symbol) != nullptr; ++place)
      if (const char* name = elf_strptr(elf.get(), header.sh_link, symbol.st_name);
          name && symbol.st_shndx == SHN_UNDEF)
        imports.emplace_back(name);
  }
  return imports;
}

} // namespace

Names cpu_dependent_imports(const fs::path& library) {
  const Names cpu_dependent = split(
      "exp exp2 expm1 log log2 log10 log1p pow sin cos sincos tan asin acos atan atan2 sinh cosh tanh cbrt erf", ' ');
  Names found;
  for (const std::string& name : imports_of(library))
    if (contains(cpu_dependent, name) ||
        (name.ends_with('f') && contains(cpu_dependent, name.substr(0, name.size() - 1))))
      found.push_back(name);
  return found;
}

} // namespace clashlab::kit
