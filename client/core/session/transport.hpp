// A byte stream to one server, which can be opened again and again. A platform supplies it: a TLS
// socket, a WebSocket or a simulated link. No call waits, and all come from one thread at a time.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "common/rules/tick.hpp"
#include "common/text/message.hpp"

namespace linefall::client {

// Which key a server may show. A transport that cannot see keys, as in a browser, ignores it.
struct KeyCheck {
  std::optional<std::string> known_key;  // That of the previous connection.

  // A seat's token goes only to the server that gave it, which may have renewed its certificate.
  // `is_trusted` consults the player's pinned keys.
  bool passes(const std::string& key, bool is_certified,
              const std::function<bool()>& is_trusted) const {
    return key == known_key || ((!known_key || is_certified) && is_trusted());
  }
};

class Transport {
 public:
  struct Opened {
    std::string key;
  };
  struct Received {
    std::string bytes;
    Time at{};  // Of their arrival, which the estimate of the server's clock depends on.
  };
  // The last event of each connection, even of one that never opened.
  struct Closed {
    Message reason;
  };
  // Connecting again would not help.
  struct Failed {
    Message problem;
    std::optional<std::string> changed_key;  // The key that did not pass the check.
    bool has_certificate_fault = false;
  };
  using Event = std::variant<Opened, Received, Closed, Failed>;

  // Sends what is still queued, and closes.
  virtual ~Transport() = default;

  // For messages.
  virtual std::string address() const = 0;
  // Only while there is no connection.
  virtual void connect(const KeyCheck& check) = 0;
  virtual void send(std::string bytes) = 0;
  // Closed follows, with this reason unless the connection had already ended.
  virtual void abort(const Message& reason) = 0;
  virtual std::optional<Event> next_event() = 0;
};

}  // namespace linefall::client
