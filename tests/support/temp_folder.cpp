#include "tests/support/temp_folder.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace linefall::test {

TempFolder::TempFolder() {
  do {
    path_ = std::filesystem::temp_directory_path() /
            ("linefall-test-" + std::to_string(std::random_device{}()));
  } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::string& name, std::string_view text) const {
  std::ofstream(path_ / name, std::ios::binary) << text;
  return path_ / name;
}

std::string TempFolder::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace linefall::test
