#include "tests/support/server_process.hpp"

#include <stdexcept>

namespace linefall::test {
namespace {

Command server_command_for(const std::string& listen, const std::filesystem::path& data_dir,
                           const std::vector<std::string>& flags) {
  Command command{{built_program("linefall-server"), "--listen", listen, "--http", "127.0.0.1:0",
                   "--data-dir", data_dir.string(), "--threads", "2"}};
  command.words.insert(command.words.end(), flags.begin(), flags.end());
  return command;
}

}  // namespace

ServerProcess::ServerProcess(const std::string& listen,
                             const std::optional<std::filesystem::path>& data_dir,
                             const std::vector<std::string>& flags)
    : process_(server_command_for(listen, data_dir.value_or(data_.path()), flags)),
      address_(logged_after("listening for players on ")),
      http_address_(logged_after("listening for HTTP on ")) {}

std::string ServerProcess::logged_after(const std::string& lead) {
  const bool was_logged = process_.says(lead);
  const std::string log = process_.errors();
  if (!was_logged) throw std::runtime_error("the server did not start. Its log:\n" + log);
  const std::size_t start = log.find(lead) + lead.size();
  return log.substr(start, log.find('\n', start) - start);
}

}  // namespace linefall::test
