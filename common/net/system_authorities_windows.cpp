// Windows is asked about each chain, since a copy of its list of roots would not do: it fetches
// most roots only when a chain first needs them, and distrusts some that it lists. OpenSSL still
// checks the chain, its dates and its names.

#define CERT_CHAIN_PARA_HAS_EXTRA_FIELDS  // For the timeout.

#include "common/system/windows.hpp"
// It needs windows.h, and OpenSSL must follow it to take back names such as X509_NAME.
#include <wincrypt.h>
//
#include <openssl/x509v3.h>

#include <cstdlib>
#include <vector>

#include "common/net/openssl.hpp"
#include "common/net/system_authorities.hpp"

namespace linefall::net {
namespace {

constexpr DWORD root_download_timeout_ms = 3000;
// CERT_CHAIN_DISABLE_AIA, which MinGW lacks. A server must not choose addresses for us to fetch.
constexpr DWORD without_fetching_issuers = 0x2000;

using WindowsCertificate = std::shared_ptr<const CERT_CONTEXT>;

WindowsCertificate add_to(HCERTSTORE store, const X509* certificate) {
  unsigned char* der = nullptr;
  const int size = i2d_X509(certificate, &der);
  PCCERT_CONTEXT added = nullptr;
  if (size > 0) {
    CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, der, size, CERT_STORE_ADD_ALWAYS,
                                     &added);
  }
  OPENSSL_free(der);
  return {added, CertFreeCertificateContext};
}

// The root by which Windows trusts a server's certificate, whatever the dates. Else null.
std::shared_ptr<X509> trusted_root_of(X509* certificate, const STACK_OF(X509) * issuers) {
  const std::shared_ptr<void> sent(CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr),
                                   [](HCERTSTORE store) { CertCloseStore(store, 0); });
  if (!sent) return nullptr;
  const WindowsCertificate leaf = add_to(sent.get(), certificate);
  if (!leaf) return nullptr;
  for (int index = 0; index < sk_X509_num(issuers); ++index)
    add_to(sent.get(), sk_X509_value(issuers, index));

  std::string purpose = szOID_PKIX_KP_SERVER_AUTH;
  char* purposes = purpose.data();
  CERT_CHAIN_PARA wanted{.cbSize = sizeof wanted,
                         .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &purposes}},
                         .dwUrlRetrievalTimeout = root_download_timeout_ms};
  // Most servers sign their own, and for those there is no root to wait for.
  const DWORD flags =
      without_fetching_issuers |
      (X509_self_signed(certificate, 0) == 1 ? CERT_CHAIN_CACHE_ONLY_URL_RETRIEVAL : 0);
  PCCERT_CHAIN_CONTEXT found = nullptr;
  if (CertGetCertificateChain(nullptr, leaf.get(), nullptr, sent.get(), &wanted, flags, nullptr,
                              &found) == FALSE) {
    return nullptr;
  }
  const std::shared_ptr<const CERT_CHAIN_CONTEXT> owner(found, CertFreeCertificateChain);
  constexpr DWORD about_dates = CERT_TRUST_IS_NOT_TIME_VALID | CERT_TRUST_IS_NOT_TIME_NESTED;
  if ((found->TrustStatus.dwErrorStatus & ~about_dates) != 0) return nullptr;
  const CERT_SIMPLE_CHAIN& chain = *found->rgpChain[0];
  const CERT_CONTEXT& root = *chain.rgpElement[chain.cElement - 1]->pCertContext;
  const unsigned char* der = root.pbCertEncoded;
  return {d2i_X509(nullptr, &der, static_cast<long>(root.cbCertEncoded)), X509_free};
}

// OpenSSL asks this of each certificate in a chain, until one has a trusted issuer.
int find_trusted_issuer(X509** issuer, X509_STORE_CTX* check, X509* subject) {
  if (X509_STORE_CTX_get1_issuer(issuer, check, subject) == 1) return 1;
  const auto root =
      trusted_root_of(X509_STORE_CTX_get0_cert(check), X509_STORE_CTX_get0_untrusted(check));
  if (!root || X509_check_issued(root.get(), subject) != X509_V_OK) return 0;
  *issuer = root.get();
  return X509_up_ref(root.get());
}

}  // namespace

// OpenSSL's default paths are left out: on Windows, any user could make those folders.
void trust_system_authorities(X509_STORE& store) {
  if (const char* const file = std::getenv(X509_get_default_cert_file_env())) {
    X509_STORE_load_file(&store, file);
    ERR_clear_error();  // As elsewhere, a file that cannot be read only adds no authority.
  }
  X509_STORE_set_get_issuer(&store, find_trusted_issuer);
}

}  // namespace linefall::net
