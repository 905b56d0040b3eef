#include "common/net/stop_signals.hpp"

#include <asio/signal_set.hpp>
#include <csignal>

#include "common/net/asio.hpp"

namespace linefall::net {

class StopSignals::SignalSet : public asio::basic_signal_set<Executor> {
 public:
  using basic_signal_set::basic_signal_set;
};

StopSignals::StopSignals()
    : loop_([](const std::exception&) { std::terminate(); }),
      signals_(std::make_unique<SignalSet>(loop_.context().get_executor(), SIGINT, SIGTERM)) {
  signals_->async_wait([this](std::error_code, int) { promise_.set_value(); });
}

StopSignals::~StopSignals() { loop_.stop(); }

}  // namespace linefall::net
