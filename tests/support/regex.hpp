// GoogleTest's matchers for regular expressions, which on Windows know no brackets or alternatives.
#pragma once

#include <gmock/gmock.h>

#ifdef _WIN32
#include <regex>
#endif

namespace linefall::test {

#ifdef _WIN32
MATCHER_P(matches_regex, pattern, "") {
  return std::regex_match(std::string(arg), std::regex(pattern, std::regex::extended));
}

MATCHER_P(contains_regex, pattern, "") {
  return std::regex_search(std::string(arg), std::regex(pattern, std::regex::extended));
}
#else
inline auto matches_regex(const std::string& pattern) { return testing::MatchesRegex(pattern); }
inline auto contains_regex(const std::string& pattern) { return testing::ContainsRegex(pattern); }
#endif

}  // namespace linefall::test
