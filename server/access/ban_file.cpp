#include "server/access/ban_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <system_error>
#include <utility>

#include "common/config/small_file.hpp"
#include "common/files/atomic_file.hpp"
#include "common/net/origin.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/identity.hpp"
#include "common/wire/limits.hpp"

namespace linefall::server {
namespace {

constexpr std::string_view ban_file_format = "linefall bans, format 1";
constexpr std::string_view ban_file_help =
    "# One a line: an identity, an address or guests@ADDRESS, then any reason. Reload after an "
    "edit.";
// A reason may have 10 bytes for each character. The rest is for subjects and comments.
constexpr std::uintmax_t max_ban_file_bytes = max_bans * max_ban_reason_characters * 20;

// As a BanList spells it. Empty if it is neither an identity nor an address.
std::string ban_subject(const std::string& typed) {
  const std::string word = lower_case(typed);
  if (is_identity(word)) return lower_case(typed);
  const std::string prefix(word.starts_with(guest_ban_prefix) ? guest_ban_prefix : "");
  const auto origin = net::origin_of(word.substr(prefix.size()));
  return origin ? prefix + origin->name : "";
}

struct BanLine {
  std::string first_word;
  std::string rest;

  bool is_comment() const { return first_word.empty() || first_word.starts_with('#'); }
};

BanLine split_ban_line(const std::string& line) {
  BanLine parts;
  std::istringstream words(line);
  words >> parts.first_word >> std::ws;
  std::getline(words, parts.rest);
  std::ranges::replace(parts.rest, '\t', ' ');
  return parts;
}

void check_ban_format(const std::string& line) {
  if (lower_case(line.substr(0, line.find_last_not_of(" \t") + 1)) == ban_file_format) return;
  throw std::invalid_argument(
      fmt::format("\"{}\" must come before the bans, or else this file is from a newer Linefall",
                  ban_file_format));
}

void add_ban(BanList& bans, const BanLine& line) {
  const auto& [word, reason] = line;
  const std::string subject = ban_subject(word);
  if (subject.empty()) {
    throw std::invalid_argument(quoted_word(word) + " is neither an identity nor an IP address");
  }
  bans[subject] = reason.empty() ? "" : clean_text(reason, max_ban_reason_characters, "the reason");
  if (bans.size() > max_bans) {
    throw std::invalid_argument(fmt::format("there may be at most {} bans", max_bans));
  }
}

BanList parse_bans(const std::string& text, const std::filesystem::path& path) {
  BanList bans;
  bool is_format_known = false;
  std::istringstream lines(text);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    const BanLine parts = split_ban_line(line);
    if (parts.is_comment()) continue;
    try {
      if (std::exchange(is_format_known, true)) {
        add_ban(bans, parts);
      } else {
        check_ban_format(line);
      }
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(fmt::format("{}, line {}: {}", path.string(), number, error.what()));
    }
  }
  return bans;
}

// Empty if there is no file.
std::string read_ban_file(const std::filesystem::path& path) {
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable) && !unreadable) return {};
  try {
    return read_text_file(path, max_ban_file_bytes, "a list of bans");
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(error.what());
  }
}

void write_ban_file(const std::filesystem::path& path, const std::string& text) {
  try {
    const AtomicFile draft(path);
    draft.write(text);
    draft.make_private();  // It holds people's addresses.
    draft.publish();
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot write {}: {}", path.string(), error.code().message()));
  }
}

}  // namespace

BanFile::BanFile(std::filesystem::path path) : path_(std::move(path)) { reload(); }

const BanList& BanFile::reload() {
  bans_ = parse_bans(read_ban_file(path_), path_);
  return bans_;
}

void BanFile::save(const BanList& bans) {
  BanList wanted;
  for (const auto& [word, reason] : bans) wanted[ban_subject(word)] = reason;
  wanted.erase("");  // It could match no one.
  BanList changes;
  std::ranges::set_symmetric_difference(bans_, wanted, std::inserter(changes, changes.end()));

  std::string text;
  bool is_blank = true;  // Of all but comments.
  std::istringstream lines(read_ban_file(path_));
  for (std::string line; std::getline(lines, line);) {
    const BanLine parts = split_ban_line(line);
    is_blank = is_blank && parts.is_comment();
    if (!changes.contains(ban_subject(parts.first_word))) text += line + '\n';
  }
  if (is_blank) {
    text += fmt::format("{}\n{}\n", ban_file_format, ban_file_help);
    changes = wanted;
  }
  for (const auto& [subject, reason] : wanted) {
    if (!changes.contains(subject)) continue;
    text += fmt::format("{}{}{}\n", subject, reason.empty() ? "" : " ", reason);
  }
  parse_bans(text, path_);  // Better to report a bad edit now than at the next start.
  write_ban_file(path_, text);
  bans_ = std::move(wanted);
}

}  // namespace linefall::server
