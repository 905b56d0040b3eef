#include "server/app/certificate_warnings.hpp"

#include <gmock/gmock.h>

namespace linefall::server {
namespace {

constexpr std::chrono::sys_seconds issue_day{
    std::chrono::sys_days{std::chrono::year{2030} / 1 / 1}};

constexpr std::chrono::sys_seconds on_day(int number) {
  return issue_day + std::chrono::days{number};
}

auto is_one_warning(const std::string& words) {
  return testing::ElementsAre(testing::HasSubstr(words));
}

TEST(CertificateReminder, WarnsAtEachChangeAndThenDaily) {
  CertificateReminder reminder({"chain.pem", {{on_day(0), on_day(90)}}});
  constexpr std::chrono::seconds second{1};
  EXPECT_THAT(reminder.take_due(on_day(-1)), is_one_warning("not valid until 2030-01-01 00:00:00"));
  EXPECT_THAT(reminder.take_due(on_day(76) - second), testing::IsEmpty());
  EXPECT_THAT(reminder.take_due(on_day(76)), is_one_warning("chain.pem expires on 2030-04-01"));
  EXPECT_THAT(reminder.take_due(on_day(77) - second), testing::IsEmpty());
  EXPECT_THAT(reminder.take_due(on_day(77)), is_one_warning("expires on"));
  EXPECT_THAT(reminder.take_due(on_day(90)), is_one_warning("expires on"));
  EXPECT_THAT(reminder.take_due(on_day(90) + second), is_one_warning("expired on"));
}

TEST(CertificateWarnings, LeaveAShortLivedCertificateAloneUntilItsLastQuarter) {
  const CertificateFacts facts{"chain.pem", {{on_day(0), on_day(8)}}};
  EXPECT_THAT(certificate_warnings(facts, on_day(5)), testing::IsEmpty());
  EXPECT_THAT(certificate_warnings(facts, on_day(6)), is_one_warning("expires on"));
}

TEST(CertificateWarnings, NameAnIssuersCertificateByItsNumber) {
  const CertificateFacts facts{"chain.pem", {{on_day(0), on_day(90)}, {on_day(-900), on_day(1)}}};
  EXPECT_THAT(certificate_warnings(facts, on_day(2)),
              is_one_warning("certificate number 2 in chain.pem expired"));
}

}  // namespace
}  // namespace linefall::server
