// A private key and its certificate: what a server or a player proves itself with.
#pragma once

#include <openssl/types.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/certificate_checks.hpp"

namespace linefall::net {

// The SHA-256 of the certificate's public key (its DER SubjectPublicKeyInfo), in hex.
std::string fingerprint_of(const X509& certificate);

// Each way to get one throws std::runtime_error.
class Credentials {
 public:
  // A new P-256 key, with a certificate for `name` that it signed itself and that never expires.
  static Credentials generate(const std::string& name = "linefall");
  static Credentials from_pem(std::string_view pem);
  // PEM files: the certificate followed by those of its issuers, and its unencrypted key.
  static Credentials from_files(const std::filesystem::path& chain_file,
                                const std::filesystem::path& key_file);
  // Makes the file if it is missing. Programs that do so at once all get the same key.
  static Credentials kept_in(const std::filesystem::path& file);
  // The same file, but nothing if it is missing.
  static std::optional<Credentials> found_in(const std::filesystem::path& file);

  // The private key, then the certificate.
  std::string to_pem() const;
  std::string fingerprint() const { return fingerprint_of(*certificate_); }
  // Of the certificate, then of each of its issuers'.
  std::vector<Validity> validities() const;
  bool lacks_chain() const { return net::lacks_chain(*certificate_, issuers_); }
  void install_in(SSL_CTX& context) const;

 private:
  Credentials(std::shared_ptr<EVP_PKEY> key, std::shared_ptr<X509> certificate)
      : key_(std::move(key)), certificate_(std::move(certificate)) {}

  std::shared_ptr<EVP_PKEY> key_;
  std::shared_ptr<X509> certificate_;
  std::vector<std::shared_ptr<X509>> issuers_;
};

}  // namespace linefall::net
