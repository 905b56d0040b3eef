// Command lines for the two headless programs.
#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace linefall::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline Command cli(const Words& arguments) {
  return {Words{built_program("linefall-cli")} + arguments};
}

inline Command server_command(const Words& arguments) {
  return {Words{built_program("linefall-server")} + arguments};
}

}  // namespace linefall::test
