// The Asio types behind this library's classes. Only for its source files: Asio is slow to compile,
// so no other library sees it.
#pragma once

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

namespace linefall::net {

class IoContext : public asio::io_context {
 public:
  using asio::io_context::shutdown;
};

// Naming the executor spares each operation a type-erased one.
using Executor = asio::io_context::executor_type;

class TcpSocket : public asio::basic_stream_socket<asio::ip::tcp, Executor> {
 public:
  using basic_stream_socket::basic_stream_socket;
};

}  // namespace linefall::net
