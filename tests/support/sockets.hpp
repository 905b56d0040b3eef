// Blocking TCP sockets on loopback, alike on every system and apart from the project's own code.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

namespace linefall::test {

// All three give -1 if they fail. A read of a connected socket waits only as long as `patience`.
int connect_to_loopback(std::uint16_t port, int receive_buffer_bytes = 0);
int listen_on_loopback();
int accept_connection(int listener);
std::uint16_t port_of(int socket);

// Whether a read or an accept on one of them would return at once.
bool is_any_readable(std::span<const int> sockets, std::chrono::milliseconds wait = {});
// Both give the number of bytes, or -1.
int send_bytes(int socket, std::string_view bytes);
int receive_bytes(int socket, std::span<char> space);
// Whether that is why this thread's last read failed.
bool has_read_timed_out();

void end_sending(int socket);
void close_socket(int socket);
void close_with_reset(int socket);

}  // namespace linefall::test
