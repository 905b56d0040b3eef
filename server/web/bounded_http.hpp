// cpp-httplib's server, with limits on its queue and on a request's size and time. Its own settings
// leave the queue, the headers and a client that drips bytes unbounded.
#pragma once

#include <httplib.h>

#include <atomic>

namespace linefall::server {

class BoundedHttp : public httplib::Server {
 public:
  BoundedHttp();
  // Its `listen` must have returned.
  ~BoundedHttp() override { workers_.shutdown(); }

 private:
  bool process_and_close_socket(socket_t socket) override;
  template <typename Stream>
  void answer_one_request(Stream& stream);

  std::atomic<int> connections_ = 0;
  httplib::ThreadPool workers_;
};

}  // namespace linefall::server
