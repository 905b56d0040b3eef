#include "common/net/proxy_header.hpp"

#include <algorithm>
#include <asio/ip/address.hpp>
#include <sstream>
#include <stdexcept>

#include "common/wire/limits.hpp"

namespace linefall::net {
namespace {

constexpr std::string_view text_signature = "PROXY ";
constexpr std::string_view binary_signature{"\r\n\r\n\0\r\nQUIT\n", 12};

[[noreturn]] void refuse_header() { throw std::invalid_argument("the PROXY header is damaged"); }

std::optional<ProxyHeader> read_text_header(std::string_view stream) {
  constexpr std::size_t longest_line = 107;
  const std::size_t end = stream.substr(0, longest_line).find("\r\n");
  if (end == std::string_view::npos) {
    if (stream.size() >= longest_line) refuse_header();
    return std::nullopt;
  }
  std::istringstream words{std::string(stream.substr(0, end).substr(text_signature.size()))};
  std::string family;
  std::string source;
  std::string destination;
  std::uint16_t port = 0;
  words >> family >> source >> destination >> port;
  if (family == "UNKNOWN") return ProxyHeader{end + 2};
  std::error_code error;
  const auto number = asio::ip::make_address(source, error);
  if (!words || error || family != (number.is_v4() ? "TCP4" : "TCP6")) refuse_header();
  return ProxyHeader{end + 2, Address{number.to_string(), port}};
}

std::uint16_t big_endian_at(std::string_view bytes, std::size_t at) {
  return static_cast<std::uint16_t>(static_cast<unsigned char>(bytes[at]) << 8 |
                                    static_cast<unsigned char>(bytes[at + 1]));
}

// The source's number, the destination's, and then their ports.
template <typename Number>
Address source_in(std::string_view block) {
  typename Number::bytes_type bytes;
  if (block.size() < 2 * bytes.size() + 4) refuse_header();
  std::ranges::copy(block.substr(0, bytes.size()), bytes.begin());
  return {Number(bytes).to_string(), big_endian_at(block, 2 * bytes.size())};
}

std::optional<ProxyHeader> read_binary_header(std::string_view stream) {
  constexpr std::size_t fixed_bytes = 16;
  constexpr char local_command = 0x20;
  constexpr char proxy_command = 0x21;
  constexpr char tcp_over_ipv4 = 0x11;
  constexpr char tcp_over_ipv6 = 0x21;
  if (stream.size() < fixed_bytes) return std::nullopt;
  const char command = stream[binary_signature.size()];
  const char family = stream[binary_signature.size() + 1];
  ProxyHeader header{fixed_bytes + big_endian_at(stream, fixed_bytes - 2)};
  if (command != local_command && command != proxy_command) refuse_header();
  if (header.bytes > max_proxy_header_bytes) refuse_header();
  if (stream.size() < header.bytes) return std::nullopt;
  if (command == local_command) return header;
  const std::string_view block = stream.substr(fixed_bytes, header.bytes - fixed_bytes);
  if (family == tcp_over_ipv4) header.client = source_in<asio::ip::address_v4>(block);
  if (family == tcp_over_ipv6) header.client = source_in<asio::ip::address_v6>(block);
  return header;
}

}  // namespace

std::optional<ProxyHeader> read_proxy_header(std::string_view stream) {
  if (stream.starts_with(text_signature)) return read_text_header(stream);
  if (stream.starts_with(binary_signature)) return read_binary_header(stream);
  if (text_signature.starts_with(stream) || binary_signature.starts_with(stream))
    return std::nullopt;
  return ProxyHeader{};
}

}  // namespace linefall::net
