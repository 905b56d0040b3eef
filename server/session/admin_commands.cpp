#include "server/session/admin_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/identity.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

using Person = v1::AdminReport::Person;

// What an admin's text names. Its form says which, so that nobody can be hit through the name that
// they chose.
struct Subject {
  Subject(const std::string& typed, const ContextOptions& options)
      : text(lower_case(
            checked_text(typed, identity_digits, Message("what.person", "the person")))) {
    if (std::string address = options.address_in(text); !address.empty()) {
      text = std::move(address);
      is_address = true;
    }
  }

  bool is_exact() const { return is_address || is_identity(text); }

  std::string text;
  bool is_address = false;
};

void report_bans(const BanList& bans, v1::AdminReport& report) {
  for (const auto& [subject, reason] : bans) {
    v1::AdminReport::Ban& ban = *report.add_bans();
    ban.set_guests_only(subject.starts_with(guest_ban_prefix));
    ban.set_subject(subject.substr(ban.guests_only() ? guest_ban_prefix.size() : 0));
    ban.set_reason(reason);
  }
}

v1::AdminReport list_people(std::uint64_t after, ServerContext& context) {
  v1::AdminReport report;
  for (const ClientRegistry::Entry& entry : context.clients.entries()) {
    if (entry.person.id() <= after) continue;
    report.set_has_more(report.people_size() == max_listed_people);
    if (report.has_more()) break;
    *report.add_people() = entry.person;
  }
  if (after == 0) report_bans(context.access_control.bans(), report);
  return report;
}

std::vector<ClientRegistry::Entry> people_called(const Subject& subject, ServerContext& context) {
  const std::string& who = subject.text;
  const bool is_exact = subject.is_exact();
  const BanList exact{{who, ""}};  // It means those whom a ban on it would hit.
  const auto is_meant = [&, name = comparison_key(who)](const ClientRegistry::Entry& entry) {
    const Person& person = entry.person;
    if (is_exact) return find_ban(exact, entry.client) != exact.end();
    if (who.starts_with('#')) return who == fmt::format("#{}", person.id());
    return comparison_key(person.name()) == name;
  };
  std::vector<ClientRegistry::Entry> people = context.clients.entries();
  std::erase_if(people, [&](const ClientRegistry::Entry& entry) { return !is_meant(entry); });
  if (!is_exact && people.size() > 1) {
    throw Refusal(v1::ERROR_CODE_INVALID, "admin.ambiguous_name",
                  "{} connections have that name: give an id from the list, as in #{}",
                  people.size(), people.front().person.id());
  }
  return people;
}

BanList bans_for(const v1::AdminOrder::Expel& command, const Subject& subject,
                 const std::vector<ClientRegistry::Entry>& people, const std::string& reason) {
  BanList bans;
  if (subject.is_exact()) bans[subject.text] = reason;
  if (subject.is_address) return bans;
  for (const ClientRegistry::Entry& entry : people) {
    const Person& person = entry.person;
    if (!subject.is_exact() && !person.identity().empty()) bans[person.identity()] = reason;
    if (command.ban_address()) {
      bans[person.address()] = reason;
    } else if (person.identity().empty()) {
      bans[guest_ban_subject(person.address())] = reason;
    }
  }
  return bans;
}

Refusal kick_notice(const std::string& reason) {
  return {v1::ERROR_CODE_EXPELLED,
          reason.empty() ? Message("server.kicked", "an admin has kicked you off this server")
                         : Message("server.kicked_for",
                                   "an admin has kicked you off this server: {}", reason)};
}

