// The two clocks that stay outside the game: the schedule of turns, and connect time.
#include "dialin/host.hpp"

#include <cmath>
#include <ctime>

namespace clashlab::dialin {

std::int64_t today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return local.tm_year * 1000 + local.tm_yday;
}

void discreetly(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    log_line(error.what());
    throw bad_input("the host could not record that, so it is not done; try again later, or tell the Deity");
  }
}

void Host::cut_off(int account, std::string_view why, const Call* spared) {
  for (const auto& call : calls)
    if (call->account == account && call.get() != spared) call->hang_up(why);
}

void Host::advance(int turns, const std::function<bool()>& until) {
  const int before = game.session().turn();
  game.advance(turns, until);
  if (game.session().turn() == before) return;
  log_line(fmt::format("Turn {}", game.session().turn()));
  changes.clear();
  telegrams.clear();
  for (const auto& call : calls) {
    Typed nothing{""};
    if (call->awaits_turn()) call->resume([&] { read_letters(*this, *call, nothing); });
  }
}

std::optional<std::int64_t> Host::time_to_next_turn() {
  const std::int64_t period = records.setting("every");
  if (period == 0 || game.session().stopped()) return std::nullopt;
  const std::int64_t passed = std::time(nullptr) - records.setting("last turn at");
  return passed < -period ? 0 : period - passed; // the machine's clock may have been set back
}

std::string Host::schedule_text() {
  const std::optional<std::int64_t> left = time_to_next_turn();
  return fmt::format("It is turn {}. {}\n", game.session().turn(),
                     !left ? "The next comes when the Deity says."
                           : fmt::format("There is one every {}, and the next comes in {}.",
                                         duration_text(records.setting("every")), duration_text(*left)));
}

std::optional<std::int64_t> Host::time_left(int country) {
  const std::int64_t allowance = records.setting("allowance");
  if (allowance == 0) return std::nullopt;
  return allowance - records.whole("SELECT used FROM account WHERE id = ? AND day = ?", {country, today()}) -
         static_cast<std::int64_t>(unposted_seconds[country]);
}

void Host::charge(Call& call) {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> passed = now - std::exchange(call.charged_to, now);
  if (call.account > the_deity) unposted_seconds[*call.account] += passed.count();
}

void Host::post_charges() {
  try {
    records.atomically([&] {
      for (const auto& [country, seconds] : unposted_seconds)
        if (seconds >= 1)
          records.write("UPDATE account SET used = iif(day = ?1, used, 0) + ?2, day = ?1 WHERE id = ?3",
                        {today(), static_cast<std::int64_t>(seconds), country});
    });
    for (auto& [country, seconds] : unposted_seconds) seconds -= std::floor(seconds);
  } catch (const Error& error) {
    log_line(error.what());
  }
}

} // namespace clashlab::dialin
