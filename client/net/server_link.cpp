#include "client/net/server_link.hpp"

#include <random>

namespace linefall::client {
namespace {

constexpr Time busy_update_interval = std::chrono::milliseconds{4};
constexpr Time idle_update_interval = std::chrono::milliseconds{200};

}  // namespace

ServerLink::ServerLink(const LinkOptions& options)
    : loop_([](const std::exception&) {}),  // The link reports its own failures.
      link_({options.name, options.server_password, options.silence_timeout, options.reconnect_time,
             std::random_device{}(), options.view_token},
            socket_transport(options, [this] { loop_.post([this] { update(); }); })) {
  loop_.post([this] { update(); });
}

ServerLink::~ServerLink() {
  loop_.stop();
  link_.leave_room();
}

void ServerLink::with_session(const std::function<void(Session&)>& use) {
  const std::scoped_lock lock(mutex_);
  use(link_.session());
  link_.flush();
}

LinkStatus ServerLink::status() const {
  const std::scoped_lock lock(mutex_);
  return link_.status();
}

void ServerLink::update() {
  const std::scoped_lock lock(mutex_);
  link_.update(steady_now());
  const RoundView* round = link_.session().round();
  const bool is_busy = link_.status().state == LinkStatus::State::reconnecting ||
                       (round != nullptr && !round->result);
  const Time when = steady_now() + (is_busy ? busy_update_interval : idle_update_interval);
  if (link_.status().state == LinkStatus::State::closed || (next_update_ && *next_update_ <= when))
    return;
  next_update_ = when;
  loop_.post_at(when, [this, when] {
    if (next_update_ != when) return;  // An earlier timer took its place.
    next_update_.reset();
    update();
  });
}

}  // namespace linefall::client
