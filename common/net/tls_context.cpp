#include "common/net/tls_context.hpp"

#include <openssl/ssl.h>

#include <array>

#include "common/net/openssl.hpp"
#include "common/net/system_authorities.hpp"
#include "common/wire/limits.hpp"

namespace linefall::net {
namespace {

constexpr std::array<unsigned char, 9> http_protocol{8, 'h', 't', 't', 'p', '/', '1', '.', '1'};

int choose_protocol(SSL* session, const unsigned char** chosen, unsigned char* chosen_size,
                    const unsigned char* offers, unsigned int offers_size, void* /*data*/) {
  unsigned char* found = nullptr;
  if (SSL_select_next_proto(&found, chosen_size, http_protocol.data(), http_protocol.size(), offers,
                            offers_size) != OPENSSL_NPN_NEGOTIATED) {
    return SSL_TLSEXT_ERR_NOACK;
  }
  *chosen = found;
  // Asked for a certificate, a browser would show a chooser.
  SSL_set_verify(session, SSL_VERIFY_NONE, nullptr);
  return SSL_TLSEXT_ERR_OK;
}

}  // namespace

TlsContext::TlsContext() : context_(owned(SSL_CTX_new(TLS_method()), SSL_CTX_free, "set up TLS")) {
  checked(SSL_CTX_set_min_proto_version(context_.get(), TLS1_3_VERSION), "require TLS 1.3");
}

TlsContext TlsContext::for_server(const Credentials& credentials) {
  TlsContext tls;
  SSL_CTX& context = *tls.context_;
  credentials.install_in(context);
  // A player is their key, so it does not matter who signed their certificate.
  SSL_CTX_set_verify(&context, SSL_VERIFY_PEER, [](int, X509_STORE_CTX*) { return 1; });
  SSL_CTX_set_max_cert_list(&context, max_client_certificate_bytes);
  SSL_CTX_set_alpn_select_cb(&context, choose_protocol, nullptr);
  // Connections are long and few, so resuming would save nothing.
  SSL_CTX_set_num_tickets(&context, 0);
  return tls;
}

TlsContext TlsContext::for_client(const std::optional<Credentials>& credentials) {
  TlsContext tls;
  if (credentials) credentials->install_in(*tls.context_);
  return tls;
}

void TlsContext::load_system_authorities() {
  trust_system_authorities(*SSL_CTX_get_cert_store(context_.get()));
}

void TlsContext::ask_for_http() {
  const int failed =
      SSL_CTX_set_alpn_protos(context_.get(), http_protocol.data(), http_protocol.size());
  checked(failed == 0, "ask for HTTP");
}

SSL* TlsContext::new_session() const { return checked(SSL_new(context_.get()), "start TLS"); }

}  // namespace linefall::net
