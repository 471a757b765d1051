#include "base/imports.hpp"

#include "kit/verify.hpp"

namespace clashlab::kit {

Names cpu_dependent_imports(const fs::path& library) {
  const Names cpu_dependent = split(
      "exp exp2 expm1 log log2 log10 log1p pow sin cos sincos tan asin acos atan atan2 sinh cosh tanh cbrt erf", ' ');
  Names found;
  const Imports imports{read_file(library)};
  for (const std::string& name : imports.symbols)
    if (contains(cpu_dependent, name) ||
        (name.ends_with('f') && contains(cpu_dependent, name.substr(0, name.size() - 1))))
      found.push_back(name);
  return found;
}

} // namespace clashlab::kit
