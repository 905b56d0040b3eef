#include <stdexcept>

#include "common/system/job_windows.hpp"
#include "tests/support/process.hpp"

namespace linefall::test {
namespace {

// Quotes it so that C's runtime reads it back: backslashes count double only before a quote.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

windows::Handle open_stream(const std::filesystem::path& file, DWORD access) {
  return windows::owned(CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    nullptr, OPEN_EXISTING, 0, nullptr),
                        "cannot open a child's stream");
}

}  // namespace

Process::Process(const Command& command) {
  const auto input = open_stream(streams_.write("input", command.input), GENERIC_READ);
  const auto output = open_stream(streams_.write("output", ""), GENERIC_WRITE);
  const auto errors = open_stream(streams_.write("errors", ""), GENERIC_WRITE);
  std::string line;
  for (const std::string& word : command.words) line += quoted_argument(word) + ' ';
  line.pop_back();
  std::string entries;
  for (const std::string& entry : environment_for(command, _environ)) entries += entry + '\0';
  std::wstring environment = windows::to_utf16(entries);
  job_ = std::make_shared<windows::Job>(windows::to_utf16(line),
                                        std::array{input.get(), output.get(), errors.get()},
                                        environment.data());
  id_ = static_cast<int>(job_->id());
}

Process::~Process() = default;

bool Process::is_running() {
  if (const auto status = job_->exit_status()) status_ = static_cast<int>(*status);
  return !status_;
}

void Process::suspend() { job_->suspend(); }

// Only a program on the child's own console can send it Ctrl+C.
void Process::interrupt() {
  Process sender({{built_program("press_ctrl_c"), std::to_string(id_)}});
  if (sender.wait() != 0) throw std::runtime_error("cannot send Ctrl+C");
}

}  // namespace linefall::test
