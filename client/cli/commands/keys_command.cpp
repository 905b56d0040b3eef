#include "client/cli/commands/keys_command.hpp"

#include <fmt/core.h>

#include "client/cli/commands/wait_for_server.hpp"
#include "client/cli/output/json_lines.hpp"
#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

std::string linked_text(std::int64_t at_ms) {
  using namespace std::chrono;
  if (at_ms == 0) return "first key";
  const year_month_day date{floor<days>(sys_time<milliseconds>{milliseconds{at_ms}})};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string key_list_text(const v1::KeyList& list) {
  Table rows{{"KEY", "LINKED", "LABEL", ""}};
  for (const v1::KeyList::Key& key : list.keys()) {
    rows.push_back({key.fingerprint(), linked_text(key.linked_at_ms()), escaped_name(key.label()),
                    key.current() ? "[this profile]" : ""});
  }
  const std::string name = list.name().empty() ? "" : escaped_name(list.name()) + ", ";
  return printable("Player: " + name + list.identity()) + '\n' + aligned(rows);
}

std::string link_code_text(const v1::LinkCode& code) {
  return fmt::format(
      "{}\nEnter it on your other device within {} s. Whoever enters it becomes you.\n",
      printable(code.code()), code.valid_seconds());
}

std::optional<v1::KeyList> key_list_in(Session& session) {
  for (const Notice& notice : session.take_notices()) {
    if (const auto* const list = std::get_if<v1::KeyList>(&notice)) return *list;
    const auto* const error = std::get_if<v1::Error>(&notice);
    if (error == nullptr || error->fatal()) continue;
    if (error->code() != v1::ERROR_CODE_HAS_RECORDS) throw CommandFailed(error->message());
    throw CommandFailed(error->message() +
                        ". Add --leave-records to link it anyway; it gets them back if it is "
                        "revoked. Or make the code here, and enter it on the other device.");
  }
  return std::nullopt;
}

}  // namespace

void run_keys_command(const LinkOptions& link_options, const v1::ClientMessage& request,
                      bool as_json, std::ostream& results) {
  ServerLink link(link_options);
  link.with_session([&](Session& session) { session.request(request); });
  if (request.has_create_link_code()) {
    const auto code = await_reply<v1::LinkCode>(link);
    results << (as_json ? link_code_json(code) + '\n' : link_code_text(code));
  } else {
    const auto list = await_reply<v1::KeyList>(link, key_list_in);
    results << (as_json ? key_list_json(list) + '\n' : key_list_text(list));
  }
}

}  // namespace linefall::client
