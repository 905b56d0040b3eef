#include "server/room/room_registry.hpp"

#include <fmt/core.h>

#include <utility>

#include "common/text/text.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

// The more people the better, but a match that is yet to start beats any that must be sat out.
auto quick_play_priority(const RoomListing& listing) {
  const v1::RoomSummary& room = listing.summary;
  return std::pair(!room.playing() || listing.is_warming_up, room.players() - room.bots());
}

}  // namespace

RoomRegistry::RoomRegistry(RoomServices services, const KeyedRandom& random,
                           AddressLimit max_rooms_from)
    : services_(std::move(services)), max_rooms_from_(std::move(max_rooms_from)), random_(random) {}

RoomRegistry::RoomPtr RoomRegistry::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(comparison_key(name));
  if (found == rooms_.end()) {
    throw Refusal(v1::ERROR_CODE_NO_SUCH_ROOM, "room.not_found", "there is no room named \"{}\"",
                  name);
  }
  return found->second.room;
}

RoomRegistry::RoomPtr RoomRegistry::create(const RoomConfig& config) {
  const std::scoped_lock lock(mutex_);
  if (rooms_.contains(comparison_key(config.name))) {
    throw Refusal(v1::ERROR_CODE_ROOM_EXISTS, "room.exists",
                  "there is already a room named \"{}\": join it, or choose another name",
                  config.name);
  }
  return add(config);
}

RoomRegistry::RoomPtr RoomRegistry::find_or_create(const RoomConfig& config) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(comparison_key(config.name));
  return found != rooms_.end() ? found->second.room : add(config);
}

RoomRegistry::RoomPtr RoomRegistry::quick_play(const std::set<std::string>& kicked_from,
                                               const ClientInfo& client) {
  const std::scoped_lock lock(mutex_);
  const Entry* best = nullptr;
  for (const auto& [key, entry] : rooms_) {
    const RoomListing& listing = entry.listing;
    if (listing.held_for.contains(client.identity)) return entry.room;
    if (!listing.takes_quick_play || kicked_from.contains(listing.summary.name()) ||
        (listing.summary.keys_only() && client.is_guest()))
      continue;
    if (best == nullptr || quick_play_priority(listing) > quick_play_priority(best->listing))
      best = &entry;
  }
  if (best != nullptr) return best->room;
  RoomConfig config{.name = "Quick play",
                    .setup = checked_setup({}, *services_.policy.get()),
                    .creator_address = client.address,
                    .is_made_by_quick_play = true};
  config.setup.quick_play = true;
  for (int number = 2; rooms_.contains(comparison_key(config.name)); ++number) {
    config.name = fmt::format("Quick play {}", number);
  }
  return add(config);
}

RoomRegistry::RoomPtr RoomRegistry::add(const RoomConfig& config) {
  if (is_draining_)
    throw Refusal(v1::ERROR_CODE_STOPPING, "server.no_more_rooms",
                  "the server is stopping, and makes no more rooms");
  if (const int limit = services_.policy.get()->max_rooms; std::ssize(rooms_) >= limit) {
    throw Refusal(v1::ERROR_CODE_FULL, "server.room_limit",
                  "this server has its limit of {} rooms: join one of them", limit);
  }
  // A room outlives its creator's connection by the seat's hold, so connections do not bound this.
  const int allowed = max_rooms_from_(config.creator_address);
  if (rooms_by_address_[config.creator_address] >= allowed) {
    throw Refusal(v1::ERROR_CODE_FULL, "server.address_room_limit",
                  "{} open rooms were made from your address, which is the limit", allowed);
  }
  ++rooms_by_address_[config.creator_address];
  auto room = std::make_shared<RoomRunner>(services_, config, random_.fork(),
                                           std::bind_front(&RoomRegistry::update, this));
  // Listed at once, so that two who ask for quick play at the same moment meet.
  rooms_[comparison_key(config.name)] = {room, room->first_listing(), config.creator_address};
  return room;
}

std::vector<RoomRegistry::RoomPtr> RoomRegistry::all() const {
  const std::scoped_lock lock(mutex_);
  std::vector<RoomPtr> rooms;
  rooms.reserve(rooms_.size());
  for (const auto& [key, entry] : rooms_) rooms.push_back(entry.room);
  return rooms;
}

v1::RoomList RoomRegistry::list(const std::string& after) const {
  const std::scoped_lock lock(mutex_);
  v1::RoomList list;
  for (auto room = rooms_.upper_bound(comparison_key(after));
       room != rooms_.end() && !list.has_more(); ++room) {
    if (!room->second.listing.is_listed) continue;
    list.set_has_more(list.rooms_size() == max_listed_rooms);
    if (!list.has_more()) *list.add_rooms() = room->second.listing.summary;
  }
  return list;
}

RoomRegistry::Counts RoomRegistry::counts() const {
  const std::scoped_lock lock(mutex_);
  Counts counts{.rooms = static_cast<int>(rooms_.size())};
  for (const auto& [key, entry] : rooms_) {
    const v1::RoomSummary& room = entry.listing.summary;
    counts.players += static_cast<int>(room.players() - room.bots());
    if (room.playing()) ++counts.matches;
  }
  return counts;
}

void RoomRegistry::report_on(const std::string& name, RoomReport report) const {
  try {
    find(name)->inspect([report = std::move(report)](const Room& room) {
      if (room.is_public()) report(room.listing().summary, room.scoreboard());
    });
  } catch (const Refusal&) {
    return;  // A missing room must look just like a private one.
  }
}

void RoomRegistry::drain() {
  {
    const std::scoped_lock lock(mutex_);
    is_draining_ = true;
  }
  for (const RoomPtr& room : all()) room->drain();
}

void RoomRegistry::cut_matches_short() {
  for (const RoomPtr& room : all()) room->cut_match_short();
}

void RoomRegistry::update(const RoomRunner& room, std::optional<RoomListing> listing) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(comparison_key(room.name()));
  if (found == rooms_.end() || found->second.room.get() != &room) return;  // It has closed before.
  if (listing) {
    found->second.listing = std::move(*listing);
    return;
  }
  const std::string& address = found->second.creator_address;
  if (--rooms_by_address_[address] == 0) rooms_by_address_.erase(address);
  rooms_.erase(found);
}

}  // namespace linefall::server
