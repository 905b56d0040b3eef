#include "client/cli/room/host_command_runner.hpp"

#include <fmt/core.h>

#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

constexpr Time longest_answer = std::chrono::seconds{10};

}  // namespace

void HostCommandRunner::take(const std::string& line, const Session& session, Progress& progress) {
  ++line_number_;
  answer_due_.reset();
  try {
    order_ = order_from(line, session);
  } catch (const std::invalid_argument& error) {
    fail(error.what(), progress);
  }
}

void HostCommandRunner::step(Session& session, Time now, Progress& progress) {
  if (idle_due_ && (!session.room()->playing() || now > *idle_due_)) idle_due_.reset();
  if (!order_) return;
  const bool awaits_result = order_->then == Order::Then::await_result;
  if (awaits_result && progress.has_lost_match) {
    fail("the match was lost with the connection", progress);
  } else if (session.is_returning() && progress.matches.empty()) {
    if (answer_due_) answer_due_ = now + longest_answer;
  } else if (order_->request) {
    send_request(session, now);
  } else if (!progress.refusals.empty()) {
    fail(std::exchange(progress.refusals, {}).front(), progress);
  } else if (!order_->has_effect(*session.room())) {
    if (answer_due_ && now > *answer_due_) fail("the server has not carried this out", progress);
  } else if (!awaits_result || !progress.matches.empty()) {
    has_quit_ = order_->then == Order::Then::quit;
    if (awaits_result && session.room()->playing()) idle_due_ = now + longest_answer;
    order_.reset();
  }
}

// Chat is held back to the pace that the server allows.
void HostCommandRunner::send_request(Session& session, Time now) {
  if (order_->request->has_say()) {
    if (now < next_chat_) return;
    next_chat_ = now + chat_interval;
  }
  session.request(*std::exchange(order_->request, std::nullopt));
  answer_due_ = now + longest_answer;
}

void HostCommandRunner::fail(const std::string& cause, Progress& progress) {
  order_.reset();
  if (source_ == Source::script) {
    throw CommandFailed(fmt::format("line {}: {}", line_number_, cause));
  }
  progress.remarks.push_back("Not done: " + cause);
}

}  // namespace linefall::client
