// Ownership and errors for OpenSSL's C interface. Only for this library's source files.
#pragma once

#include <openssl/err.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace linefall::net {

// Why this thread's last call failed. OpenSSL then forgets it.
inline std::string take_openssl_reason() {
  const char* const reason = ERR_reason_error_string(ERR_peek_error());
  ERR_clear_error();
  return reason == nullptr ? "OpenSSL gives no reason" : reason;
}

// For a call that gives null or 0 when it fails. `purpose` follows the word "cannot".
template <typename Result>
Result checked(Result result, const char* purpose) {
  if (result != Result{}) return result;
  throw std::runtime_error(std::string("cannot ") + purpose + ": " + take_openssl_reason());
}

template <typename Object>
std::shared_ptr<Object> owned(Object* object, void (*release)(Object*), const char* purpose) {
  return {checked(object, purpose), release};
}

}  // namespace linefall::net
