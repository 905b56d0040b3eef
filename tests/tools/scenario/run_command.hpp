// Runs `scenario` or `attack` on some text, and parses its output.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace linefall::scenario {

using Command = int (*)(std::istream&, std::ostream&);

struct Replies {
  int status = 0;
  std::vector<nlohmann::json> lines;
};

inline std::vector<nlohmann::json> json_lines(std::istream& in) {
  std::vector<nlohmann::json> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

inline Replies run_all(Command command, const std::string& input) {
  std::istringstream in(input);
  std::stringstream out;
  const int status = command(in, out);
  return {status, json_lines(out)};
}

inline nlohmann::json ask(Command command, const std::string& line) {
  return run_all(command, line).lines.at(0);
}

}  // namespace linefall::scenario
