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

class ClientLine;
class Directory;

class RoomRunner : public std::enable_shared_from_this<RoomRunner> {
 public:
  using LinePtr = std::shared_ptr<ClientLine>;
  using Entry = std::variant<Admission, Claim>;

  RoomRunner(Directory& directory, Charter charter, const KeyedRandom& random);

  // Ends, sooner or later, in exactly one ClientLine::release or ClientLine::retry.
  void enter(LinePtr line, Entry entry);
  void forward(LinePtr line, v1::ClientMessage message);
  void refresh(LinePtr line);
  void lose(LinePtr line);
  void hear(BotAddress to, Answer answer);
  // Closes the room, for a fault in work that was done for it elsewhere.
  void fail(std::exception_ptr fault);
  void cut_match_short();
  void drain();
  // Cuts any match short, and puts everyone out.
  void shut();
  // `look` runs on the room's strand, or not at all if the room has closed.
  void inspect(std::function<void(const Room&)> look);

  const std::string& name() const { return room_.name(); }  // It never changes.
  // Only before anyone has entered; from then on the room tells the directory itself.
  RoomListing first_listing() const { return room_.listing(); }

 private:
  // Someone whom the room has yet to admit or refuse.
  struct Arrival {
    LinePtr line;
    Entry entry;
    std::vector<v1::ClientMessage> messages;  // Sent since.
  };

  template <typename Work>
  void post(Work work);
  // Nothing for a line that has yet to hear that it is out of the room.
  std::optional<MemberId> member_of(const LinePtr& line) const;
  void guarded(const std::function<void()>& work);

  void check_for_stall(Time now);
  // False if it must wait.
  bool settle(const Arrival& arrival, Time now);
  void receive(const LinePtr& line, const v1::ClientMessage& message, Time now);
  void unseat(MemberId member, v1::LeaveReason reason);
  void end_match_now(Time now);
  void flush(Time due);
  void deliver(Outbox& outbox);
  void save(MatchRecord record);
  void close();
  void log(const std::string& line) const;

  Directory& directory_;
  std::shared_ptr<TimedStrand> strand_;
  Thinker::RoomId id_;
  Room room_;
  std::map<MemberId, LinePtr> lines_;
  std::map<const ClientLine*, MemberId> members_;
  std::list<Arrival> arrivals_;
  std::optional<Time> alarm_at_;
  bool is_closed_ = false;
};

}  // namespace linefall::server
