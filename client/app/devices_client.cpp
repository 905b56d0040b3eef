#include "client/app/devices_client.hpp"

#include <algorithm>
#include <utility>

#include "client/core/session/key_requests.hpp"

namespace linefall::client::app {
namespace {

constexpr Time device_list_interval = std::chrono::seconds{2};
// A server that is too old to link keys ignores the request.
constexpr Time device_list_timeout = std::chrono::seconds{5};

bool has_key_missing_from(const v1::KeyList& list, const v1::KeyList& other) {
  return std::ranges::any_of(list.keys(), [&](const v1::KeyList::Key& key) {
    return std::ranges::count(other.keys(), key.fingerprint(), &v1::KeyList::Key::fingerprint) == 0;
  });
}

}  // namespace

void DevicesClient::update(bool is_shown, Time now, Session& session) {
  const bool has_opened = !std::exchange(is_shown_, is_shown) && is_shown;
  if (has_opened) {
    devices_ = {};
    opened_at_ = list_at_ = now;
  }
  if (!devices_.list && now - opened_at_ > device_list_timeout) devices_.is_refused = true;
  if (!is_shown || devices_.is_refused || now < list_at_) return;
  session.request(requests::list_keys());
  list_at_ = now + device_list_interval;
}

void DevicesClient::on_request(const v1::ClientMessage& request) {
  if (!request.has_enter_link_code()) return;
  entered_code_ = request.enter_link_code().code();
  devices_.code_to_confirm.clear();
}

std::optional<std::string> DevicesClient::on_notice(const Notice& notice, Time now,
                                                    Session& session, const Words& words) {
  if (const auto* list = std::get_if<v1::KeyList>(&notice))
    return session.welcome() ? on_list(*list, session, words) : std::nullopt;
  if (const auto* code = std::get_if<v1::LinkCode>(&notice)) {
    devices_.code = code->code();
    devices_.code_expires_at = now + std::chrono::seconds{code->valid_seconds()};
  } else if (const auto* error = std::get_if<v1::Error>(&notice)) {
    if (error->code() == v1::ERROR_CODE_HAS_RECORDS) devices_.code_to_confirm = entered_code_;
    if (error->request() == v1::ClientMessage::kListKeys) devices_.is_refused = true;
  }
  return std::nullopt;
}

std::optional<std::string> DevicesClient::on_list(const v1::KeyList& list, Session& session,
                                                  const Words& words) {
  devices_.is_refused = false;
  const std::optional<v1::KeyList> before = std::exchange(devices_.list, list);
  const std::string& own = before ? before->identity() : session.welcome()->identity();
  if (list.identity() != own) {
    devices_.code.clear();
    linked_name_ = list.name();
    if (list.name().empty()) return words("Linked. Your devices are now one player.");
    // Or the next match would give the player this device's name.
    session.rename(list.name());
    return words("Linked. This device now plays as {}.", list.name());
  }
  if (!before) return std::nullopt;
  if (has_key_missing_from(list, *before)) {
    devices_.code.clear();
    return words("Linked. Your devices are now one player.");
  }
  if (has_key_missing_from(*before, list)) return words("The device is revoked.");
  return std::nullopt;
}

std::optional<std::string> DevicesClient::take_linked_name() {
  return std::exchange(linked_name_, std::nullopt);
}

}  // namespace linefall::client::app
