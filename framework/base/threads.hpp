// The host's threads.
#pragma once

#include <functional>
#include <memory>

namespace clashlab {

class Threads {
public:
  /// As a count: one thread, which takes the pieces last to first, to show up a loop that depends on their order.
  static constexpr int backward = -1;

  /// 0 is one for each core. None is started until a loop has work for it.
  explicit Threads(int count);
  ~Threads();

  static int cores();
  /// For a program to call once. A library leaves the limit as it finds it.
  static void allow_in_process(int most);

  /// Calls `body(first, end)` on pieces of `grain` items. The body must not throw.
  void run(int count, int grain, const std::function<void(int, int)>& body);

private:
  struct Pool;
  int count_;
  std::unique_ptr<Pool> pool_;
};

} // namespace clashlab
