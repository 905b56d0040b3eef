// What to tell a host about their certificate, and when to tell it again.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "common/net/certificate_checks.hpp"

namespace linefall::server {

// Or the last quarter of a certificate's life, if that is shorter.
inline constexpr std::chrono::seconds expiry_warning_time = std::chrono::days{14};
inline constexpr std::chrono::seconds certificate_reminder_interval = std::chrono::days{1};

// Empty for a key of the server's own making, which clients judge by its fingerprint alone.
struct CertificateFacts {
  std::filesystem::path file;
  std::vector<net::Validity> validities;  // In the file's order.
  bool lacks_chain = false;
};

std::vector<std::string> certificate_warnings(const CertificateFacts& facts,
                                              std::chrono::sys_seconds now);

class CertificateReminder {
 public:
  explicit CertificateReminder(CertificateFacts facts) : facts_(std::move(facts)) {}

  // The warnings, if they have changed or were last given `certificate_reminder_interval` ago.
  std::vector<std::string> take_due(std::chrono::sys_seconds now);

 private:
  CertificateFacts facts_;
  std::vector<std::string> given_;
  std::chrono::sys_seconds given_at_;
};

inline std::chrono::sys_seconds calendar_now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace linefall::server
