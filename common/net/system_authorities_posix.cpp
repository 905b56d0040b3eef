#include <openssl/x509_vfy.h>

#include "common/net/openssl.hpp"
#include "common/net/system_authorities.hpp"

namespace linefall::net {

void trust_system_authorities(X509_STORE& store) {
  checked(X509_STORE_set_default_paths(&store), "read the system's certificates");
  ERR_clear_error();
}

}  // namespace linefall::net
