#include "common/net/credentials.hpp"

#include <fmt/core.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <openssl/ssl.h>

#include <array>
#include <cerrno>
#include <system_error>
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

[[noreturn]] void refuse_pem_file(const std::filesystem::path& file, std::string_view cause) {
  ERR_clear_error();
  throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), cause));
}

std::shared_ptr<BIO> open_pem_file(const std::filesystem::path& file) {
  BIO* const in = BIO_new_file(file.string().c_str(), "rb");
  if (in == nullptr) refuse_pem_file(file, std::generic_category().message(errno));
  return {in, BIO_free_all};
}

std::vector<std::shared_ptr<X509>> certificates_in(const std::filesystem::path& file) {
  const auto in = open_pem_file(file);
  std::vector<std::shared_ptr<X509>> chain;
  while (X509* const next = PEM_read_bio_X509(in.get(), nullptr, nullptr, nullptr)) {
    chain.emplace_back(next, X509_free);
  }
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) {
    refuse_pem_file(file, fmt::format("its certificate number {} is damaged", chain.size() + 1));
  }
  if (chain.empty()) refuse_pem_file(file, "it holds no certificate in PEM form");
  ERR_clear_error();
  return chain;
}

// Without this, OpenSSL would wait for a passphrase on the terminal.
int decline_passphrase(char* /*space*/, int /*size*/, int /*is_writing*/, void* was_asked) {
  if (was_asked != nullptr) *static_cast<bool*>(was_asked) = true;
  return -1;
}

std::shared_ptr<EVP_PKEY> private_key_in(const std::filesystem::path& file) {
  bool is_encrypted = false;
  EVP_PKEY* const key = PEM_read_bio_PrivateKey(open_pem_file(file).get(), nullptr,
                                                decline_passphrase, &is_encrypted);
  if (key != nullptr) return {key, EVP_PKEY_free};
  refuse_pem_file(file, is_encrypted ? "the key is encrypted; `openssl pkey` writes it without "
                                       "its passphrase"
                                     : "it holds no private key in PEM form");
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
  // Firefox refuses a second certificate that has the issuer and the number of one that it knows.
  std::uint64_t serial = 0;
  checked(RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1, purpose);
  checked(ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial | 1), purpose);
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

Credentials Credentials::generate(const std::string& name) {
  auto key = owned(EVP_EC_gen("P-256"), EVP_PKEY_free, "make a key");
  auto certificate = self_signed(*key, name);
  return {std::move(key), std::move(certificate)};
}

Credentials Credentials::from_pem(std::string_view pem) {
  auto key =
      owned(PEM_read_bio_PrivateKey(reader_of(pem).get(), nullptr, decline_passphrase, nullptr),
            EVP_PKEY_free, "read the private key");
  auto certificate = owned(PEM_read_bio_X509(reader_of(pem).get(), nullptr, nullptr, nullptr),
                           X509_free, "read the certificate");
  checked(X509_check_private_key(certificate.get(), key.get()), "use the certificate");
  return {std::move(key), std::move(certificate)};
}

Credentials Credentials::from_files(const std::filesystem::path& chain_file,
                                    const std::filesystem::path& key_file) {
  const auto chain = certificates_in(chain_file);
  Credentials credentials(private_key_in(key_file), chain.front());
  if (X509_check_private_key(chain.front().get(), credentials.key_.get()) != 1) {
    refuse_pem_file(key_file,
                    "it is not the key of the first certificate in " + chain_file.string());
  }
  credentials.issuers_.assign(chain.begin() + 1, chain.end());
  return credentials;
}

Credentials Credentials::kept_in(const std::filesystem::path& file) {
  if (auto found = found_in(file)) return *std::move(found);
  StoredFile{file, key_file_format}.create_if_missing(generate().to_pem());
  // Another program's key may have got there first.
  if (auto found = found_in(file)) return *std::move(found);
  throw std::runtime_error(
      fmt::format("cannot read {}: it is a link to nothing, or was removed", file.string()));
}

std::optional<Credentials> Credentials::found_in(const std::filesystem::path& file) {
  const std::optional<std::string> pem = StoredFile{file, key_file_format}.read();
  if (!pem) return std::nullopt;
  try {
    return from_pem(*pem);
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

std::vector<Validity> Credentials::validities() const {
  std::vector<Validity> all{validity_of(*certificate_)};
  all.reserve(1 + issuers_.size());
  for (const auto& issuer : issuers_) all.push_back(validity_of(*issuer));
  return all;
}

void Credentials::install_in(SSL_CTX& context) const {
  checked(SSL_CTX_use_certificate(&context, certificate_.get()), "use the certificate");
  checked(SSL_CTX_use_PrivateKey(&context, key_.get()), "use the private key");
  for (const auto& issuer : issuers_) {
    checked(SSL_CTX_add1_chain_cert(&context, issuer.get()), "use an issuer's certificate");
  }
}

}  // namespace linefall::net
