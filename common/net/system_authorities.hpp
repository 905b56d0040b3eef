// The certificate authorities that this computer trusts. Only for this library's source files.
#pragma once

#include <openssl/types.h>

namespace linefall::net {

// They are OpenSSL's own, or on Windows those of its certificate store. On every system the
// variable SSL_CERT_FILE may name a file of them. Throws std::runtime_error.
void trust_system_authorities(X509_STORE& store);

}  // namespace linefall::net
