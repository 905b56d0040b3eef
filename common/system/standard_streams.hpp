// Makes the standard streams behave alike on every system.
#pragma once

#include <cstdio>

namespace linefall {

// From now on files and pipes get the very bytes that are written, and a terminal shows UTF-8 and
// obeys escape sequences. Call it before the first read or write.
void prepare_standard_streams();

// Has std::cin keep a buffer of its own, in place of C's. What is typed arrives as UTF-8.
void buffer_standard_input();

bool is_terminal(std::FILE* stream);

}  // namespace linefall
