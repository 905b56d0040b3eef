#include "server/access/key_proof.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "server/access/crypto.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t nonce_bytes = 32;
constexpr int scalar_bytes = 32;
constexpr std::string_view proof_context = "linefall key proof 1";

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

// Empty if it cannot be encoded.
template <typename Object>
std::string der_of(const Object* object, int (*encode)(const Object*, unsigned char**)) {
  const int size = encode(object, nullptr);
  if (size <= 0) return {};
  std::string der(static_cast<std::size_t>(size), '\0');
  auto* cursor = reinterpret_cast<unsigned char*>(der.data());
  encode(object, &cursor);
  return der;
}

// Null unless it is a point of P-256, with nothing after it.
Owned<EVP_PKEY> parse_p256_key(std::string_view der) {
  const unsigned char* cursor = unsigned_bytes(der);
  Owned<EVP_PKEY> key(d2i_PUBKEY(nullptr, &cursor, static_cast<long>(der.size())), EVP_PKEY_free);
  std::array<char, 32> group{};
  const bool is_p256 =
      key && cursor == unsigned_bytes(der) + der.size() &&
      EVP_PKEY_get_group_name(key.get(), group.data(), group.size(), nullptr) == 1 &&
      std::string_view(group.data()) == SN_X9_62_prime256v1;
  const Owned<EVP_PKEY_CTX> check(is_p256 ? EVP_PKEY_CTX_new(key.get(), nullptr) : nullptr,
                                  EVP_PKEY_CTX_free);
  if (!check || EVP_PKEY_public_check_quick(check.get()) != 1) key.reset();
  return key;
}

// With a named curve and an uncompressed point, as certificates and browsers have it. Otherwise one
// key would have several fingerprints. Empty if it is no P-256 key.
std::string canonical_key(std::string_view der) {
  const Owned<EVP_PKEY> key = parse_p256_key(der);
  const auto set = [&](const char* name, const char* value) {
    return EVP_PKEY_set_utf8_string_param(key.get(), name, value) == 1;
  };
  const bool is_ready = key && set(OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PKEY_EC_ENCODING_GROUP) &&
                        set(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT,
                            OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED);
  return is_ready ? der_of(key.get(), i2d_PUBKEY) : std::string();
}

// WebCrypto gives r and s side by side, and OpenSSL takes DER. Empty if the size is wrong.
std::string der_signature(std::string_view r_and_s) {
  const Owned<ECDSA_SIG> signature(ECDSA_SIG_new(), ECDSA_SIG_free);
  if (!signature || std::ssize(r_and_s) != std::ptrdiff_t{2} * scalar_bytes) return {};
  BIGNUM* const r = BN_bin2bn(unsigned_bytes(r_and_s), scalar_bytes, nullptr);
  BIGNUM* const s = BN_bin2bn(unsigned_bytes(r_and_s) + scalar_bytes, scalar_bytes, nullptr);
  if (ECDSA_SIG_set0(signature.get(), r, s) == 1) return der_of(signature.get(), i2d_ECDSA_SIG);
  BN_free(r);
  BN_free(s);
  return {};
}

bool is_signed_by(EVP_PKEY& key, std::string_view text, std::string_view signature) {
  const Owned<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  return context &&
         EVP_DigestVerifyInit(context.get(), nullptr, EVP_sha256(), nullptr, &key) == 1 &&
         EVP_DigestVerify(context.get(), unsigned_bytes(signature), signature.size(),
                          unsigned_bytes(text), text.size()) == 1;
}

}  // namespace

v1::Challenge KeyChallenge::issue() {
  if (std::exchange(was_issued_, true)) {
    throw Refusal(v1::ERROR_CODE_WRONG_STATE, "proof.one_challenge",
                  "a connection gets only one Challenge");
  }
  nonce_ = random_bytes(nonce_bytes);
  v1::Challenge challenge;
  challenge.set_nonce(nonce_);
  return challenge;
}

std::string KeyChallenge::verify(const v1::ProveKey& proof, const std::string& origin) {
  const std::string nonce = std::exchange(nonce_, {});
  if (nonce.empty()) {
    throw Refusal(v1::ERROR_CODE_WRONG_STATE, "proof.no_challenge",
                  "ProveKey must follow a Challenge, and come only once");
  }
  const std::string der = canonical_key(proof.public_key());
  // Parsed again, so that the key that is checked is the one that is named.
  const Owned<EVP_PKEY> key = parse_p256_key(der);
  const std::string text = std::string(proof_context) + '\0' + origin + '\0' + nonce;
  const bool is_proved = key && is_signed_by(*key, text, der_signature(proof.signature()));
  ERR_clear_error();  // Or the next TLS call on this thread would take them for its own.
  if (is_proved) return sha256_hex(der);
  throw Refusal(v1::ERROR_CODE_WRONG_PROOF,
                key ? Message("proof.wrong_signature",
                              "the key's signature is not for this connection and this page")
                    : Message("proof.bad_key", "the key is not a P-256 public key in DER"));
}

}  // namespace linefall::server
