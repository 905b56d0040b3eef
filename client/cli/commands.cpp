#include "client/cli/commands.hpp"

#include <array>

#include "client/cli/demo_plans.hpp"
#include "client/core/requests.hpp"
#include "client/link/embedded_server.hpp"
#include "common/net/stop_signals.hpp"

namespace linefall::client {
namespace {

// Also the time between two pictures in a terminal. Bots do not depend on it: the link drives them.
constexpr Time poll_interval = std::chrono::milliseconds{33};

void require_connection(const LinkStatus& status) {
  if (status.state != LinkStatus::State::closed) return;
  throw CommandFailed(status.changed_key
                          ? status.problem + " To accept it, add --trust-key " + *status.changed_key
                          : status.problem);
}

// An attendee on a link of its own.
class Visit {
 public:
  Visit(const LinkOptions& link, const Plan& plan)
      : link_(link), attendee_(plan), shows_boards_(!plan.bot) {}

  // Without a console it says nothing. False once the plan is done.
  bool step(Console* console) {
    // Read first, so that all that the server said before it went away is still handled.
    const LinkStatus status = link_.status();
    Progress progress;
    std::optional<RoundView> round;
    link_.with_session([&](Session& session) {
      progress = attendee_.step(session, steady_now());
      if (shows_boards_ && session.round() != nullptr) round = *session.round();
    });
    // Outside the lock, so that a stalled terminal does not stall the connection.
    if (console != nullptr) report(progress, round, *console);
    if (attendee_.is_done()) return false;
    require_connection(status);
    return true;
  }

 private:
  void report(const Progress& progress, const std::optional<RoundView>& round, Console& console) {
    for (const std::string& remark : progress.remarks) console.remark(remark);
    for (const MatchFinished& match : progress.matches) {
      if (shows_boards_) console.show_final_boards(match.last_round);
      console.show_result(match, link_.status());
    }
    if (round && !attendee_.is_done()) console.show_round(*round);
  }

  Link link_;
  Attendee attendee_;
  bool shows_boards_;
};

}  // namespace

void list_rooms(const LinkOptions& link_options, Console& console) {
  Link link(link_options);
  link.with_session([](Session& session) { session.request(requests::list_rooms()); });
  const net::StopSignals signals;
  while (!signals.wait_for(poll_interval)) {
    const LinkStatus status = link.status();
    std::vector<Notice> notices;
    link.with_session([&](Session& session) { notices = session.take_notices(); });
    for (const Notice& notice : notices) {
      if (const auto* const error = std::get_if<v1::Error>(&notice)) {
        throw CommandFailed(error->message());
      }
      if (const auto* const list = std::get_if<v1::RoomList>(&notice)) {
        console.show_rooms(*list);
        return;
      }
    }
    require_connection(status);
  }
  throw CommandFailed("Stopped before the server had answered.");
}

void attend_room(const LinkOptions& link, const Plan& plan, Console& console) {
  const net::StopSignals signals;
  Visit visit(link, plan);
  while (visit.step(&console)) {
    if (signals.wait_for(poll_interval)) return;
  }
}

void run_demo(const std::optional<std::filesystem::path>& profile, Console& console) {
  const net::StopSignals signals;
  const EmbeddedServer server;
  const DemoPlans plans = demo_plans();
  LinkOptions spectator_link = server.link_options("watcher");
  spectator_link.profile = profile;

  Visit spectator(spectator_link, plans.spectator);
  std::array bots{Visit(server.link_options("Ada"), plans.first_bot),
                  Visit(server.link_options("Bix"), plans.second_bot)};
  while (spectator.step(&console)) {
    for (Visit& bot : bots) bot.step(nullptr);
    if (signals.wait_for(poll_interval)) return;
  }
}

}  // namespace linefall::client
