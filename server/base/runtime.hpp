// What the server's logic needs of threads, sockets and the clock. server/net supplies real ones;
// the simulator supplies one thread and a fake network, and so runs the same server.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/bot/move_search.hpp"
#include "common/rules/tick.hpp"
#include "common/wire/framing.hpp"
#include "server/base/client_info.hpp"

namespace linefall::server {

using Task = std::function<void()>;
// Takes one printable line, on any thread.
using Log = std::function<void(const std::string&)>;

// Runs tasks one at a time, in the order posted, and never inside the call that posts them.
// Any thread may post.
class Strand {
 public:
  virtual ~Strand() = default;
  virtual void post(Task task) = 0;
};

// A strand with one timer.
class TimedStrand : public Strand {
 public:
  // Call it on the strand, and not again until the task has started.
  virtual void post_at(Time when, Task task) = 0;
};

// A client's connection, with the strand that it lives on. Call the rest only on that strand.
class Socket : public Strand {
 public:
  // They go through a SendQueue, and out in one write.
  virtual void send(const std::vector<Frame>& frames) = 0;
  // What waits because the client has not read what came before.
  virtual std::size_t unsent_bytes() const = 0;
  // Sends what is queued, if the client will take it soon, and then closes.
  virtual void close() = 0;
  // Just before the Welcome, once it is known who the client is. It may throw Refusal.
  virtual void on_welcome(const ClientInfo& /*client*/) {}
};

// Receives a socket's events, on the socket's strand.
class SocketObserver {
 public:
  virtual ~SocketObserver() = default;
  // Bytes from inside TLS, split anywhere.
  virtual void on_bytes(std::string_view bytes) = 0;
  // Its SendQueue dropped the feed.
  virtual void on_fell_behind() = 0;
  // The server is stopping: tell the client so, and close the socket.
  virtual void on_stopping() = 0;
  // Once, whoever closed it. The socket then releases the observer.
  virtual void on_closed() = 0;
};

// Safe to call from any thread.
class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual Time now() = 0;
  virtual std::shared_ptr<TimedStrand> make_strand() = 0;
  // For slow work, on the worker: one thread that runs no strand.
  virtual void post_work(Task task) = 0;
  virtual void post_work_at(Time when, Task task) = 0;

  // These two are called only on the worker.
  virtual SearchResult search_move(const SearchRequest& request) = 0;
  // The CPU time that it has taken so far.
  virtual std::chrono::nanoseconds work_time() = 0;
};

}  // namespace linefall::server
