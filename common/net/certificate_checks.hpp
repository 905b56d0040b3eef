// Finds what is wrong with a server's certificate, for its host and for its clients.
#pragma once

#include <openssl/types.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace linefall::net {

struct Validity {
  std::chrono::sys_seconds from;
  std::chrono::sys_seconds until;
};

Validity validity_of(const X509& certificate);

// True if its issuer is not itself, one of `issuers`, or an authority that the system trusts.
bool lacks_chain(X509& certificate, std::span<const std::shared_ptr<X509>> issuers);

// Why a certificate from an authority does not certify a host. Anyone can show one with either of
// the last two faults, so a fault explains a refusal and is never a reason for trust.
enum class CertificateFault : std::uint8_t {
  none,  // It is valid, or it is from no authority that the system trusts.
  expired,
  not_yet_valid,
  wrong_name,
  incomplete_chain,
};

// For a client's session whose handshake is complete.
CertificateFault certificate_fault_in(const SSL& session, const std::string& host);

}  // namespace linefall::net
