// Holds the table of docs/limits.md to common/wire/limits.hpp.

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/regex.hpp"

namespace linefall::server {
namespace {

std::string source_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(LINEFALL_SOURCE "/" + path).rdbuf();
  return text.str();
}

// From "std::size_t{16} * 1024" to "16 KiB", and so on.
std::string as_the_table_writes(std::string value) {
  std::erase(value, '\'');
  std::string text = std::to_string(std::stol(value.substr(value.find_first_of("0123456789"))));
  if (text.size() > 3) text.insert(text.size() - 3, ",");
  for (const auto& [sign, unit] :
       {std::pair{"* 1024", " KiB"}, {"::milliseconds", " ms"}, {"::seconds", " s"}}) {
    if (value.find(sign) != std::string::npos) text += unit;
  }
  return text;
}

TEST(LimitsTable, HasEveryLimitWithItsValue) {
  const std::string table = source_text("docs/limits.md");
  std::istringstream header(source_text("common/wire/limits.hpp"));
  int checked = 0;
  for (std::string statement; std::getline(header, statement, ';');) {
    const std::size_t start = statement.find("inline constexpr ");
    if (start == std::string::npos) continue;
    const std::size_t equals = statement.find(" =", start);
    const std::size_t name_start = statement.rfind(' ', equals - 1) + 1;
    const std::string name = statement.substr(name_start, equals - name_start);
    const bool is_text = statement.find('"', equals) != std::string::npos;
    if (is_text || name.ends_with("_port") || name.ends_with("_version")) continue;

    const std::string value = as_the_table_writes(statement.substr(equals));
    const std::size_t mention = table.find('`' + name + '`');
    ASSERT_NE(mention, std::string::npos) << "the table lacks " << name;
    const std::size_t row = table.rfind('\n', mention);
    EXPECT_THAT(table.substr(row, mention - row), test::contains_regex(" " + value + "[ ;]"))
        << name;
    ++checked;
  }
  EXPECT_GT(checked, 50);
}

}  // namespace
}  // namespace linefall::server
