// A configuration together with the files that it names, read and checked. Nothing here writes.
#pragma once

#include <cstdint>
#include <optional>

#include "common/net/credentials.hpp"
#include "server/app/certificate_warnings.hpp"
#include "server/app/config.hpp"
#include "server/base/policy.hpp"

namespace linefall::server {

inline constexpr std::uintmax_t max_password_file_bytes = 4096;

struct LoadedConfig {
  Config config;
  Policy policy;
  // The host's certificate, or else the key in the data folder. Nothing if that is yet to be made.
  std::optional<net::Credentials> credentials;
  CertificateFacts certificate;
};

// These throw ConfigError, naming the setting or file at fault.

LoadedConfig load_config(const Config& config);
// What a server finds out only as it opens its data folder.
void check_data_folder(const Config& config);

}  // namespace linefall::server
