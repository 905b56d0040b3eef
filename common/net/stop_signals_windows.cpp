#include <set>

#include "common/net/stop_signals.hpp"
#include "common/system/windows.hpp"

namespace linefall::net {

class StopSignals::Source {
 public:
  explicit Source(StopSignals& owner) : owner_(owner) {
    // Once, and for good: Windows would have a removal wait for a handler that never returns.
    [[maybe_unused]] static const BOOL is_set = SetConsoleCtrlHandler(on_event, TRUE);
    const std::scoped_lock lock(owners_mutex_);
    owners_.insert(&owner_);
  }

  ~Source() {
    const std::scoped_lock lock(owners_mutex_);
    owners_.erase(&owner_);
  }

 private:
  // Windows calls it on a new thread.
  static BOOL WINAPI on_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    {
      const std::scoped_lock lock(owners_mutex_);
      if (owners_.empty()) return FALSE;
      for (StopSignals* const owner : owners_) owner->add_arrivals(is_key ? 1 : 2);
    }
    // To return would end the process, before `main` has saved everything.
    if (!is_key) Sleep(INFINITE);
    return TRUE;
  }

  static inline std::mutex owners_mutex_;
  static inline std::set<StopSignals*> owners_;

  StopSignals& owner_;
};

StopSignals::StopSignals() : source_(std::make_unique<Source>(*this)) {}
StopSignals::~StopSignals() = default;

}  // namespace linefall::net
