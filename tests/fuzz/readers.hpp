// Each reader that we wrote, as a function of any bytes. It may refuse them, and nothing worse.
#pragma once

#include "session/session.hpp"

namespace fuzz {
using namespace clashlab;

struct Reader {
  std::string name;
  void (*read)(std::string_view bytes); ///< refuses with an Error
  Names samples;                        ///< which it accepts
};

std::vector<Reader> all_readers();

/// False if it refused them as it should. Any other exception is a fault, and is let through.
bool accepts(const Reader& reader, std::string_view bytes);

// What the readers share.
const SessionOptions& options();
/// A folder that lasts as long as the process, with a copy of samples/toy.
const fs::path& workshop();

void read_bare_yaml(std::string_view bytes);
void read_bare_map(std::string_view bytes);
void read_bare_rows(std::string_view bytes);

/// What a caller sends to `empire host`.
void read_dialled_lines(std::string_view bytes);
/// What the page sends to `serve`.
void read_requests(std::string_view bytes);

// A checksum stops chance damage, so these take their bytes as a forger's changes to a sound file.
void read_forged_save(std::string_view changes);
void read_forged_tape(std::string_view changes);
void read_forged_results(std::string_view changes);

} // namespace fuzz
