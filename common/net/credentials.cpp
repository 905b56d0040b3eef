#include "common/net/credentials.hpp"

#include <fmt/core.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/sha.h>
#include <openssl/ssl.h>

#include <array>
#include <vector>

#include "common/net/openssl.hpp"
#include "common/net/stored_file.hpp"

namespace linefall::net {
namespace {

constexpr std::string_view key_file_format = "linefall key, format 1";
constexpr const char* never_expires = "99991231235959Z";  // RFC 5280, 4.1.2.5.

std::shared_ptr<BIO> reader_of(std::string_view text) {
  return owned(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free_all,
               "read PEM");
}

std::shared_ptr<X509> self_signed(EVP_PKEY& key, const std::string& name) {
  constexpr const char* purpose = "make a certificate";
  auto owner = owned(X509_new(), X509_free, purpose);
  X509* const certificate = owner.get();
  X509_NAME* const subject = X509_get_subject_name(certificate);
  const auto* const name_bytes = reinterpret_cast<const unsigned char*>(name.c_str());
  checked(X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_UTF8, name_bytes, -1, -1, 0), purpose);
  checked(X509_set_issuer_name(certificate, subject), purpose);
  checked(X509_set_version(certificate, X509_VERSION_3), purpose);
  checked(ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1), purpose);
  checked(X509_gmtime_adj(X509_getm_notBefore(certificate), 0), purpose);
  checked(ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), never_expires), purpose);
  checked(X509_set_pubkey(certificate, &key), purpose);
  checked(X509_sign(certificate, &key, EVP_sha256()), purpose);
  return owner;
}

}  // namespace

std::string fingerprint_of(const X509& certificate) {
  const X509_PUBKEY* const key = X509_get_X509_PUBKEY(&certificate);
  std::vector<unsigned char> der(i2d_X509_PUBKEY(key, nullptr));
  unsigned char* cursor = der.data();
  i2d_X509_PUBKEY(key, &cursor);

  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  checked(SHA256(der.data(), der.size(), digest.data()), "hash a key");
  std::string hex;
  for (const unsigned char byte : digest) hex += fmt::format("{:02x}", byte);
  return hex;
}

bool is_fingerprint(std::string_view text) {
  return text.size() == std::size_t{2} * SHA256_DIGEST_LENGTH &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Credentials Credentials::generate(const std::string& name) {
  auto key = owned(EVP_EC_gen("P-256"), EVP_PKEY_free, "make a key");
  auto certificate = self_signed(*key, name);
  return {std::move(key), std::move(certificate)};
}

Credentials Credentials::from_pem(std::string_view pem) {
  auto key = owned(PEM_read_bio_PrivateKey(reader_of(pem).get(), nullptr, nullptr, nullptr),
                   EVP_PKEY_free, "read the private key");
  auto certificate = owned(PEM_read_bio_X509(reader_of(pem).get(), nullptr, nullptr, nullptr),
                           X509_free, "read the certificate");
  checked(X509_check_private_key(certificate.get(), key.get()), "use the certificate");
  return {std::move(key), std::move(certificate)};
}

Credentials Credentials::kept_in(const std::filesystem::path& file) {
  const StoredFile stored{file, key_file_format};
  if (!stored.read()) stored.create_if_missing(generate().to_pem());
  const std::string pem = stored.read().value_or("");
  try {
    return from_pem(pem);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{} is damaged ({}); restore it, or remove it to get a new key", file.string(),
                    error.what()));
  }
}

std::string Credentials::to_pem() const {
  constexpr const char* purpose = "write PEM";
  const auto out = owned(BIO_new(BIO_s_mem()), BIO_free_all, purpose);
  checked(PEM_write_bio_PrivateKey(out.get(), key_.get(), nullptr, nullptr, 0, nullptr, nullptr),
          purpose);
  checked(PEM_write_bio_X509(out.get(), certificate_.get()), purpose);
  std::string pem(BIO_ctrl_pending(out.get()), '\0');
  BIO_read(out.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

void Credentials::install_in(SSL_CTX& context) const {
  checked(SSL_CTX_use_certificate(&context, certificate_.get()), "use the certificate");
  checked(SSL_CTX_use_PrivateKey(&context, key_.get()), "use the private key");
}

}  // namespace linefall::net
