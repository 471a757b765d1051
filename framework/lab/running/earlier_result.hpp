// What an earlier command left in a folder, whichever command that was.
#pragma once

#include "base/output_folder.hpp"

namespace clashlab::lab {

/// The name of a file there that could be part of a result; "" if there is none.
std::string sign_of_a_result(const fs::path& folder);

/// Has the earlier result go when the new one is committed, but for the paths that this command reads.
/// If there is one, that is bad input unless `overwrite`.
void replace_earlier_result(OutputFolder& folder, bool overwrite, const Names& inputs = {});

} // namespace clashlab::lab
