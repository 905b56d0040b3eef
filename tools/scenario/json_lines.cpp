#include "tools/scenario/json_lines.hpp"

#include <istream>
#include <nlohmann/json.hpp>
#include <ostream>
#include <stdexcept>
#include <string>

#include "common/rules/presets.hpp"
#include "common/rules/settings.hpp"
#include "common/text/byte_order_mark.hpp"
#include "tools/scenario/bounded_line.hpp"

namespace linefall::scenario {
namespace {

using nlohmann::json;

// The lines after one that is too long still run, unless it shows no sign of ending.
void skip_rest_of_line(std::istream& in) {
  constexpr auto too_many = static_cast<std::streamsize>(max_skipped_bytes - max_request_bytes + 1);
  if (in.ignore(too_many, '\n').gcount() < too_many) return;
  throw std::runtime_error("a line is longer than " + std::to_string(max_skipped_bytes) +
                           " bytes, so the rest of the input is not read");
}

bool is_blank(std::string_view line) {
  return without_byte_order_mark(line).find_first_not_of(" \t\r") == std::string_view::npos;
}

json parse_request(const std::string& line) {
  if (line.size() > max_request_bytes) {
    throw std::invalid_argument("the line is longer than " + std::to_string(max_request_bytes) +
                                " bytes");
  }
  // Copying and printing a value recurse, so unbounded nesting would overflow the stack.
  const auto limit_depth = [](int depth, json::parse_event_t /*event*/, const json& /*parsed*/) {
    if (depth <= max_request_depth) return true;
    throw std::invalid_argument("the line is nested more than " +
                                std::to_string(max_request_depth) + " deep");
  };
  try {
    return json::parse(line, limit_depth);
  } catch (const json::exception& error) {
    throw std::invalid_argument(std::string("the line is not JSON: ") + error.what());
  }
}

json reply_to(const std::string& line, RequestHandler handler) {
  json id;
  json reply;
  try {
    const json request = parse_request(line);
    if (request.contains("id")) id = request["id"];
    reply = handler(Field(request));
  } catch (const std::invalid_argument& error) {
    reply = {{"error", error.what()}};
  }
  reply["id"] = id;
  return reply;
}

}  // namespace

int run_lines(std::istream& in, std::ostream& out, RequestHandler handler) {
  bool any_failed = false;
  while (const auto line = read_bounded_line(in, max_request_bytes)) {
    const bool is_cut = line->size() > max_request_bytes;
    if (!is_cut && is_blank(*line)) continue;
    const json reply = reply_to(*line, handler);
    any_failed = any_failed || reply.contains("error");
    // An error may quote bytes that are not UTF-8. The caller may be waiting, hence the flush.
    out << reply.dump(-1, ' ', false, json::error_handler_t::replace) << '\n' << std::flush;
    if (is_cut) skip_rest_of_line(in);
  }
  return any_failed || !out ? 1 : 0;
}

Rules rules_of(const Field& request) {
  const auto settings = request.find("rules");
  if (!settings) return preset_named(default_preset).rules;
  const auto preset = settings->find("preset");
  Rules rules = preset_named(preset ? preset->text() : default_preset).rules;
  for (const std::string& name : settings->member_names()) {
    if (name != "preset") change_setting(rules, name, settings->member(name).spelling());
  }
  check_consistent(rules);
  return rules;
}

}  // namespace linefall::scenario
