#include "server/session/key_commands.hpp"

#include <fmt/core.h>

#include "common/rules/words.hpp"
#include "common/wire/identity.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

std::string checked_label(const std::string& label) {
  if (label.empty()) return label;
  return checked_text(label, max_key_label_characters, Message("what.label", "a device's label"));
}

// A connection keeps the identity that it was welcomed with, so each of the key's must go. Its seat
// is held as after any drop, for the keys that the player still has.
void close_connections_of(const std::string& key, const Refusal& reason, ServerContext& context) {
  ++context.key_changes;
  for (const ClientRegistry::Entry& entry : context.clients.entries_of(key)) {
    if (const auto connection = entry.connection.lock()) connection->drop(reason);
  }
}

void create_code(const v1::CreateLinkCode& command, const ClientInfo& from, ServerContext& context,
                 const Reply& reply) {
  v1::ServerMessage answer;
  v1::LinkCode& code = *answer.mutable_link_code();
  code.set_code(
      context.link_codes.create(from, checked_label(command.label()), context.runtime.now()));
  code.set_valid_seconds(static_cast<std::uint32_t>(link_code_lifetime / std::chrono::seconds{1}));
  reply(answer);
}

void enter_code(const v1::EnterLinkCode& command, const ClientInfo& from, ServerContext& context,
                const Reply& reply) {
  const std::string label = checked_label(command.label());
  // Its seat would be lost with its identity.
  for (const ClientRegistry::Entry& entry : context.clients.entries_of(from.key)) {
    if (entry.person.room().empty()) continue;
    throw Refusal(v1::ERROR_CODE_WRONG_STATE, "keys.in_room",
                  "this device is in the room \"{}\": leave it first", entry.person.room());
  }
  const LinkCodes::Offer offer =
      context.link_codes.take(command.code(), from.address, context.runtime.now());
  if (context.access_control.ban_reason(offer.maker)) {
    throw Refusal(v1::ERROR_CODE_WRONG_PROOF, "keys.maker_banned",
                  "the player who made that code is banned from this server");
  }
  const KeyRequest request{.kind = KeyRequest::Kind::link,
                           .asker = {from.key, from.identity, label},
                           .other = {offer.maker.key, offer.maker.identity, offer.label},
                           .leaves_records = command.leave_records()};
  context.options.record_store->manage_keys(
      request, [&context, key = from.key, offer, reply](const v1::ServerMessage& answer) {
        // A code whose maker has left the player stays used, in case they come back.
        if (answer.has_error() && answer.error().code() != v1::ERROR_CODE_WRONG_PROOF)
          context.link_codes.put_back(offer);
        reply(answer);
        if (answer.has_error()) return;
        context.options.log(fmt::format("key {} was linked to {}", key, offer.maker.identity));
        close_connections_of(
            key,
            {v1::ERROR_CODE_KEY_LINKED,
             Message("keys.linked", "this device has been linked to a player: connect again")},
            context);
      });
}

void revoke_key(const v1::RevokeKey& command, const ClientInfo& from, ServerContext& context,
                const Reply& reply) {
  const std::string key = lower_case(command.fingerprint());
  if (!is_identity(key)) {
    throw Refusal(v1::ERROR_CODE_INVALID, "keys.bad_fingerprint",
                  "a key's fingerprint is 64 hexadecimal digits");
  }
  const KeyRequest request{.kind = KeyRequest::Kind::revoke,
                           .asker = {from.key, from.identity},
                           .other = {.fingerprint = key}};
  context.options.record_store->manage_keys(
      request, [&context, key, player = from.identity, reply](const v1::ServerMessage& answer) {
        if (!answer.has_error()) {
          context.options.log(fmt::format("key {} was revoked from {}", key, player));
          close_connections_of(
              key,
              {v1::ERROR_CODE_EXPELLED,
               Message("keys.revoked",
                       "another of your devices has revoked this one: connect again to go on as a "
                       "separate player")},
              context);
        }
        reply(answer);
      });
}

}  // namespace

void execute_key_command(const v1::ClientMessage& command, const ClientInfo& from,
                         ServerContext& context, const Reply& reply) {
  if (from.is_guest()) {
    throw Refusal(v1::ERROR_CODE_KEY_REQUIRED, "keys.guest",
                  "a guest has no devices to link: connect with a key");
  }
  if (command.has_create_link_code()) {
    create_code(command.create_link_code(), from, context, reply);
  } else if (command.has_enter_link_code()) {
    enter_code(command.enter_link_code(), from, context, reply);
  } else if (command.has_revoke_key()) {
    revoke_key(command.revoke_key(), from, context, reply);
  } else {
    context.options.record_store->manage_keys({.asker = {from.key, from.identity}}, reply);
  }
}

}  // namespace linefall::server
