// Keeps the Devices screen up to date, and follows the answers to what the player asks there.
#pragma once

#include <optional>
#include <string>

#include "client/core/session/session.hpp"
#include "client/language/words.hpp"
#include "client/ui/model/devices.hpp"

namespace linefall::client::app {

class DevicesClient {
 public:
  // Keeps asking for the list while the screen shows, since nothing tells of a code being entered.
  void update(bool is_shown, Time now, Session& session);
  void on_request(const v1::ClientMessage& request);
  // Gives what went well, if the player should be told.
  std::optional<std::string> on_notice(const Notice& notice, Time now, Session& session,
                                       const Words& words);

  const ui::Devices& devices() const { return devices_; }
  // Once, after this device has been linked: the player's name, or empty if they have none yet.
  std::optional<std::string> take_linked_name();

 private:
  std::optional<std::string> on_list(const v1::KeyList& list, Session& session, const Words& words);

  ui::Devices devices_;
  bool is_shown_ = false;
  Time opened_at_{};
  Time list_at_{};
  std::string entered_code_;
  std::optional<std::string> linked_name_;
};

}  // namespace linefall::client::app
