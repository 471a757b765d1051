// Opening, copying, stepping and commanding.
#include <cmath>
#include <cstring>

#include <clash/encoding.hpp>

#include "api/handle.hpp"

using namespace clashlab;
using namespace clashlab::api;

namespace {

Place first_line(const char* name) { return {Place::named(name).source, 1}; }

Names listed(const char* const* list) {
  Names all;
  for (; list != nullptr && *list != nullptr; ++list) all.emplace_back(*list);
  return all;
}

/// Programs open games by the hundred, and loading a library costs more than a small game.
std::shared_ptr<Catalog> shared_catalog(const Names& folders) {
  static std::mutex mutex;
  static std::map<std::vector<fs::path>, std::shared_ptr<Catalog>> catalogs;
  const std::shared_ptr<Catalog> fresh = make_catalog({folders.begin(), folders.end()});
  const std::lock_guard lock{mutex};
  std::shared_ptr<Catalog>& known = catalogs[fresh->folders()];
  if (!known || known->changed_on_disk(0)) known = fresh;
  return known;
}

/// A caller built for another release has fewer members, or more.
clash_options as_we_know_them(const clash_options& given) {
  if (given.size < offsetof(clash_options, yaml)) throw bad_input("set the options' size to sizeof(clash_options)");
  clash_options known{};
  std::memcpy(&known, &given, std::min(given.size, sizeof known));
  return known;
}

std::unique_ptr<Session> open_game(const clash_options& wanted) {
  if ((wanted.scenario != nullptr) + (wanted.yaml != nullptr) + (wanted.save != nullptr) != 1)
    throw bad_input("give one of scenario, yaml and save");
  std::vector<Setting> settings;
  for (const std::string& text : listed(wanted.settings))
    settings.push_back(Setting::parse(text, Place::named("--set " + text)));
  const SessionOptions options{shared_catalog(listed(wanted.plugin_path)), std::clamp(wanted.threads, 1, 1024), true};
  if (wanted.save != nullptr) {
    auto session = std::make_unique<Session>(open_save(wanted.save), options);
    return session->amend(nullptr, settings), std::move(session);
  }
  if (wanted.scenario != nullptr && Archive::looks_like_one(wanted.scenario))
    throw bad_input("{} is a save, not a scenario; load it as one", wanted.scenario);
  const Node written = wanted.yaml != nullptr
                           ? resolve_scenario(parse_yaml(clash::decoded(wanted.yaml), first_line("scenario")))
                           : load_scenario(wanted.scenario);
  auto session = std::make_unique<Session>(written, settings, options);
  return session->begin(), std::move(session);
}

/// The handle is null if `make` throws.
void hand_out(clash_session** handle, const char* name, const std::function<Timeline()>& make) {
  given(handle, name) = nullptr;
  *handle = new clash_session{Sitting{make()}};
  (*handle)->sitting.interrupted = [session = *handle] { return session->interrupted.load(); };
}

Error interruption(Sitting& sitting) {
  return {Status::interrupted, fmt::format("interrupted at turn {}", sitting.session().turn())};
}

} // namespace

clash_error* clash_open(const clash_options* options, clash_session** opened) {
  return guarded([&] {
    hand_out(opened, "opened", [&] { return Timeline{open_game(as_we_know_them(given(options, "options")))}; });
  });
}

void clash_close(clash_session* session) { delete session; }

clash_error* clash_copy(clash_session* session, clash_session** copy) {
  return guarded(session,
                 [&](Sitting& sitting, Results&) { hand_out(copy, "copy", [&] { return sitting.timeline.fork(); }); });
}

clash_error* clash_assign(clash_session* session, clash_session* from) {
  return guarded(session,
                 [&](Sitting& sitting, Results&) { sitting.timeline.assign(given(from, "from").sitting.timeline); });
}

clash_error* clash_save(clash_session* session, const char* path) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    sitting.timeline.command({commands::Save{given_text(path, "path")}, Place::named("")});
  });
}

clash_error* clash_reopen(clash_session* session, clash_session** reopened) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    Session& game = sitting.session();
    hand_out(reopened, "reopened",
             [&] { return Timeline{std::make_unique<Session>(game.save_in_memory(), game.options())}; });
  });
}

clash_error* clash_step(clash_session* session, int32_t turns) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    if (turns < 0 || turns > INT32_MAX - sitting.session().turn()) throw bad_input("cannot play {} turns", turns);
    const int last = sitting.session().turn() + turns;
    session->interrupted = false;
    sitting.timeline.play({last, Play::AtStop::go_on, sitting.interrupted});
    if (sitting.session().turn() < last) throw interruption(sitting);
  });
}

void clash_interrupt(clash_session* session) {
  if (session != nullptr) session->interrupted = true;
}

int32_t clash_last_turn(const clash_session* session) {
  return session != nullptr ? session->sitting.session().scenario().turns : -1;
}

int32_t clash_turn_of(const clash_session* session) {
  return session != nullptr ? session->sitting.session().turn() : -1;
}

int32_t clash_ended(const clash_session* session) {
  if (session == nullptr) return 1;
  const Session& game = session->sitting.session();
  return game.stopped() || game.turn() >= game.scenario().turns ? 1 : 0;
}

clash_error* clash_command(clash_session* session, const char* lines, const char** output) {
  return guarded(session, [&](Sitting& sitting, Results& results) {
    std::string said;
    session->interrupted = false;
    Place place = first_line("commands");
    for (const std::string& text : split(clash::decoded(given_text(lines, "lines")), '\n')) {
      const Line line{std::string{trimmed(text)}, std::exchange(place, place.below(1))};
      if (!is_blank(line)) said += at_place(line.place, [&] { return sitting.answer(sitting.parse(line)); });
      if (session->interrupted) throw interruption(sitting);
    }
    if (output != nullptr) *output = results.text(said);
  });
}

clash_error* clash_set_lever(clash_session* session, const char* civ, const char* lever, double value) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    const commands::PullLever pull{
        {given_text(civ, "civ")}, given_text(lever, "lever"), {std::isnan(value) ? "auto" : exact(value)}};
    sitting.timeline.command({pull, Place::named("")});
  });
}

clash_error* clash_fill(clash_session* session, const char* field, const double* values, size_t count) {
  return guarded(session, [&](Sitting& sitting, Results&) {
    const auto [table, name] = split_field_name(given_text(field, "field"));
    if (count > 0) given(values, "values");
    sitting.timeline.command({commands::Fill{table, name, {values, values + count}}, Place::named("")});
  });
}
