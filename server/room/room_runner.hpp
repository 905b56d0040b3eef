// Keeps a Room on its strand: flushes it on time, and carries messages between it and its lines.
// Its public functions may be called from any thread.
#pragma once

#include <exception>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/base/runtime.hpp"
#include "server/bots/bot_worker.hpp"
#include "server/room/room.hpp"

namespace linefall::server {

class ClientSession;
class RoomRegistry;

class RoomRunner : public std::enable_shared_from_this<RoomRunner> {
 public:
  using ConnectionPtr = std::shared_ptr<ClientSession>;
  using Entry = std::variant<JoinRequest, ResumeRequest>;

  RoomRunner(RoomRegistry& directory, RoomConfig config, const KeyedRandom& random);

  // Ends, sooner or later, in exactly one ClientSession::release or ClientSession::retry.
  void enter(ConnectionPtr line, Entry entry);
  void forward(ConnectionPtr line, v1::ClientMessage message);
  void refresh(ConnectionPtr line);
  void lose(ConnectionPtr line);
  void on_bot_result(BotAddress to, SearchResult answer);
  // Closes the room, for a fault in work that was done for it elsewhere.
  void fail(std::exception_ptr fault);
  void cut_match_short();
  void drain();
  // Cuts any match short, and puts everyone out.
  void close_by_admin();
  // `look` runs on the room's strand, or not at all if the room has closed.
  void inspect(std::function<void(const Room&)> look);

  const std::string& name() const { return room_.name(); }  // It never changes.
  // Only before anyone has entered; from then on the room tells the directory itself.
  RoomListing first_listing() const { return room_.listing(); }

 private:
  // Someone whom the room has yet to admit or refuse.
  struct Arrival {
    ConnectionPtr line;
    Entry entry;
    std::vector<v1::ClientMessage> messages;  // Sent since.
  };

  template <typename Work>
  void post(Work work);
  // Nothing for a line that has yet to hear that it is out of the room.
  std::optional<MemberId> member_of(const ConnectionPtr& line) const;
  void guarded(const std::function<void()>& work);

  void check_for_stall(Time now);
  // False if it must wait.
  bool settle(const Arrival& arrival, Time now);
  void receive(const ConnectionPtr& line, const v1::ClientMessage& message, Time now);
  void unseat(MemberId member, v1::LeaveReason reason);
  void end_match_now(Time now);
  void flush(Time due);
  void deliver(Outbox& outbox);
  void save(MatchRecord record);
  void close();
  void log(const std::string& line) const;

  RoomRegistry& directory_;
  std::shared_ptr<TimedStrand> strand_;
  BotWorker::RoomId id_;
  Room room_;
  std::map<MemberId, ConnectionPtr> lines_;
  std::map<const ClientSession*, MemberId> members_;
  std::list<Arrival> arrivals_;
  std::optional<Time> flush_at_;
  bool is_closed_ = false;
};

}  // namespace linefall::server
