// The tokens that stand in for the server's password. They last until it changes, and tell nothing
// about it.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "server/base/policy.hpp"

namespace linefall::server {

inline constexpr std::string_view token_secret_file_name = "token-secret";  // In the data folder.

// Fills in the tokens, if there is a password. Without a folder they last only as long as `policy`.
// Throws std::runtime_error.
Policy with_password_tokens(Policy policy, const std::optional<std::filesystem::path>& folder);

}  // namespace linefall::server