v1::AdminReport expel(const v1::AdminOrder::Expel& command, ServerContext& context) {
  const Subject subject(command.who(), context.options);
  const std::string& who = subject.text;
  const std::string reason = command.reason().empty()
                                 ? ""
                                 : checked_text(command.reason(), max_ban_reason_characters,
                                                Message("what.reason", "a reason"));
  const auto is_admin = [&](const ClientRegistry::Entry& entry) {
    return context.policy.is_admin(entry.client);
  };
  std::vector<ClientRegistry::Entry> people = people_called(subject, context);
  const bool names_an_admin = std::erase_if(people, is_admin) > 0 && !subject.is_address;
  if (names_an_admin || context.policy.get()->admins.contains(who)) {
    throw Refusal(v1::ERROR_CODE_INVALID, "admin.is_admin",
                  "that is an admin: take them out of the configuration");
  }

  const BanList bans = command.ban() ? bans_for(command, subject, people, reason) : BanList{};
  if (people.empty() && bans.empty()) {
    throw Refusal(v1::ERROR_CODE_INVALID, "admin.nobody", "nobody here is \"{}\"", who);
  }
  if (command.ban()) {
    context.access_control.ban(bans);
    // Read again, since a ban also covers their other windows and whoever has just come in. Other
    // guests at a banned guest's address may be other people, so they stay while they are
    // connected.
    const std::uint64_t named = people.empty() ? 0 : people.front().person.id();
    people = context.clients.entries();
    std::erase_if(people, [&](const ClientRegistry::Entry& entry) {
      const bool is_hit = entry.person.id() == named || find_ban(bans, entry.client) != bans.end();
      return is_admin(entry) || !is_hit;
    });
  }

  const Refusal last_message = command.ban() ? ban_notice(reason) : kick_notice(reason);
  v1::AdminReport report;
  for (const ClientRegistry::Entry& entry : people) {
    if (const auto connection = entry.connection.lock()) connection->expel(last_message);
    report.set_has_more(report.people_size() == max_listed_people);
    if (!report.has_more()) *report.add_people() = entry.person;
  }
  report_bans(bans, report);
  return report;
}

v1::AdminReport lift_ban(const std::string& subject, ServerContext& context) {
  const std::string lifted = Subject(subject, context.options).text;
  context.access_control.unban(lifted);
  v1::AdminReport report;
  report.add_bans()->set_subject(lifted);
  return report;
}

// Its answer comes from another thread. Gives the words for the log.
std::string start_async_command(const v1::AdminOrder& command, const ContextOptions& options,
                                const Reply& reply) {
  if (command.has_reload()) {
    if (!options.reload)
      throw Refusal(v1::ERROR_CODE_INVALID, "admin.nothing_to_reload",
                    "this server has nothing to reload");
    options.reload(reply);
    return "asked for a reload";
  }
  if (options.record_store == nullptr)
    throw Refusal(v1::ERROR_CODE_RECORDS_UNAVAILABLE, "records.none",
                  "this server keeps no records");
  options.record_store->pin(command.pin(), reply);
  return fmt::format("asked to {} match {}", command.pin().unpin() ? "unpin" : "pin",
                     command.pin().match_id());
}

}  // namespace

void execute_admin_command(const v1::AdminOrder& command, const ClientInfo& from,
                           ServerContext& context, const Reply& reply) {
  if (!context.policy.is_admin(from)) {
    throw Refusal(
        v1::ERROR_CODE_NOT_ADMIN,
        from.identity.empty()
            ? Message("admin.guest",
                      "a guest is no admin: connect with a key that the server's `admins` names")
            : Message("admin.not_named", "the server's `admins` does not name your key, {}",
                      from.identity));
  }
  const auto audit = [&](const std::string& what) {
    context.options.audit(printable(fmt::format("admin {} {}", from.identity, what)));
  };
  if (command.has_reload() || command.has_pin()) {
    audit(start_async_command(command, context.options, reply));
    return;
  }
  v1::ServerMessage answer;
  v1::AdminReport& report = *answer.mutable_admin_report();
  if (command.has_list()) {
    report = list_people(command.list().after(), context);
  } else if (command.has_announce()) {
    v1::Announcement announcement;
    announcement.set_text(checked_text(command.announce(), max_chat_characters,
                                       Message("what.announcement", "an announcement")));
    context.clients.announce(announcement);
    audit("announced: " + announcement.text());
  } else if (command.has_expel()) {
    report = expel(command.expel(), context);
    audit((command.expel().ban() ? "banned " : "kicked ") + command.expel().who());
  } else if (command.has_unban()) {
    report = lift_ban(command.unban(), context);
    audit("lifted the ban on " + command.unban());
  } else if (command.has_close_room()) {
    context.rooms.find(checked_room_name(command.close_room()))->close_by_admin();
    audit(fmt::format("closed room \"{}\"", command.close_room()));
  } else {
    throw Refusal(v1::ERROR_CODE_INVALID, "admin.unknown_order",
                  "this server does not know that order");
  }
  reply(answer);
}

}  // namespace linefall::server
