#include "server/access/password_tokens.hpp"

#include <fmt/format.h>
#include <openssl/hmac.h>

#include <array>
#include <span>
#include <stdexcept>

#include "common/net/stored_file.hpp"
#include "server/access/crypto.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t token_bytes = 16;
constexpr std::size_t secret_bytes = 32;

std::string new_secret() { return sha256_hex(random_bytes(secret_bytes)); }

std::string secret_kept_in(const std::filesystem::path& folder) {
  const net::StoredFile file{folder / token_secret_file_name, "linefall token secret 1"};
  if (!file.read()) file.create_if_missing(new_secret() + "\n");
  const std::string body = file.read().value_or("");
  std::string secret = body.substr(0, body.find_first_not_of("0123456789abcdef"));
  if (secret.size() != 2 * secret_bytes) {
    throw std::runtime_error(
        file.path.string() +
        " is damaged: delete it, and browsers will ask for the password again");
  }
  return secret;
}

std::string token_of(const std::string& secret, const std::string& text) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  if (HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()),
           reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data(),
           nullptr) == nullptr) {
    throw std::runtime_error("cannot make a token");
  }
  return fmt::format("{:02x}", fmt::join(std::span(digest).first(token_bytes), ""));
}

}  // namespace

Policy with_password_tokens(Policy policy, const std::optional<std::filesystem::path>& folder) {
  if (policy.password.empty()) return policy;
  const std::string secret = folder ? secret_kept_in(*folder) : new_secret();
  policy.session_token = token_of(secret, "session " + policy.password);
  policy.view_token = token_of(secret, "view " + policy.password);
  return policy;
}

}  // namespace linefall::server
