// A simulated client for tests of access and rooms, which sends only what the test tells it to.
#pragma once

#include "common/wire/limits.hpp"
#include "tests/sim/world.hpp"

namespace linefall::sim {

class ScriptedClient {
 public:
  ScriptedClient(World& world, const std::string& name, const std::string& identity,
                 const std::string& address = "10.0.0.1", const std::string& password = {})
      : ScriptedClient(world, server::ClientInfo{.identity = identity, .address = address}) {
    send(client::requests::hello(name, password));
    world_.run_until([this] { return !wire_->heard.empty(); });
    world_.run_for(flush_interval);
  }
  // It has yet to say Hello.
  ScriptedClient(World& world, const server::ClientInfo& client)
      : world_(world), wire_(std::make_shared<Wire>(world.scheduler())) {
    wire_->line = std::make_shared<server::ClientSession>(world.context(), wire_, client);
  }
  ScriptedClient(const ScriptedClient&) = delete;
  ScriptedClient& operator=(const ScriptedClient&) = delete;
  ~ScriptedClient() { wire_->disconnect(); }

  void send(const v1::ClientMessage& message) {
    if (wire_->line) wire_->line->on_bytes(*frame_of(message).bytes);
  }

  // Gives the last thing that the server then said.
  v1::ServerMessage ask(const v1::ClientMessage& message) {
    send(message);
    world_.run_for(2 * flush_interval);
    return last();
  }

  v1::ServerMessage order(const std::function<void(v1::AdminOrder&)>& fill) {
    v1::ClientMessage message;
    fill(*message.mutable_admin_order());
    return ask(message);
  }

  v1::ServerMessage expel(const std::string& who, bool ban, bool ban_address = false) {
    return order([&](v1::AdminOrder& order) {
      order.mutable_expel()->set_who(who);
      order.mutable_expel()->set_reason("spam");
      order.mutable_expel()->set_ban(ban);
      order.mutable_expel()->set_ban_address(ban_address);
    });
  }

  const v1::ServerMessage& last() const { return wire_->heard.back(); }
  const std::vector<v1::ServerMessage>& heard() const { return wire_->heard; }
  v1::ErrorCode error() const { return last().error().code(); }
  bool is_connected() const { return wire_->line != nullptr; }

 private:
  struct Wire : server::Socket, std::enable_shared_from_this<Wire> {
    explicit Wire(Scheduler& clock) : scheduler(clock) {}

    void post(server::Task task) override {
      scheduler.on_server_at(scheduler.now(), std::move(task));
    }
    std::size_t unsent_bytes() const override { return 0; }
    void close() override {
      post([self = shared_from_this()] { self->disconnect(); });
    }
    void send(const std::vector<Frame>& frames) override {
      for (const Frame& frame : frames) reader.append(*frame.bytes);
      while (const auto payload = reader.next()) parse_payload(*payload, heard.emplace_back());
    }
    void disconnect() {
      if (line) std::exchange(line, nullptr)->on_closed();
    }

    Scheduler& scheduler;
    std::shared_ptr<server::SocketObserver> line;
    FrameReader reader{max_server_frame_bytes};
    std::vector<v1::ServerMessage> heard;
  };

  World& world_;
  std::shared_ptr<Wire> wire_;
};

}  // namespace linefall::sim
