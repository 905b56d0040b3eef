#include "server/store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/logger.h>
#include <sqlite3.h>

#include <utility>

#include "common/text/text.hpp"
#include "server/match/refusal.hpp"
#include "server/store/reading.hpp"
#include "server/store/writing.hpp"

namespace linefall::server {
namespace {

std::int64_t wall_clock_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

v1::ServerMessage unavailable(const std::string& reason) {
  return Refusal(v1::ERROR_CODE_RECORDS_UNAVAILABLE, printable(reason)).message();
}

// Otherwise the fault is in the one result, which must not hold up those behind it.
bool is_fault_of_the_disk(const std::exception& error) {
  const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  if (sqlite == nullptr) return false;
  const int code = sqlite->getErrorCode();
  return code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_BUSY ||
         code == SQLITE_CANTOPEN || code == SQLITE_READONLY || code == SQLITE_NOMEM;
}

}  // namespace

Store::Store(std::filesystem::path data_dir, const StoreOptions& options, spdlog::logger& log)
    : data_dir_(std::move(data_dir)), options_(options), log_(log) {
  try {
    database();
  } catch (const UnusableRecords&) {
    if (options_.must_open) throw;
  } catch (const SQLite::Exception& error) {
    log_.warn("cannot open the records yet: {}. Is the disk full?", error.what());
  }
  thread_ = std::thread([this] { work(); });
}

Store::~Store() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
  for (const Result& result : results_) {
    log_.error("match {} is lost: stopped before it could be written",
               result.record.replay.match_id());
  }
}

std::string Store::name_for(const std::string& identity, const std::string& wanted) {
  return names_.name_for(identity, wanted);
}

void Store::save(MatchRecord record, Reply reply) {
  record.replay.set_ended_at_ms(wall_clock_ms());
  const std::string id = record.replay.match_id();
  std::size_t bytes = record.replay.ByteSizeLong();
  std::unique_lock lock(mutex_);
  if (results_.size() == options_.max_unsaved_results) {
    lock.unlock();
    log_.error("match {} is lost: too many results are waiting for the disk", id);
    reply(unavailable("this match could not be saved: too many are waiting for the disk"));
    return;
  }
  if (unsaved_bytes_ + bytes > options_.max_unsaved_bytes) {
    log_.warn("match {} loses its replay: too many are waiting for the disk", id);
    record.drop_tapes();
    bytes = 0;
  }
  unsaved_bytes_ += bytes;
  ++replies_owed_;
  results_.push_back({std::move(record), bytes, std::move(reply)});
  changed_.notify_all();
}

void Store::ask(const v1::ClientMessage& question, const std::string& asker, Reply reply) {
  enqueue({[question, asker](const SQLite::Database& records) {
             return answer_question(records, question, asker, wall_clock_ms());
           },
           std::move(reply)});
}

void Store::ask_for_match(const std::string& id, Reply reply) {
  enqueue({[id](const SQLite::Database& records) {
             v1::ServerMessage message;
             *message.mutable_match_list()->add_matches() =
                 read_match(records, find_match(records, id, ""));
             return message;
           },
           std::move(reply)});
}

void Store::pin(const v1::AdminOrder::Pin& /*order*/, Reply reply) {
  reply(unavailable("replays cannot be pinned"));
}

Store::Health Store::health() {
  const std::scoped_lock lock(mutex_);
  return {.unsaved_results = results_.size()};
}

void Store::wait_for_replies() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return replies_owed_ == 0; });
}

void Store::enqueue(Question question) {
  std::unique_lock lock(mutex_);
  if (questions_.size() == options_.max_waiting_questions) {
    lock.unlock();
    question.reply(unavailable("the server's records are busy: try again in a moment"));
    return;
  }
  questions_.push_back(std::move(question));
  changed_.notify_all();
}

// Results and questions take turns, so that neither kind can starve the other.
void Store::work() {
  Clock::time_point retry_at;
  const auto may_save = [&] {
    return replies_owed_ > 0 || (!results_.empty() && Clock::now() >= retry_at);
  };
  const auto has_work = [&] { return is_stopping_ || may_save() || !questions_.empty(); };

  std::unique_lock lock(mutex_);
  while (!is_stopping_) {
    if (results_.empty()) {
      changed_.wait(lock, has_work);
    } else {
      changed_.wait_until(lock, retry_at, has_work);
    }
    if (may_save()) {
      lock.unlock();
      retry_at = save_oldest() ? Clock::time_point{} : Clock::now() + options_.retry_interval;
      lock.lock();
    }
    if (!questions_.empty()) {
      const Question question = std::move(questions_.front());
      questions_.pop_front();
      lock.unlock();
      question.reply(answer(question.read));
      lock.lock();
    }
  }
  lock.unlock();
  // Nobody may call a store that is being destroyed, so the queue is this thread's alone.
  while (!results_.empty() && save_oldest()) {
  }
}

SQLite::Database& Store::database() {
  if (why_unusable_) throw UnusableRecords(*why_unusable_);
  if (database_) return *database_;
  try {
    auto opened = open_records(data_dir_);
    read_names(*opened, names_);
    database_ = std::move(opened);
    return *database_;
  } catch (const UnusableRecords& error) {
    why_unusable_ = error.what();
    throw;
  }
}

bool Store::save_oldest() {
  std::unique_lock lock(mutex_);
  Result& result = results_.front();  // Adding to a deque moves nothing that is in it.
  lock.unlock();

  const std::string& id = result.record.replay.match_id();
  v1::ServerMessage outcome;
  try {
    WrittenMatch written = write_match(database(), result.record, options_.replay_limit_bytes);
    for (const NamedPlayer& player : written.players) names_.enter(player);
    *outcome.mutable_match_saved() = std::move(written.saved);
    if (std::exchange(is_failing_, false)) log_.info("the records can be written again");
    log_.info("match {} saved", id);
  } catch (const std::exception& error) {
    if (is_fault_of_the_disk(error)) {
      hold_results(error.what());
      return false;
    }
    log_.error("match {} is lost: {}", id, printable(error.what()));
    outcome = unavailable(std::string("this match could not be saved: ") + error.what());
  }
  if (result.reply) give_reply(result, outcome);

  lock.lock();
  unsaved_bytes_ -= result.bytes;
  results_.pop_front();
  return true;
}

void Store::hold_results(const std::string& cause) {
  if (!std::exchange(is_failing_, true)) {
    log_.warn("cannot write the records: {}. Is the disk full? Results wait in memory", cause);
  }
  std::unique_lock lock(mutex_);
  while (replies_owed_ > 0) {
    Result& result = results_[results_.size() - replies_owed_];
    lock.unlock();
    log_.warn("match {} is waiting for the disk", result.record.replay.match_id());
    give_reply(result, unavailable("this match is not saved yet (" + cause +
                                   "); the server will keep trying"));
    lock.lock();
  }
}

void Store::give_reply(Result& result, const v1::ServerMessage& message) {
  std::exchange(result.reply, nullptr)(message);
  const std::scoped_lock lock(mutex_);
  --replies_owed_;
  changed_.notify_all();
}

v1::ServerMessage Store::answer(const Reading& read) {
  try {
    const SQLite::Transaction one_moment(database());
    return read(database());
  } catch (const Refusal& refusal) {
    return refusal.message();
  } catch (const std::exception& error) {
    return unavailable(std::string("the records cannot be read: ") + error.what());
  }
}

}  // namespace linefall::server
