#include "client/cli/room/host_command_runner.hpp"

#include <fmt/core.h>

#include "client/core/links/invitation.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

constexpr Time longest_answer = std::chrono::seconds{10};

}  // namespace

void HostCommandRunner::take(const std::string& line, const Session& session, Progress& progress) {
  ++line_number_;
  effect_due_.reset();
  try {
    command_ = parse_host_command(line, session);
  } catch (const std::invalid_argument& error) {
    fail(error.what(), progress);
  }
}

void HostCommandRunner::step(Session& session, Time now, Progress& progress) {
  if (idle_due_ && (!session.room()->playing() || now > *idle_due_)) idle_due_.reset();
  if (!command_) return;
  const bool awaits_result = command_->then == HostCommand::Then::await_result;
  if (awaits_result && progress.has_lost_match) {
    fail("the match was lost with the connection", progress);
  } else if (session.is_returning() && progress.matches.empty()) {
    if (effect_due_) effect_due_ = now + longest_answer;
  } else if (command_->request) {
    send_request(session, now);
  } else if (!progress.refusals.empty()) {
    fail(std::exchange(progress.refusals, {}).front(), progress);
  } else if (command_->then == HostCommand::Then::print_links) {
    print_links(session, now, progress);
  } else if (!command_->has_effect(*session.room())) {
    if (effect_due_ && now > *effect_due_) fail("the server has not carried this out", progress);
  } else if (!awaits_result || !progress.matches.empty()) {
    has_quit_ = command_->then == HostCommand::Then::quit;
    if (awaits_result && session.room()->playing()) idle_due_ = now + longest_answer;
    command_.reset();
  }
}

// Chat is held back to the pace that the server allows.
void HostCommandRunner::send_request(Session& session, Time now) {
  if (command_->request->has_say()) {
    if (now < next_chat_) return;
    next_chat_ = now + chat_interval;
  }
  session.request(*std::exchange(command_->request, std::nullopt));
  effect_due_ = now + longest_answer;
}

void HostCommandRunner::print_links(const Session& session, Time now, Progress& progress) {
  if (progress.has_invite) progress.invitation = invitation_of(session, link_base_);
  if (progress.invitation) {
    command_.reset();
  } else if (now > *effect_due_) {
    fail("the server has sent no invitation", progress);
  }
}

void HostCommandRunner::fail(const std::string& cause, Progress& progress) {
  command_.reset();
  if (source_ == Source::script) {
    throw CommandFailed(fmt::format("line {}: {}", line_number_, cause));
  }
  progress.messages.push_back("Not done: " + cause);
}

}  // namespace linefall::client
