#include "dialin/passwords.hpp"

#include <array>

#include <sodium.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "dialin/limits.hpp"

namespace clashlab::dialin {
namespace {

constexpr int argon_passes = 2;
constexpr std::size_t argon_bytes = 32 << 20;

} // namespace

// Spaces at the ends do not count: nobody sees them, and `echo` on Windows adds one.
void check_password(const std::string& typed) {
  const std::string_view password = trimmed(typed);
  if (password.size() < shortest_password || password.size() > longest_line)
    throw bad_input("a password has {} to {} characters", shortest_password, longest_line);
}

std::string hash_password(const std::string& typed) {
  const std::string_view password = trimmed(typed);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  const bool made =
      sodium_init() >= 0 && crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), argon_passes,
                                                  argon_bytes, crypto_pwhash_ALG_ARGON2ID13) == 0;
  return made ? hash.data() : "";
}

bool password_matches(const std::string& hash, const std::string& typed) {
  const std::string_view password = trimmed(typed);
  return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

Backroom::~Backroom() {
  {
    const std::lock_guard lock{mutex_};
    closing_ = true;
  }
  woken_.notify_one();
  thread_.join();
}

void Backroom::add(std::weak_ptr<void> asker, Job job) {
  const std::lock_guard lock{mutex_};
  std::erase_if(jobs_, [](const auto& waiting) { return waiting.first.expired(); });
  jobs_.emplace_back(std::move(asker), std::move(job));
  woken_.notify_one();
}

void Backroom::work() {
  for (;;) {
    std::unique_lock lock{mutex_};
    woken_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
    if (closing_) return;
    const auto [asker, job] = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    if (!asker.expired()) loop_.soon(job());
  }
}

} // namespace clashlab::dialin
