// What all questions to the rules share: one JSON object a line, an `id`, and `rules`.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>

#include "common/rules/rules.hpp"
#include "tools/scenario/json_field.hpp"

namespace linefall::scenario {

inline constexpr std::size_t max_question_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t max_skipped_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr int max_question_depth = 32;

// Throws std::invalid_argument for a question that is not valid.
using Answerer = nlohmann::json (*)(const Field& question);

// Writes a line for each line that is not blank. Returns 1 if any was an error, and otherwise 0.
// Throws std::runtime_error, after its error, for a line longer than `max_skipped_bytes`.
int answer_lines(std::istream& in, std::ostream& out, Answerer answer);

Rules rules_of(const Field& question);

}  // namespace linefall::scenario
