#include "common/net/connector.hpp"

#include <utility>

#include "common/net/asio.hpp"

namespace linefall::net {

std::vector<std::string> interleave_families(const std::vector<std::string>& numbers) {
  const auto is_v6 = [](const std::string& number) {
    return number.find(':') != std::string::npos;
  };
  std::vector<std::string> preferred;
  std::vector<std::string> others;
  for (const std::string& number : numbers) {
    (is_v6(number) == is_v6(numbers.front()) ? preferred : others).push_back(number);
  }
  std::vector<std::string> interleaved;
  for (std::size_t turn = 0; interleaved.size() < numbers.size(); ++turn) {
    if (turn < preferred.size()) interleaved.push_back(preferred[turn]);
    if (turn < others.size()) interleaved.push_back(others[turn]);
  }
  return interleaved;
}

Connector::Connector(EventLoop& loop, const std::vector<std::string>& numbers, std::uint16_t port,
                     Handler handler)
    : loop_(loop),
      numbers_(interleave_families(numbers)),
      port_(port),
      handler_(std::move(handler)) {}

Connector::~Connector() = default;

void Connector::start_attempt(std::size_t index) {
  // A failure may have started this attempt before its time came.
  if (!handler_ || index != sockets_.size() || index == numbers_.size()) return;
  sockets_.push_back(std::make_unique<TcpSocket>(loop_.context().get_executor()));
  sockets_.back()->async_connect({asio::ip::make_address(numbers_[index]), port_},
                                 [weak = weak_from_this(), index](std::error_code error) {
                                   if (const auto self = weak.lock())
                                     self->end_attempt(index, error);
                                 });
  loop_.post_at(steady_now() + connection_attempt_delay, [weak = weak_from_this(), index] {
    if (const auto self = weak.lock()) self->start_attempt(index + 1);
  });
}

void Connector::end_attempt(std::size_t index, std::error_code error) {
  if (!handler_) return;
  const std::unique_ptr<TcpSocket> socket = std::move(sockets_[index]);
  if (error && ++failures_ < numbers_.size()) {
    start_attempt(sockets_.size());
    return;
  }
  sockets_.clear();
  std::exchange(handler_, nullptr)(error, error ? nullptr : socket.get());
}

}  // namespace linefall::net
