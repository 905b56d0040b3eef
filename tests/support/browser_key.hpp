// A P-256 key that answers a Challenge as a browser's WebCrypto does.
#pragma once

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <array>
#include <memory>
#include <string>

#include "linefall/v1/client.pb.h"

namespace linefall::test {

class BrowserKey {
 public:
  explicit BrowserKey(const char* curve = "P-256") : key_(EVP_EC_gen(curve), EVP_PKEY_free) {}

  // Changes how `public_key` is encoded, as in (OSSL_PKEY_PARAM_EC_ENCODING, "explicit").
  void set(const char* parameter, const char* value) {
    EVP_PKEY_set_utf8_string_param(key_.get(), parameter, value);
  }

  std::string public_key() const {
    std::string der(static_cast<std::size_t>(i2d_PUBKEY(key_.get(), nullptr)), '\0');
    auto* cursor = reinterpret_cast<unsigned char*>(der.data());
    i2d_PUBKEY(key_.get(), &cursor);
    return der;
  }

  v1::ClientMessage prove(const std::string& origin, const std::string& nonce) const {
    const std::string text = std::string("linefall key proof 1") + '\0' + origin + '\0' + nonce;
    const std::shared_ptr<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::array<unsigned char, 160> der{};
    std::size_t size = der.size();
    EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get());
    EVP_DigestSign(context.get(), der.data(), &size,
                   reinterpret_cast<const unsigned char*>(text.data()), text.size());
    const unsigned char* cursor = der.data();
    const std::shared_ptr<ECDSA_SIG> signature(
        d2i_ECDSA_SIG(nullptr, &cursor, static_cast<long>(size)), ECDSA_SIG_free);
    std::array<unsigned char, 64> r_and_s{};
    BN_bn2binpad(ECDSA_SIG_get0_r(signature.get()), r_and_s.data(), 32);
    BN_bn2binpad(ECDSA_SIG_get0_s(signature.get()), r_and_s.data() + 32, 32);
    v1::ClientMessage message;
    message.mutable_prove_key()->set_public_key(public_key());
    message.mutable_prove_key()->set_signature(r_and_s.data(), r_and_s.size());
    return message;
  }

 private:
  std::shared_ptr<EVP_PKEY> key_;
};

}  // namespace linefall::test
