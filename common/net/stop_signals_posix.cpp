#include <asio/signal_set.hpp>
#include <csignal>

#include "common/net/asio.hpp"
#include "common/net/stop_signals.hpp"

namespace linefall::net {

class StopSignals::Source {
 public:
  explicit Source(StopSignals& owner) : owner_(owner) { await_next(); }
  ~Source() { loop_.stop(); }

 private:
  void await_next() {
    signals_.async_wait([this](std::error_code, int) {
      owner_.add_arrivals(1);
      await_next();
    });
  }

  StopSignals& owner_;
  EventLoop loop_{[](const std::exception&) { std::terminate(); }};
  asio::basic_signal_set<Executor> signals_{loop_.context().get_executor(), SIGINT, SIGTERM};
};

StopSignals::StopSignals() : source_(std::make_unique<Source>(*this)) {}
StopSignals::~StopSignals() = default;

}  // namespace linefall::net
