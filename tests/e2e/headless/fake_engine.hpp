// The command line of tests/data/fake-engine.sh.
#pragma once

#include <string>

namespace linefall::test {

inline std::string fake_engine(const std::string& arguments) {
  return "sh '" LINEFALL_TEST_DATA "/fake-engine.sh' " + arguments;
}

}  // namespace linefall::test
