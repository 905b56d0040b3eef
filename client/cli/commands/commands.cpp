#include "client/cli/commands/commands.hpp"

#include <array>

#include "client/cli/commands/line_reader.hpp"
#include "client/cli/commands/wait_for_server.hpp"
#include "client/cli/output/room_log.hpp"
#include "client/cli/output/standings.hpp"
#include "client/cli/room/demo_plans.hpp"
#include "client/core/session/requests.hpp"
#include "client/net/embedded_server.hpp"
#include "common/net/stop_signals.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

// A RoomClient on a link of its own.
class RoomConnection {
 public:
  // More for the command to do on each step inside the room, while the session is locked.
  using StepHook = std::function<void(Session&, Progress&)>;

  // Only one that neither plays nor has a hook draws the boards.
  RoomConnection(const LinkOptions& link, const Plan& plan, StepHook hook = {})
      : link_(link), client_(plan), shows_boards_(!plan.bot && !hook), hook_(std::move(hook)) {}

  // Without a console it says nothing. False once the plan is done.
  bool step(Console* console) {
    // Read first, so that all that the server said before it went away is still handled.
    const LinkStatus status = link_.status();
    Update update;
    link_.with_session([&](Session& session) { update = step_client(session); });
    // Outside the lock, so that a stalled terminal does not stall the connection.
    if (console != nullptr) {
      report_link(status, *console);
      report(update, *console);
    }
    if (client_.is_done()) return false;
    require_connection(status);
    return true;
  }

 private:
  struct Update {
    Progress progress;
    std::optional<RoundView> round;
  };

  Update step_client(Session& session) {
    Update update{client_.step(session, steady_now())};
    if (hook_ && session.room()) hook_(session, update.progress);
    if (shows_boards_ && session.round() != nullptr) {
      session.set_focus(leading_seats(*session.round()));
      update.round = *session.round();
    }
    return update;
  }

  void report_link(const LinkStatus& status, Console& console) {
    // A quick reconnect may begin and end between two steps.
    const bool is_reconnecting = status.state == LinkStatus::State::reconnecting;
    if (status.reconnects > reconnects_told_) console.print_message("Reconnected.");
    if (is_reconnecting && losses_told_ <= status.reconnects) {
      losses_told_ = status.reconnects + 1;
      const bool is_from_server = status.refusal != v1::ERROR_CODE_UNSPECIFIED;
      console.print_message(
          (is_from_server ? "The server says: " + status.problem + '.' : status.problem) +
          " Reconnecting.");
    }
    reconnects_told_ = status.reconnects;
  }

  void report(const Update& update, Console& console) {
    const auto& [matches, messages, refusals, chat, has_lost_match, has_invite, invitation] =
        update.progress;
    for (const std::string& message : messages) console.print_message(message);
    for (const std::string& refusal : refusals)
      console.print_message("The server says: " + refusal);
    for (const std::string& line : chat) console.show_chat(line);
    if (invitation) console.show_invitation(*invitation);
    for (const MatchFinished& match : matches) {
      if (shows_boards_) console.show_final_boards(match.last_round);
      console.show_result(match, link_.status());
    }
    if (update.round && !client_.is_done()) console.show_round(*update.round);
  }

  ServerLink link_;
  RoomClient client_;
  bool shows_boards_;
  StepHook hook_;
  int losses_told_ = 0;
  int reconnects_told_ = 0;
};

}  // namespace

void list_rooms(const LinkOptions& link_options, Console& console) {
  ServerLink link(link_options);
  v1::RoomList all;
  v1::ClientMessage request = requests::list_rooms();
  for (bool has_more = true; has_more;) {
    link.with_session([&](Session& session) { session.request(request); });
    const auto page = await_reply<v1::RoomList>(link);
    all.MergeFrom(page);
    has_more = page.has_more() && !page.rooms().empty() && all.rooms_size() < highest_max_rooms;
    if (has_more) request.mutable_list_rooms()->set_after(page.rooms().rbegin()->name());
  }
  console.show_rooms(all);
}

void list_presets(const LinkOptions& link_options, Console& console) {
  ServerLink link(link_options);
  console.show_presets(await_reply<v1::Welcome>(link, &Session::welcome));
}

void run_in_room(const LinkOptions& link, const Plan& plan, Console& console) {
  const net::StopSignals signals;
  RoomConnection connection(link, plan);
  while (connection.step(&console)) {
    if (signals.wait_for(poll_interval)) return;
  }
}

void host_room(const LinkOptions& link, const Plan& plan, HostCommandRunner::Source source,
               Console& console) {
  LineReader input;
  const net::StopSignals signals;
  HostCommandRunner runner(source, plan.link_base);
  v1::RoomState described;
  RoomConnection connection(link, plan, [&](Session& session, Progress& progress) {
    for (std::string& change : room_changes(described, *session.room())) {
      progress.messages.push_back(std::move(change));
    }
    described = *session.room();
    if (runner.wants_command() && !session.is_returning()) {
      if (const auto line = input.poll()) runner.take(*line, session, progress);
    }
    runner.step(session, steady_now(), progress);
  });
  while (connection.step(&console) && !runner.has_quit() && !input.has_ended()) {
    if (signals.wait_for(poll_interval)) return;
  }
}

void run_demo(const std::optional<std::filesystem::path>& profile, Console& console) {
  const net::StopSignals signals;
  const EmbeddedServer server;
  const DemoPlans plans = demo_plans();
  LinkOptions spectator_link = server.link_options("watcher");
  spectator_link.profile = profile;

  RoomConnection spectator(spectator_link, plans.spectator);
  std::array bots{RoomConnection(server.link_options("Ada"), plans.first_bot),
                  RoomConnection(server.link_options("Bix"), plans.second_bot)};
  while (spectator.step(&console)) {
    for (RoomConnection& bot : bots) bot.step(nullptr);
    if (signals.wait_for(poll_interval)) return;
  }
}

}  // namespace linefall::client
