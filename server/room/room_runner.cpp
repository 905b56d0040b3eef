#include "server/room/room_runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/text/text.hpp"
#include "server/base/record_store.hpp"
#include "server/match/refusal.hpp"
#include "server/room/room_registry.hpp"
#include "server/session/client_session.hpp"

namespace linefall::server {

RoomRunner::RoomRunner(RoomRegistry& directory, RoomConfig config, const KeyedRandom& random)
    : directory_(directory),
      strand_(directory.runtime().make_strand()),
      id_(directory.bot_worker().new_room_id()),
      room_(std::move(config), directory.options(), directory.policy(), directory.bot_quota(),
            random) {}

// A room at rest has no alarm, and answers at once. A busy one answers at its next flush.
template <typename Work>
void RoomRunner::post(Work work) {
  strand_->post([this, self = shared_from_this(), work = std::move(work)]() mutable {
    guarded([&] {
      const Time now = directory_.runtime().now();
      check_for_stall(now);
      work(now);
      if (!flush_at_) flush(now);
    });
  });
}

std::optional<MemberId> RoomRunner::member_of(const ConnectionPtr& line) const {
  const auto found = members_.find(line.get());
  if (found == members_.end() || !room_.has_member(found->second)) return std::nullopt;
  return found->second;
}

void RoomRunner::check_for_stall(Time now) {
  if (is_closed_ || !flush_at_ || now - *flush_at_ < longest_stall) return;
  log(fmt::format("the server stalled for {} s", (now - *flush_at_) / std::chrono::seconds{1}));
  flush_at_ = now;
  room_.recover_from_stall(now);
}

// A fault of ours in one room must not take the others with it.
void RoomRunner::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    log(fmt::format("failed: {}", error.what()));
    close();
  }
}

void RoomRunner::enter(ConnectionPtr line, Entry entry) {
  post([this, line = std::move(line), entry = std::move(entry)](Time now) {
    if (is_closed_) {
      line->retry();
      return;
    }
    Arrival arrival{line, entry};
    if (!settle(arrival, now)) arrivals_.push_back(std::move(arrival));
  });
}

bool RoomRunner::settle(const Arrival& arrival, Time now) {
  const auto& [line, entry, messages] = arrival;
  try {
    const auto* request = std::get_if<JoinRequest>(&entry);
    const std::optional<MemberId> member = request != nullptr
                                               ? room_.admit(*request, now)
                                               : room_.resume(std::get<ResumeRequest>(entry), now);
    if (!member) return false;
    unseat(*member, v1::LEAVE_REASON_REPLACED);
    lines_[*member] = line;
    members_[line.get()] = *member;
  } catch (const Refusal& refusal) {
    line->release(refusal.message());
  }
  for (const v1::ClientMessage& message : messages) receive(line, message, now);
  return true;
}

void RoomRunner::receive(const ConnectionPtr& line, const v1::ClientMessage& message, Time now) {
  if (const auto member = member_of(line)) room_.receive(*member, message, now);
}

void RoomRunner::unseat(MemberId member, v1::LeaveReason reason) {
  const auto found = lines_.extract(member);
  if (!found) return;
  members_.erase(found.mapped().get());
  v1::ServerMessage message;
  message.mutable_left()->set_reason(reason);
  found.mapped()->release(std::move(message));
}

void RoomRunner::forward(ConnectionPtr line, v1::ClientMessage message) {
  post([this, line = std::move(line), message = std::move(message)](Time now) {
    const auto arrival = members_.contains(line.get())
                             ? arrivals_.end()
                             : std::ranges::find(arrivals_, line, &Arrival::line);
    if (arrival == arrivals_.end()) {
      receive(line, message, now);
    } else {
      arrival->messages.push_back(message);
    }
  });
}

void RoomRunner::refresh(ConnectionPtr line) {
  post([this, line = std::move(line)](Time /*now*/) {
    if (const auto member = member_of(line)) room_.refresh(*member);
  });
}

void RoomRunner::lose(ConnectionPtr line) {
  post([this, line = std::move(line)](Time now) {
    arrivals_.remove_if([&](const Arrival& arrival) { return arrival.line == line; });
    const auto member = member_of(line);
    if (!member) return;
    unseat(*member, v1::LEAVE_REASON_ASKED);
    room_.lose_connection(*member, now);
  });
}

