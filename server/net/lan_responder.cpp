#include "server/net/lan_responder.hpp"

#include "common/net/local_network.hpp"
#include "common/wire/limits.hpp"

namespace linefall::server {

LanResponder::LanResponder(net::EventLoop& loop, const net::Address& address,
                           std::function<v1::LanAnswer()> describe)
    : describe_(std::move(describe)),
      answers_(lan_answer_interval, max_lan_answer_burst),
      socket_(
          loop, address,
          [this](net::DatagramSocket& socket, const net::Address& from, std::string_view bytes) {
            if (const auto reply = answer(from, bytes)) socket.send(from, *reply);
          }) {}

std::optional<std::string> LanResponder::answer(const net::Address& asker, std::string_view bytes) {
  v1::LanQuery query;
  if (!net::is_lan_host(asker.host) || !query.ParseFromString(std::string(bytes)) ||
      query.game() != lan_game_tag || !answers_.take(net::steady_now())) {
    return std::nullopt;
  }
  v1::LanAnswer answer = describe_();
  answer.set_game(lan_game_tag);
  // A sender's address can be forged, so an answer must never be a way to multiply traffic.
  if (answer.ByteSizeLong() > bytes.size()) answer.clear_name();
  if (answer.ByteSizeLong() > bytes.size()) return std::nullopt;
  return answer.SerializeAsString();
}

}  // namespace linefall::server
