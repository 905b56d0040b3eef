#include "server/app/certificate_warnings.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace linefall::server {
namespace {

std::string certificate_date(std::chrono::sys_seconds moment) {
  const std::time_t seconds = moment.time_since_epoch().count();
  return fmt::format("{:%Y-%m-%d %H:%M:%S} UTC", fmt::gmtime(seconds));
}

// Empty if there is none.
std::string date_problem(const net::Validity& validity, std::chrono::sys_seconds now) {
  const auto& [from, until] = validity;
  if (now > until) return "expired on " + certificate_date(until) + ": renew it and reload";
  if (now < from) return "is not valid until " + certificate_date(from) + ": check the clock";
  if (until - now > std::min(expiry_warning_time, (until - from) / 4)) return "";
  return "expires on " + certificate_date(until) + ": renew it and reload";
}

}  // namespace

std::vector<std::string> certificate_warnings(const CertificateFacts& facts,
                                              std::chrono::sys_seconds now) {
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < facts.validities.size(); ++index) {
    const std::string problem = date_problem(facts.validities[index], now);
    if (problem.empty()) continue;
    const std::string which =
        index == 0 ? "the certificate" : fmt::format("certificate number {}", index + 1);
    warnings.push_back(fmt::format("{} in {} {}", which, facts.file.string(), problem));
  }
  if (facts.lacks_chain) {
    warnings.push_back(
        fmt::format("the certificate in {} lacks its chain: add its issuers' certificates after "
                    "it, as fullchain.pem does",
                    facts.file.string()));
  }
  return warnings;
}

std::vector<std::string> CertificateReminder::take_due(std::chrono::sys_seconds now) {
  std::vector<std::string> warnings = certificate_warnings(facts_, now);
  if (warnings == given_ && now < given_at_ + certificate_reminder_interval) return {};
  given_ = warnings;
  given_at_ = now;
  return warnings;
}

}  // namespace linefall::server
