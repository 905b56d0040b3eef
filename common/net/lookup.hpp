// Finds a host's numeric addresses, without making anyone wait for a name server.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/event_loop.hpp"

namespace linefall::net {

class Lookup {
 public:
  using Handler = std::function<void(std::error_code, const std::vector<std::string>& numbers)>;

  // Posts `handler` to `loop`, unless the lookup is destroyed before it has an answer.
  Lookup(EventLoop& loop, std::string host, Handler handler);
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup();

 private:
  struct Recipient;
  std::shared_ptr<Recipient> recipient_;
};

}  // namespace linefall::net
