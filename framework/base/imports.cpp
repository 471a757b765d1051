#include "base/imports.hpp"

#include <cstring>
#include <link.h>

#include <gelf.h>

namespace clashlab {

Imports::Imports(std::string_view library) {
  elf_version(EV_CURRENT);
  // It only reads, but asks for memory that it could write.
  const std::unique_ptr<Elf, int (*)(Elf*)> elf{elf_memory(const_cast<char*>(library.data()), library.size()), elf_end};
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
    GElf_Shdr header{};
    if (gelf_getshdr(section, &header) == nullptr || (header.sh_type != SHT_DYNSYM && header.sh_type != SHT_DYNAMIC))
      continue;
    Elf_Data* entries = elf_getdata(section, nullptr);
    const auto name_at = [&](std::size_t offset) { return elf_strptr(elf.get(), header.sh_link, offset); };
    GElf_Sym symbol{};
    for (int at = 0; header.sh_type == SHT_DYNSYM && gelf_getsym(entries, at, &symbol) != nullptr; ++at) {
      if (symbol.st_shndx != SHN_UNDEF || name_at(symbol.st_name) == nullptr) continue;
      symbols.emplace_back(name_at(symbol.st_name));
      offsets_.push_back(header.sh_offset + at * sizeof(ElfW(Sym)));
    }
    GElf_Dyn need{};
    for (int at = 0; header.sh_type == SHT_DYNAMIC && gelf_getdyn(entries, at, &need) != nullptr; ++at)
      if (need.d_tag == DT_NEEDED && name_at(need.d_un.d_val) != nullptr)
        libraries.emplace_back(name_at(need.d_un.d_val));
  }
}

std::string Imports::bound(std::string library, std::string_view symbol, void* address) const {
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    ElfW(Sym) entry{};
    if (symbols[at] != symbol || offsets_[at] + sizeof entry > library.size()) continue;
    std::memcpy(&entry, &library[offsets_[at]], sizeof entry);
    entry.st_info = GELF_ST_INFO(STB_LOCAL, STT_FUNC);
    entry.st_other = STV_HIDDEN;
    entry.st_shndx = SHN_ABS;
    entry.st_value = reinterpret_cast<std::uintptr_t>(address);
    std::memcpy(&library[offsets_[at]], &entry, sizeof entry);
  }
  return library;
}

} // namespace clashlab
