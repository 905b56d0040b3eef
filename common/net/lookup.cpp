#include "common/net/lookup.hpp"

#include <mutex>

#include "common/net/asio.hpp"

namespace linefall::net {

struct Lookup::Recipient {
  std::mutex mutex;
  EventLoop* loop = nullptr;  // Null once nobody waits for the answer.
};

// The system's lookup cannot be cancelled. Asio's async_resolve would make the loop's destructor
// wait for it, which freezes a player who gives up on a dead name server. Hence a detached thread.
Lookup::Lookup(EventLoop& loop, std::string host, Handler handler)
    : recipient_(std::make_shared<Recipient>()) {
  recipient_->loop = &loop;
  std::thread([to = recipient_, host = std::move(host), handler = std::move(handler)] {
    using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;
    asio::io_context context;
    std::error_code error;
    std::vector<std::string> numbers;
    for (const auto& entry :
         Resolver(context).resolve(host, "0", Resolver::numeric_service, error)) {
      numbers.push_back(entry.endpoint().address().to_string());
    }
    const std::scoped_lock lock(to->mutex);
    if (to->loop != nullptr) to->loop->post([handler, error, numbers] { handler(error, numbers); });
  }).detach();
}

Lookup::~Lookup() {
  const std::scoped_lock lock(recipient_->mutex);
  recipient_->loop = nullptr;
}

}  // namespace linefall::net
