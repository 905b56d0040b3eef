// Replaces the one function of glibc 2.36 that libstdc++ calls, for std::random_device, so that the
// portable programs also run with 2.35. The linker's --wrap option sends the calls here.
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

uint32_t __wrap_arc4random(void) {
  uint32_t value;
  if (getentropy(&value, sizeof value) != 0) abort();  // So does glibc's, which cannot fail either.
  return value;
}
