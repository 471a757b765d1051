// The workbench's requests, one to a line, on the toy game.
#include "readers.hpp"
#include "serve/workbench.hpp"

namespace fuzz {
namespace {

constexpr int most_turns_a_request = 8;

/// The workbench may write wherever it was started, so each input gets a folder of its own.
struct InScratchFolder {
  InScratchFolder() {
    fs::create_directory(path);
    for (const char* name : {"toy.yaml", "start.lua", "mint.lua"}) fs::copy(workshop() / name, path);
    fs::current_path(path);
  }
  InScratchFolder(const InScratchFolder&) = delete;
  ~InScratchFolder() {
    std::error_code ignored;
    fs::current_path(former, ignored);
    fs::remove_all(path, ignored);
  }

  fs::path former = fs::current_path();
  fs::path path = workshop() / "served";
};

void play_a_little(serve::Workbench& workbench) {
  for (const auto& [id, branch] : workbench.branches) {
    branch->finish_replay();
    for (int turn = 0; turn < most_turns_a_request && branch->due(); ++turn) branch->advance([] { return true; });
    branch->pause();
  }
}

} // namespace

void read_requests(std::string_view bytes) {
  const InScratchFolder folder;
  Observer nobody;
  serve::Workbench workbench{[] { return SessionOptions{make_catalog({})}; }, nobody};
  workbench.answer(serve::Form{"op=open&source=toy.yaml"});
  std::string refusal;
  for (const std::string& line : split(bytes, '\n')) {
    const serve::Form request{line};
    if (serve::Form{request.encoded()}.encoded() != request.encoded())
      throw std::logic_error{"it was written as another form"};
    try {
      if (!line.empty()) workbench.answer(request).result.compact();
    } catch (const Error& error) {
      refusal = error.what();
    } catch (const fs::filesystem_error& error) { // as the engine takes it
      refusal = error.what();
    }
    play_a_little(workbench);
    workbench.state().compact();
  }
  if (!refusal.empty()) throw bad_input("{}", refusal);
}

} // namespace fuzz
