#include "common/net/certificate_checks.hpp"

#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <ctime>

#include "common/net/openssl.hpp"
#include "common/net/system_authorities.hpp"

namespace linefall::net {
namespace {

constexpr const char* checking_purpose = "check a certificate";

std::chrono::sys_seconds moment_of(const ASN1_TIME* time) {
  using namespace std::chrono;
  std::tm utc{};
  checked(ASN1_TIME_to_tm(time, &utc), "read a certificate's dates");
  const sys_days date = year{utc.tm_year + 1900} / (utc.tm_mon + 1) / utc.tm_mday;
  return date + hours{utc.tm_hour} + minutes{utc.tm_min} + seconds{utc.tm_sec};
}

// Whether signatures lead from it to an authority, whatever its dates and names.
bool is_signed_by_authority(X509_STORE* authorities, X509& certificate, STACK_OF(X509) * issuers) {
  const auto check = owned(X509_STORE_CTX_new(), X509_STORE_CTX_free, checking_purpose);
  checked(X509_STORE_CTX_init(check.get(), authorities, &certificate, issuers), checking_purpose);
  X509_STORE_CTX_set_flags(check.get(), X509_V_FLAG_NO_CHECK_TIME);
  const bool is_signed = X509_verify_cert(check.get()) == 1;
  ERR_clear_error();
  return is_signed;
}

bool has_issued(X509* issuer, X509& certificate) {
  return X509_NAME_cmp(X509_get_subject_name(issuer), X509_get_issuer_name(&certificate)) == 0;
}

bool names_host(X509& certificate, const std::string& host) {
  return X509_check_ip_asc(&certificate, host.c_str(), 0) == 1 ||
         X509_check_host(&certificate, host.c_str(), host.size(), 0, nullptr) == 1;
}

}  // namespace

Validity validity_of(const X509& certificate) {
  return {moment_of(X509_get0_notBefore(&certificate)),
          moment_of(X509_get0_notAfter(&certificate))};
}

bool lacks_chain(X509& certificate, std::span<const std::shared_ptr<X509>> issuers) {
  const auto is_its_issuer = [&](const auto& other) {
    return has_issued(other.get(), certificate);
  };
  if (has_issued(&certificate, certificate) || std::ranges::any_of(issuers, is_its_issuer))
    return false;
  const auto authorities = owned(X509_STORE_new(), X509_STORE_free, checking_purpose);
  trust_system_authorities(*authorities);
  return !is_signed_by_authority(authorities.get(), certificate, nullptr);
}

CertificateFault certificate_fault_in(const SSL& session, const std::string& host) {
  const long verdict = SSL_get_verify_result(&session);
  X509* const certificate = SSL_get0_peer_certificate(&session);
  if (verdict == X509_V_OK || verdict == X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT) {
    return CertificateFault::none;
  }
  STACK_OF(X509)* const chain = SSL_get_peer_cert_chain(&session);
  const bool is_named = names_host(*certificate, host);
  // The handshake's check stopped at the first fault, perhaps before a forged signature.
  if (is_signed_by_authority(SSL_CTX_get_cert_store(SSL_get_SSL_CTX(&session)), *certificate,
                             chain)) {
    if (!is_named) return CertificateFault::wrong_name;
    if (verdict == X509_V_ERR_CERT_HAS_EXPIRED) return CertificateFault::expired;
    if (verdict == X509_V_ERR_CERT_NOT_YET_VALID) return CertificateFault::not_yet_valid;
    return CertificateFault::none;
  }
  const bool has_issuer = X509_find_by_subject(chain, X509_get_issuer_name(certificate)) != nullptr;
  return is_named && !has_issuer && verdict == X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY
             ? CertificateFault::incomplete_chain
             : CertificateFault::none;
}

}  // namespace linefall::net
