// The request format that `scenario` and `attack` share: one JSON object a line, with an `id` and
// `rules`.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>

#include "common/rules/rules.hpp"
#include "tools/scenario/json_field.hpp"

namespace linefall::scenario {

inline constexpr std::size_t max_request_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t max_skipped_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr int max_request_depth = 32;

// Throws std::invalid_argument for a request that is not valid.
using RequestHandler = nlohmann::json (*)(const Field& request);

// Writes a line for each line that is not blank. Returns 1 if any was an error, and otherwise 0.
// Throws std::runtime_error, after its error, for a line longer than `max_skipped_bytes`.
int run_lines(std::istream& in, std::ostream& out, RequestHandler handler);

Rules rules_of(const Field& request);

}  // namespace linefall::scenario
