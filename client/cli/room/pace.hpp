// A bot's pace, from the pieces a second that a person typed.
#pragma once

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>
#include <string_view>

#include "common/bot/bot_controller.hpp"

namespace linefall::client {

// Throws std::invalid_argument, which calls the number `what`.
inline Thousandths pace_from(double pps, std::string_view what) {
  const double thousandths = std::round(pps * one_whole);
  if (thousandths >= min_bot_pps && thousandths <= max_bot_pps) {
    return static_cast<Thousandths>(thousandths);
  }
  throw std::invalid_argument(fmt::format("{} must be {} to {}, not {}", what,
                                          double{min_bot_pps} / one_whole, max_bot_pps / one_whole,
                                          pps));
}

}  // namespace linefall::client
