#include "common/net/tls_tunnel.hpp"

#include <openssl/ssl.h>

#include "common/net/openssl.hpp"

namespace linefall::net {
namespace {

// Each session keeps a buffer of this size. At the default it would be 16 KiB.
constexpr long max_sent_record_bytes = 2048;

TlsTunnel& tunnel_of(BIO* wire) { return *static_cast<TlsTunnel*>(BIO_get_data(wire)); }

}  // namespace

// OpenSSL reads and writes through a BIO. This kind reads `input_` and appends to `output_`.
const BIO_METHOD* TlsTunnel::wire_method() {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* const made = checked(BIO_meth_new(BIO_TYPE_SOURCE_SINK, "tunnel"), "start TLS");
    BIO_meth_set_read_ex(made, [](BIO* wire, char* space, std::size_t size, std::size_t* count) {
      std::string_view& input = tunnel_of(wire).input_;
      *count = input.copy(space, size);
      input.remove_prefix(*count);
      BIO_clear_retry_flags(wire);
      if (*count == 0) BIO_set_retry_read(wire);
      return *count > 0 ? 1 : 0;
    });
    BIO_meth_set_write_ex(made,
                          [](BIO* wire, const char* bytes, std::size_t size, std::size_t* count) {
                            tunnel_of(wire).output_.append(bytes, size);
                            *count = size;
                            return 1;
                          });
    BIO_meth_set_ctrl(
        made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  return method;
}

TlsTunnel::TlsTunnel(const TlsContext& context) : session_(context.new_session(), SSL_free) {
  SSL_set_max_send_fragment(session(), max_sent_record_bytes);
  BIO* const wire = checked(BIO_new(wire_method()), "start TLS");
  BIO_set_data(wire, this);
  BIO_set_init(wire, 1);
  SSL_set_bio(session(), wire, wire);
}

void TlsTunnel::take_side(Side side) {
  (side == Side::client ? SSL_set_connect_state : SSL_set_accept_state)(session());
}

bool TlsTunnel::shake_hands() {
  ERR_clear_error();
  const int result = SSL_do_handshake(session());
  if (result != 1) require_only_more_input(result);
  return result == 1;
}

std::string_view TlsTunnel::decrypt(std::span<char> space) {
  if (input_.empty() && SSL_pending(session()) == 0) return {};
  ERR_clear_error();
  std::size_t count = 0;
  const int result = SSL_read_ex(session(), space.data(), space.size(), &count);
  if (result == 1) return {space.data(), count};
  require_only_more_input(result);
  return {};
}

void TlsTunnel::encrypt(std::string_view bytes) {
  std::size_t count = 0;
  // The wire takes everything. OpenSSL would ask for a second try only in the middle of a ticket or
  // a key update that the other end has split; ours send neither, so that ends the session.
  if (!bytes.empty() && SSL_write_ex(session(), bytes.data(), bytes.size(), &count) != 1) {
    throw TlsError(take_openssl_reason());
  }
}

void TlsTunnel::require_only_more_input(int result) {
  const int error = SSL_get_error(session(), result);
  if (error == SSL_ERROR_ZERO_RETURN) throw TlsError("the other end hung up");
  if (error != SSL_ERROR_WANT_READ) throw TlsError(take_openssl_reason());
}

}  // namespace linefall::net
