#include "api/handle.hpp"

#include <cfenv>
#include <clocale>

namespace clashlab::api {
namespace {

struct OwnedError : clash_error {
  std::string text;
};

// There may be no room to say so.
clash_error out_of_memory{static_cast<int>(Status::model_failed), "out of memory"};

clash_error* make_error(Status status, const char* message) noexcept {
  try {
    auto* error = new OwnedError{{static_cast<int>(status), nullptr}, message};
    error->message = error->text.c_str();
    return error;
  } catch (const std::bad_alloc&) {
    return &out_of_memory;
  }
}

/// A program may round upwards, flush tiny numbers to zero, or write 0,5. Each would make another history.
class UsualEnvironment {
public:
  UsualEnvironment() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_ = uselocale(plain);
    std::fegetenv(&floating_point_);
    std::fesetenv(FE_DFL_ENV);
  }
  UsualEnvironment(const UsualEnvironment&) = delete;

  ~UsualEnvironment() {
    std::fesetenv(&floating_point_);
    uselocale(locale_);
  }

private:
  locale_t locale_;
  std::fenv_t floating_point_{};
};

} // namespace

const char* const* Results::texts(Names values) {
  std::vector<const char*> pointers;
  for (const std::string& value : keep(std::move(values))) pointers.push_back(value.c_str());
  pointers.push_back(nullptr);
  return keep(std::move(pointers)).data();
}

clash_error* guarded(const std::function<void()>& work) noexcept {
  const UsualEnvironment usual;
  try {
    return work(), nullptr;
  } catch (const Error& error) {
    return make_error(error.status(), error.what());
  } catch (const std::bad_alloc&) {
    return &out_of_memory;
  } catch (const fs::filesystem_error& error) {
    return make_error(Status::bad_input, error.what());
  } catch (const std::exception& error) {
    return make_error(Status::model_failed, error.what());
  }
}

clash_error* guarded(clash_session* session, const std::function<void(Sitting&, Results&)>& work) noexcept {
  return guarded([&] {
    const Results last = std::exchange(given(session, "session").results, {});
    work(session->sitting, session->results);
  });
}

} // namespace clashlab::api

const char* clash_version() { return CLASHLAB_VERSION; }

void clash_free_error(clash_error* error) {
  if (error != &clashlab::api::out_of_memory) delete static_cast<clashlab::api::OwnedError*>(error);
}
