#include "client/cli/commands/admin.hpp"

#include <fmt/core.h>

#include "client/cli/commands/wait_for_server.hpp"
#include "client/cli/output/json_lines.hpp"
#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr int max_admin_pages = 1000;

v1::AdminReport whole_report(ServerLink& link, const v1::AdminOrder& order) {
  v1::ClientMessage request;
  *request.mutable_admin_order() = order;
  v1::AdminReport all;
  for (int pages = 0; pages < max_admin_pages; ++pages) {
    link.with_session([&](Session& session) { session.request(request); });
    const auto page = await_reply<v1::AdminReport>(link);
    all.MergeFrom(page);
    if (!order.has_list() || !page.has_more() || page.people().empty()) break;
    request.mutable_admin_order()->mutable_list()->set_after(page.people().rbegin()->id());
  }
  return all;
}

std::string reload_text(const v1::AdminReport& report) {
  std::string text = "Reloaded.\n";
  for (const std::string& setting : report.needs_restart())
    text += fmt::format("Needs a restart: {}\n", printable(setting));
  for (const std::string& warning : report.warnings())
    text += fmt::format("Warning: {}\n", printable(warning));
  return text;
}

}  // namespace

std::string admin_report_text(const v1::AdminOrder& order, const v1::AdminReport& report) {
  if (order.has_announce()) return "Announced.\n";
  if (order.has_close_room()) return "The room is closed.\n";
  if (order.has_unban()) return "The ban is lifted.\n";
  if (order.has_reload()) return reload_text(report);
  if (order.has_pin())
    return order.pin().unpin() ? "The replay is unpinned.\n" : "The replay is pinned.\n";
  Table people{{order.has_list() ? "ID" : "KICKED", "NAME", "ROOM", "ADDRESS", "IDENTITY"}};
  for (const v1::AdminReport::Person& person : report.people()) {
    people.push_back({fmt::format("#{}", person.id()), escaped_name(person.name()), person.room(),
                      person.address(), person.identity().empty() ? "a guest" : person.identity()});
  }
  Table bans{{"BANNED", "KEEPS OUT", "REASON"}};
  for (const v1::AdminReport::Ban& ban : report.bans())
    bans.push_back({ban.subject(), ban.guests_only() ? "guests only" : "all", ban.reason()});
  const std::string people_text = people.size() > 1 ? aligned(people) : "";
  const std::string bans_text = bans.size() > 1 ? aligned(bans) : "";
  return people_text + (people_text.empty() || bans_text.empty() ? "" : "\n") + bans_text;
}

void send_admin_order(const LinkOptions& link_options, const v1::AdminOrder& order, bool as_json,
                      std::ostream& results) {
  ServerLink link(link_options);
  const v1::AdminReport report = whole_report(link, order);
  results << (as_json ? admin_json(report) + '\n' : admin_report_text(order, report));
}

}  // namespace linefall::client
