// press_ctrl_c ID: as if Ctrl+C were pressed in the console of that process.

#include <windows.h>

#include <cstdlib>

int main(int argc, char** argv) {
  FreeConsole();
  const bool is_sent = argc == 2 && AttachConsole(std::strtoul(argv[1], nullptr, 10)) != FALSE &&
                       SetConsoleCtrlHandler(nullptr, TRUE) != FALSE &&
                       GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != FALSE;
  return is_sent ? 0 : 1;
}
