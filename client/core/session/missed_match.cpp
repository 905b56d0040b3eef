#include "client/core/session/missed_match.hpp"

#include "common/replay/replay.hpp"
#include "common/replay/replay_file.hpp"

namespace linefall::client {
namespace {

// A match that has only just ended may still be on its way to the disk.
constexpr Time longest_saving = std::chrono::seconds{1};
constexpr Time record_retry_interval = std::chrono::milliseconds{500};

}  // namespace

MissedMatch::MissedMatch(const std::string& id, Time now)
    : id_(id), download_(id), ask_at_(now), saved_by_(now + longest_saving) {}

void MissedMatch::ask_again(Time now) {
  if (!is_lost_ && !download_.is_whole()) ask_at_ = now;
}

bool MissedMatch::receive(const v1::ServerMessage& message, Time now) {
  if (ask_at_ || download_.is_whole()) return false;
  if (message.error().request() == v1::ClientMessage::kGetReplay) {
    on_refusal(message.error().code(), now);
    return true;
  }
  try {
    if (!message.has_replay_part() || !download_.add_part(message.replay_part())) return false;
    ask_again(now);
    if (!download_.is_whole()) return true;
    replay_ = std::make_unique<v1::Replay>(unpack_replay(download_.file()));
    check_replay(*replay_);
    last_round_.emplace(*replay_, replay_->rounds_size() - 1);
  } catch (const ReplayError&) {
    is_lost_ = true;
  }
  return true;
}

void MissedMatch::on_refusal(v1::ErrorCode code, Time now) {
  const bool may_come = code == v1::ERROR_CODE_NO_SUCH_RECORD || code == v1::ERROR_CODE_TOO_FAST;
  if (may_come && now < saved_by_) {
    ask_at_ = now + record_retry_interval;
  } else {
    is_lost_ = true;
  }
}

std::optional<RoundView> MissedMatch::advance(Time now, std::vector<v1::ClientMessage>& outgoing) {
  if (ask_at_ && now >= *ask_at_) {
    ask_at_.reset();
    outgoing.push_back(download_.request());
  }
  if (!last_round_) return std::nullopt;
  last_round_->index_more();
  if (last_round_->indexed() < last_round_->length()) return std::nullopt;
  last_round_->seek(last_round_->length());
  RoundView view = last_round_->view();
  // A match that was stopped between rounds ends on a round that did not decide it.
  if (view.result && view.result->match_over()) return view;
  is_lost_ = true;
  return std::nullopt;
}

}  // namespace linefall::client