void RoomRunner::on_bot_result(BotAddress to, SearchResult answer) {
  post([this, to, answer = std::move(answer)](Time /*now*/) mutable {
    room_.on_bot_result(to, std::move(answer));
  });
}

void RoomRunner::fail(std::exception_ptr fault) {
  post([fault = std::move(fault)](Time /*now*/) { std::rethrow_exception(fault); });
}

void RoomRunner::cut_match_short() {
  post([this](Time now) { end_match_now(now); });
}

void RoomRunner::drain() {
  post([this](Time /*now*/) { room_.drain(); });
}

void RoomRunner::close_by_admin() {
  post([this](Time now) {
    end_match_now(now);
    close();
  });
}

// It does not wait for the next flush, since the room or the server may be gone by then.
void RoomRunner::end_match_now(Time now) {
  if (is_closed_) return;
  room_.cut_match_short(now);
  Outbox outbox = room_.flush(now);
  directory_.update(room_.listing());
  deliver(outbox);
}

void RoomRunner::inspect(std::function<void(const Room&)> look) {
  strand_->post([this, self = shared_from_this(), look = std::move(look)] {
    if (!is_closed_) guarded([&] { look(room_); });
  });
}

void RoomRunner::flush(Time due) {
  const Time now = directory_.runtime().now();
  check_for_stall(now);
  flush_at_.reset();
  if (is_closed_) return;
  arrivals_.remove_if([&](const Arrival& arrival) { return settle(arrival, now); });
  Outbox outbox = room_.flush(now);
  // A flush that sent something is followed by another, so that a burst of requests shares one.
  const bool was_busy = !outbox.frames.empty();
  // The directory hears first, so that whoever hears from the room finds the list up to date.
  if (room_.is_empty()) {
    directory_.remove(room_.name(), *this);
  } else if (outbox.has_room_changed) {
    directory_.update(room_.listing());
  }
  deliver(outbox);
  if (room_.is_empty()) {
    close();
  } else if (was_busy || room_.needs_flushes() || !arrivals_.empty()) {
    const Time next = due + flush_interval > now ? due + flush_interval : now + flush_interval;
    flush_at_ = next;
    strand_->post_at(next, [weak = weak_from_this(), next] {
      if (const auto self = weak.lock()) {
        self->directory_.options().metrics.lateness(self->directory_.runtime().now() - next);
        self->guarded([&] { self->flush(next); });
      }
    });
  }
}

void RoomRunner::deliver(Outbox& outbox) {
  for (auto& [member, frames] : outbox.frames) {
    if (const auto line = lines_.find(member); line != lines_.end())
      line->second->deliver(std::move(frames));
  }
  for (const auto& [member, reason] : outbox.departed) unseat(member, reason);
  if (room_.is_playing()) {
    directory_.bot_worker().ask(id_, weak_from_this(), outbox.bot_requests);
  } else if (outbox.has_room_changed) {
    directory_.bot_worker().forget(id_);
  }
  for (const std::string& line : outbox.log) log(line);
  for (const Correction reason : outbox.corrections)
    directory_.options().metrics.correction(reason);
  for (MatchRecord& record : outbox.records) save(std::move(record));
}

void RoomRunner::save(MatchRecord record) {
  RecordStore* const record_store = directory_.options().record_store;
  if (record_store == nullptr) return;
  const bool is_public = record.is_public;
  record_store->save(std::move(record),
                     [weak = weak_from_this(), is_public](const v1::ServerMessage& outcome) {
                       if (const auto self = weak.lock()) {
                         self->post([&room = self->room_, outcome, is_public](Time /*now*/) {
                           room.announce_saving(outcome, is_public);
                         });
                       }
                     });
}

void RoomRunner::close() {
  if (std::exchange(is_closed_, true)) return;
  directory_.remove(room_.name(), *this);
  directory_.bot_worker().forget(id_);
  room_.give_back_bots();
  while (!lines_.empty()) unseat(lines_.begin()->first, v1::LEAVE_REASON_CLOSED);
  for (const Arrival& arrival : std::exchange(arrivals_, {})) arrival.line->retry();
  log("closed");
}

void RoomRunner::log(const std::string& line) const {
  directory_.options().log(printable(fmt::format("room \"{}\": {}", room_.name(), line)));
}

}  // namespace linefall::server
