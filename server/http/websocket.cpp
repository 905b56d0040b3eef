#include "server/http/websocket.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <wslay/wslay.h>

#include <array>
#include <utility>

#include "common/net/event_loop.hpp"
#include "common/wire/limits.hpp"
#include "server/base/rate_limit.hpp"
#include "server/http/http_syntax.hpp"

namespace linefall::server {
namespace {

std::string accept_key_for(const std::string& key) {
  const std::string text = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  std::array<unsigned char, std::size_t{2} * SHA_DIGEST_LENGTH> base64{};
  const int size = EVP_EncodeBlock(base64.data(), digest.data(), SHA_DIGEST_LENGTH);
  return {base64.begin(), base64.begin() + size};
}

class WebSocketLayer : public net::FramingLayer {
 public:
  explicit WebSocketLayer(net::TlsTunnel::Side side) {
    const wslay_event_callbacks callbacks{.recv_callback = read_input,
                                          .send_callback = write_output,
                                          .genmask_callback = make_mask,
                                          .on_frame_recv_start_callback = on_frame,
                                          .on_frame_recv_chunk_callback = on_chunk};
    const auto start = side == net::TlsTunnel::Side::server ? wslay_event_context_server_init
                                                            : wslay_event_context_client_init;
    if (start(&context_, &callbacks, this) != 0) throw std::bad_alloc();
    wslay_event_config_set_no_buffering(context_, 1);
    wslay_event_config_set_max_recv_msg_length(context_, max_websocket_message_bytes);
  }
  WebSocketLayer(const WebSocketLayer&) = delete;
  WebSocketLayer& operator=(const WebSocketLayer&) = delete;
  ~WebSocketLayer() override { wslay_event_context_free(context_); }

  std::string decode(std::string_view bytes) override {
    input_ = bytes;
    while (!input_.empty() && !has_ended()) {
      if (wslay_event_recv(context_) != 0) end(WSLAY_CODE_INTERNAL_SERVER_ERROR);
    }
    // Pongs pile up for a client that pings and does not read.
    if (wslay_event_get_queued_msg_count(context_) > max_message_burst)
      end(WSLAY_CODE_POLICY_VIOLATION);
    input_ = {};
    return std::exchange(payload_, {});
  }

  std::string encode(std::string_view payload, bool is_last) override {
    if (!payload.empty()) {
      const wslay_event_msg message{WSLAY_BINARY_FRAME,
                                    reinterpret_cast<const std::uint8_t*>(payload.data()),
                                    payload.size()};
      wslay_event_queue_msg(context_, &message);  // It fails only after a Close.
    }
    wslay_event_send(context_);
    if (is_last) {  // Only now, since a Close would overtake the message.
      wslay_event_queue_close(context_, close_code_, nullptr, 0);
      wslay_event_send(context_);
    }
    return std::exchange(output_, {});
  }

  bool has_ended() const override { return wslay_event_want_read(context_) == 0; }

 private:
  static WebSocketLayer& self(void* data) { return *static_cast<WebSocketLayer*>(data); }

  static ssize_t read_input(wslay_event_context* context, std::uint8_t* space, std::size_t size,
                            int /*flags*/, void* data) {
    std::string_view& input = self(data).input_;
    if (input.empty()) {
      wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
    const std::size_t count = input.copy(reinterpret_cast<char*>(space), size);
    input.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }

  static ssize_t write_output(wslay_event_context* /*context*/, const std::uint8_t* bytes,
                              std::size_t size, int /*flags*/, void* data) {
    self(data).output_.append(reinterpret_cast<const char*>(bytes), size);
    return static_cast<ssize_t>(size);
  }

  static int make_mask(wslay_event_context* /*context*/, std::uint8_t* mask, std::size_t size,
                       void* /*data*/) {
    return RAND_bytes(mask, static_cast<int>(size)) == 1 ? 0 : -1;
  }

  static void on_frame(wslay_event_context* /*context*/,
                       const wslay_event_on_frame_recv_start_arg* frame, void* data) {
    WebSocketLayer& layer = self(data);
    if (frame->opcode == WSLAY_TEXT_FRAME) layer.end(WSLAY_CODE_UNSUPPORTED_DATA);
    // The session limits its own messages, but would never see pings or empty frames.
    const bool is_control = wslay_is_ctrl_frame(frame->opcode) != 0;
    if ((is_control || frame->payload_length == 0) && !layer.rate_.take(net::steady_now()))
      layer.end(WSLAY_CODE_POLICY_VIOLATION);
    layer.is_in_payload_ = !is_control && !layer.has_ended();
  }

  static void on_chunk(wslay_event_context* /*context*/,
                       const wslay_event_on_frame_recv_chunk_arg* chunk, void* data) {
    if (self(data).is_in_payload_ && chunk->data_length > 0)
      self(data).payload_.append(reinterpret_cast<const char*>(chunk->data), chunk->data_length);
  }

  void end(std::uint16_t code) {
    close_code_ = code;
    wslay_event_shutdown_read(context_);
  }

  wslay_event_context* context_ = nullptr;
  std::string_view input_;
  std::string payload_;
  std::string output_;
  bool is_in_payload_ = false;
  std::uint16_t close_code_ = WSLAY_CODE_NORMAL_CLOSURE;
  RateLimit rate_{Time{std::chrono::seconds{1}} / max_messages_per_second, max_message_burst};
};

}  // namespace

HttpResponse accept_websocket(const HttpRequest& request) {
  constexpr std::size_t key_letters = 24;
  const std::string key = request.header("sec-websocket-key");
  if (request.method != "GET" || !has_token(request.header("upgrade"), "websocket") ||
      !has_token(request.header("connection"), "upgrade") || key.size() != key_letters ||
      request.header("sec-websocket-version") != "13") {
    throw HttpError(status::upgrade_required, "this route takes only WebSocket, version 13");
  }
  return {.status = status::switching_protocols,
          .headers = {{"Connection", "Upgrade"},
                      {"Upgrade", "websocket"},
                      {"Sec-WebSocket-Accept", accept_key_for(key)}}};
}

std::unique_ptr<net::FramingLayer> make_websocket_layer(net::TlsTunnel::Side side) {
  return std::make_unique<WebSocketLayer>(side);
}

}  // namespace linefall::server
