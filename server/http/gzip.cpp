#include "server/http/gzip.hpp"

#include <boost/beast/zlib/inflate_stream.hpp>
#include <stdexcept>

namespace linefall::server {

std::string gunzip(std::string_view gzipped, std::size_t size) {
  namespace zlib = boost::beast::zlib;
  constexpr std::size_t header_bytes = 10;
  const std::string_view deflated = gzipped.substr(header_bytes);
  std::string bytes(size, '\0');
  zlib::z_params buffers{.next_in = deflated.data(),
                         .avail_in = deflated.size(),
                         .next_out = bytes.data(),
                         .avail_out = bytes.size()};
  boost::beast::error_code outcome;
  zlib::inflate_stream().write(buffers, zlib::Flush::finish, outcome);
  if (outcome != zlib::error::end_of_stream || buffers.avail_out != 0)
    throw std::logic_error("cannot unpack a built-in file: " + outcome.message());
  return bytes;
}

}  // namespace linefall::server
