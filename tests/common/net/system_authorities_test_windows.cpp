#include "common/system/windows.hpp"
// It needs windows.h, and OpenSSL must follow it.
#include <wincrypt.h>
//
#include <gmock/gmock.h>
#include <openssl/x509v3.h>

#include "common/net/system_authorities.hpp"

namespace linefall::net {
namespace {

constexpr long seconds_per_day = 86'400;

struct Signed {
  std::shared_ptr<EVP_PKEY> key{EVP_EC_gen("P-256"), EVP_PKEY_free};
  std::shared_ptr<X509> certificate{X509_new(), X509_free};
};

// With no issuer it signs itself. Only "server" is not an authority.
Signed make_signed(const std::string& name, const Signed* issuer = nullptr, int days_left = 1) {
  const Signed made;
  if (issuer == nullptr) issuer = &made;
  X509* const certificate = made.certificate.get();
  X509_set_version(certificate, X509_VERSION_3);
  ASN1_INTEGER_set(X509_get_serialNumber(certificate), 10 + days_left);
  X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0);
  X509_set_issuer_name(certificate, X509_get_subject_name(issuer->certificate.get()));
  X509_gmtime_adj(X509_getm_notBefore(certificate), -5 * seconds_per_day);
  X509_gmtime_adj(X509_getm_notAfter(certificate), days_left * seconds_per_day);
  X509_set_pubkey(certificate, made.key.get());
  X509_EXTENSION* const role = X509V3_EXT_conf_nid(nullptr, nullptr, NID_basic_constraints,
                                                   name == "server" ? "CA:FALSE" : "CA:TRUE");
  X509_add_ext(certificate, role, -1);
  X509_EXTENSION_free(role);
  X509_sign(certificate, issuer->key.get(), EVP_sha256());
  return made;
}

int verdict_on(const Signed& server, const Signed* sent_issuer = nullptr) {
  const std::shared_ptr<X509_STORE> store(X509_STORE_new(), X509_STORE_free);
  trust_system_authorities(*store);
  const std::shared_ptr<STACK_OF(X509)> sent(sk_X509_new_null(),
                                             [](STACK_OF(X509) * all) { sk_X509_free(all); });
  if (sent_issuer != nullptr) sk_X509_push(sent.get(), sent_issuer->certificate.get());
  const std::shared_ptr<X509_STORE_CTX> check(X509_STORE_CTX_new(), X509_STORE_CTX_free);
  X509_STORE_CTX_init(check.get(), store.get(), server.certificate.get(), sent.get());
  X509_verify_cert(check.get());
  return X509_STORE_CTX_get_error(check.get());
}

// Windows would ask the user first, and a test has no business in a real computer's store.
class SystemAuthorities : public testing::Test {
 protected:
  void SetUp() override {
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") == nullptr)
      GTEST_SKIP() << "it changes the trusted roots, so it runs only under Wine";
    unsigned char* der = nullptr;
    const int size = i2d_X509(root.certificate.get(), &der);
    store_ = CertOpenSystemStoreW(0, L"ROOT");
    ASSERT_TRUE(CertAddEncodedCertificateToStore(store_, X509_ASN_ENCODING, der, size,
                                                 CERT_STORE_ADD_ALWAYS, &installed_));
    CertControlStore(store_, 0, CERT_STORE_CTRL_COMMIT, nullptr);
    OPENSSL_free(der);
  }

  void TearDown() override {
    if (installed_ != nullptr) CertDeleteCertificateFromStore(installed_);
    if (store_ != nullptr) CertCloseStore(store_, 0);
  }

  const std::string root_name = "test root " + std::to_string(GetCurrentProcessId());
  const Signed root = make_signed(root_name);

 private:
  HCERTSTORE store_ = nullptr;
  PCCERT_CONTEXT installed_ = nullptr;
};

TEST_F(SystemAuthorities, AreTheRootsOfTheWindowsStoreAndNoOthers) {
  const Signed intermediate = make_signed("intermediate", &root);
  EXPECT_EQ(verdict_on(make_signed("server", &root)), X509_V_OK);
  EXPECT_EQ(verdict_on(make_signed("server", &intermediate), &intermediate), X509_V_OK);
  EXPECT_EQ(verdict_on(make_signed("server", &root, -1)), X509_V_ERR_CERT_HAS_EXPIRED);
  EXPECT_EQ(verdict_on(make_signed("server", &intermediate)),
            X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY);
  EXPECT_EQ(verdict_on(make_signed("server")), X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT);

  const Signed namesake = make_signed(root_name, nullptr, 2);
  EXPECT_NE(verdict_on(make_signed("server", &namesake)), X509_V_OK);
  EXPECT_NE(verdict_on(make_signed("server", &namesake), &namesake), X509_V_OK);
}

}  // namespace
}  // namespace linefall::net
