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

// An attendee on a link of its own.
class Visit {
 public:
  // More for the command to do on each step inside the room, while the session is locked.
  using JoinIntent = std::function<void(Session&, Progress&)>;

  // Only a visit that neither plays nor has an errand draws the boards.
  Visit(const LinkOptions& link, const Plan& plan, JoinIntent errand = {})
      : link_(link),
        attendee_(plan),
        shows_boards_(!plan.bot && !errand),
        errand_(std::move(errand)) {}

  // Without a console it says nothing. False once the plan is done.
  bool step(Console* console) {
    // Read first, so that all that the server said before it went away is still handled.
    const LinkStatus status = link_.status();
    Findings findings;
    link_.with_session([&](Session& session) { findings = look(session); });
    // Outside the lock, so that a stalled terminal does not stall the connection.
    if (console != nullptr) {
      report_link(status, *console);
      report(findings, *console);
    }
    if (attendee_.is_done()) return false;
    require_connection(status);
    return true;
  }

 private:
  struct Findings {
    Progress progress;
    std::optional<RoundView> round;
  };

  Findings look(Session& session) {
    Findings findings{attendee_.step(session, steady_now())};
    if (errand_ && session.room()) errand_(session, findings.progress);
    if (shows_boards_ && session.round() != nullptr) {
      session.set_focus(leading_seats(*session.round()));
      findings.round = *session.round();
    }
    return findings;
  }

  void report_link(const LinkStatus& status, Console& console) {
    // A quick reconnect may begin and end between two steps.
    const bool is_reconnecting = status.state == LinkStatus::State::reconnecting;
    if (status.reconnects > reconnects_told_) console.remark("Reconnected.");
    if (is_reconnecting && losses_told_ <= status.reconnects) {
      losses_told_ = status.reconnects + 1;
      const bool is_from_server = status.refusal != v1::ERROR_CODE_UNSPECIFIED;
      console.remark(
          (is_from_server ? "The server says: " + status.problem + '.' : status.problem) +
          " Reconnecting.");
    }
    reconnects_told_ = status.reconnects;
  }

  void report(const Findings& findings, Console& console) {
    const auto& [matches, remarks, refusals, chat, has_lost_match] = findings.progress;
    for (const std::string& remark : remarks) console.remark(remark);
    for (const std::string& refusal : refusals) console.remark("The server says: " + refusal);
    for (const std::string& line : chat) console.show_chat(line);
    for (const MatchFinished& match : matches) {
      if (shows_boards_) console.show_final_boards(match.last_round);
      console.show_result(match, link_.status());
    }
    if (findings.round && !attendee_.is_done()) console.show_round(*findings.round);
  }

  ServerLink link_;
  RoomClient attendee_;
  bool shows_boards_;
  JoinIntent errand_;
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
    const auto page = await_answer<v1::RoomList>(link);
    all.MergeFrom(page);
    has_more = page.has_more() && !page.rooms().empty() && all.rooms_size() < highest_max_rooms;
    if (has_more) request.mutable_list_rooms()->set_after(page.rooms().rbegin()->name());
  }
  console.show_rooms(all);
}

void list_presets(const LinkOptions& link_options, Console& console) {
  ServerLink link(link_options);
  console.show_presets(await_answer<v1::Welcome>(link, &Session::welcome));
}

void attend_room(const LinkOptions& link, const Plan& plan, Console& console) {
  const net::StopSignals signals;
  Visit visit(link, plan);
  while (visit.step(&console)) {
    if (signals.wait_for(poll_interval)) return;
  }
}

void host_room(const LinkOptions& link, const Plan& plan, HostCommandRunner::Source source,
               Console& console) {
  LineReader orders;
  const net::StopSignals signals;
  HostCommandRunner steward(source);
  v1::RoomState described;
  Visit visit(link, plan, [&](Session& session, Progress& progress) {
    for (std::string& change : room_changes(described, *session.room())) {
      progress.remarks.push_back(std::move(change));
    }
    described = *session.room();
    if (steward.wants_order() && !session.is_returning()) {
      if (const auto line = orders.poll()) steward.take(*line, session, progress);
    }
    steward.step(session, steady_now(), progress);
  });
  while (visit.step(&console) && !steward.has_quit() && !orders.has_ended()) {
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
