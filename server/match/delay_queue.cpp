#include "server/match/delay_queue.hpp"

#include <zstd.h>

#include <stdexcept>

#include "common/wire/cells_wire.hpp"
#include "common/wire/view_wire.hpp"

// A feed event is a run of server messages that ends in a RoundStarted, a RoundClock or a News.
namespace linefall::server {
namespace {

constexpr std::size_t unpacked_block_bytes = std::size_t{64} * 1024;
constexpr int block_compression_level = 1;

std::size_t zstd_size(std::size_t result) {
  if (ZSTD_isError(result) != 0) throw std::runtime_error(ZSTD_getErrorName(result));
  return result;
}

std::string compressed(const std::string& bytes) {
  std::string block(ZSTD_compressBound(bytes.size()), '\0');
  block.resize(zstd_size(ZSTD_compress(block.data(), block.size(), bytes.data(), bytes.size(),
                                       block_compression_level)));
  block.shrink_to_fit();
  return block;
}

std::string decompressed(const std::string& block) {
  std::string bytes(ZSTD_getFrameContentSize(block.data(), block.size()), '\0');
  zstd_size(ZSTD_decompress(bytes.data(), bytes.size(), block.data(), block.size()));
  return bytes;
}

}  // namespace

void DelayQueue::push(const FeedEvent& event, Time due) {
  std::visit([this](const auto& kind) { write(kind); }, event);
  due_times_.push_back(due);
  if (open_block_.size() < unpacked_block_bytes) return;
  block_bytes_ += blocks_.emplace_back(compressed(open_block_)).size();
  open_block_.clear();
}

void DelayQueue::write(const Opening& opening) {
  written_well_ = from_wire(opening.started.well());
  v1::ServerMessage message;
  for (const BoardView& view : opening.boards)
    to_wire(view, *message.mutable_keyframes()->add_boards());
  append(message);
  *message.mutable_round_started() = opening.started;
  append(message);
}

void DelayQueue::write(const v1::RoundClock& clock) {
  v1::ServerMessage message;
  *message.mutable_round_clock() = clock;
  append(message);
}

void DelayQueue::write(const Report& report) {
  v1::ServerMessage message;
  for (const BoardFeed& feed : report.feeds) append(feed_message(feed, written_well_));
  if (report.boards) {
    *message.mutable_keyframes() = *report.boards;
    append(message);
  }
  if (report.ended) {
    *message.mutable_round_ended() = *report.ended;
    append(message);
  }
  *message.mutable_news() = report.news;
  append(message);
}

void DelayQueue::append(const v1::ServerMessage& message) {
  open_block_ += *frame_of(message).bytes;
}

std::optional<FeedEvent> DelayQueue::pop(Time now) {
  if (empty() || due_times_.front() > now) return std::nullopt;
  due_times_.pop_front();
  Report report;
  while (true) {
    const v1::ServerMessage message = read_message();
    if (message.has_round_clock()) return message.round_clock();
    if (message.has_round_started()) {
      read_well_ = from_wire(message.round_started().well());
      Opening opening{message.round_started()};
      for (const v1::Keyframe& board : report.boards->boards())
        opening.boards.push_back(from_wire(board, read_well_));
      return opening;
    }
    if (message.has_news()) {
      report.news = message.news();
      return report;
    }
    if (message.has_feed()) report.feeds.push_back(feed_from(message.feed(), read_well_));
    if (message.has_keyframes()) report.boards = message.keyframes();
    if (message.has_round_ended()) report.ended = message.round_ended();
  }
}

v1::ServerMessage DelayQueue::read_message() {
  std::optional<std::string_view> payload = reader_.next();
  if (!payload) {
    if (blocks_.empty()) {
      reader_.append(open_block_);
      open_block_.clear();
    } else {
      reader_.append(decompressed(blocks_.front()));
      block_bytes_ -= blocks_.front().size();
      blocks_.pop_front();
    }
    payload = reader_.next();
  }
  v1::ServerMessage message;
  parse_payload(payload.value(), message);
  return message;
}

}  // namespace linefall::server
