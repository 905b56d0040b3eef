#include "server/room/state_pacer.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/limits.hpp"

namespace linefall::server {
namespace {

// Lesser changes get less of the budget, so that some is always left for the greater.
constexpr std::size_t burst_for_spectators = max_state_burst_bytes / 8;
constexpr std::size_t burst_for_seats = max_state_burst_bytes * 3 / 8;

std::string encoded_without_spectators(v1::RoomState state) {
  google::protobuf::RepeatedPtrField<v1::Member> members;
  members.Swap(state.mutable_members());
  for (v1::Member& member : members) {
    if (member.role() == v1::ROLE_PLAYER) *state.add_members() = std::move(member);
  }
  state.clear_more_spectators();
  return state.SerializeAsString();
}

}  // namespace

// What is unchanged keeps its address, so that readers compare pointers.
bool SharedState::update(v1::RoomState state) {
  v1::ServerMessage message;
  *message.mutable_room_state() = state;
  Frame frame = frame_of(message, Frame::Kind::state);
  if (frame_.bytes && *frame_.bytes == *frame.bytes) return false;
  frame_ = std::move(frame);
  std::string seats = encoded_without_spectators(state);
  if (!without_spectators_ || *without_spectators_ != seats)
    without_spectators_ = std::make_shared<const std::string>(std::move(seats));
  state_ = std::move(state);
  index_of_.clear();
  for (int index = 0; index < state_.members_size(); ++index)
    index_of_[state_.members(index).id()] = index;
  return true;
}

void StatePacer::welcome(MemberId member, const SharedState& shared, Outbox& outbox, Time now) {
  const OwnFacts facts = facts_of(member, shared);
  readers_[member] = {shared.frame_.bytes, shared.without_spectators_, facts,
                      now + time_to_send(shared.frame_.bytes->size(), facts)};
  outbox.send(member, Frame{shared.frame_.bytes});
}

bool StatePacer::offer(MemberId member, const SharedState& shared, Outbox& outbox, Time now) {
  Reader& reader = readers_.at(member);
  if (reader.bytes == shared.frame_.bytes && !reader.has_asked) return true;
  const OwnFacts facts = facts_of(member, shared);
  if (!reader.has_asked) {
    std::size_t burst = burst_for_spectators;
    if (reader.without_spectators != shared.without_spectators_) burst = burst_for_seats;
    if (reader.facts != facts) burst = max_state_burst_bytes;
    const Time paid_until =
        std::max(reader.paid_until, now) + time_to_send(shared.frame_.bytes->size(), facts);
    if (reader.paid_until > now && paid_until - now > time_to_send(burst, facts)) return false;
    reader.paid_until = paid_until;
  }
  reader = {shared.frame_.bytes, shared.without_spectators_, facts, reader.paid_until};
  outbox.send(member, shared.frame_);
  return true;
}

StatePacer::OwnFacts StatePacer::facts_of(MemberId member, const SharedState& shared) {
  const v1::RoomState& state = shared.state_;
  OwnFacts facts{.is_host = state.host() == member, .is_playing = state.playing()};
  if (const auto listed = shared.index_of_.find(member); listed != shared.index_of_.end()) {
    facts.role = state.members(listed->second).role();
    facts.is_ready = state.members(listed->second).ready();
  }
  return facts;
}

Time StatePacer::time_to_send(std::size_t bytes, const OwnFacts& facts) {
  const int rate = facts.role == v1::ROLE_PLAYER || facts.is_host
                       ? player_state_bytes_per_second
                       : spectator_state_bytes_per_second;
  return Time{std::chrono::seconds{1}} * static_cast<Time::rep>(bytes) / rate;
}

}  // namespace linefall::server
