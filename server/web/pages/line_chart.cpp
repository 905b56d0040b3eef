#include "server/web/pages/line_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace linefall::server {
namespace {

struct ValueAxis {
  double low = 0;
  double step = 1;
  int steps = 1;

  // From the top.
  double percent_of(double value) const { return 100 - 100 * (value - low) / (step * steps); }
};

// The least of 1, 2, 5, 10, 20... of which five steps cover `span`.
double round_step(double span) {
  for (double power = 1;; power *= 10) {
    for (const double factor : {1.0, 2.0, 5.0}) {
      if (5 * factor * power >= span) return factor * power;
    }
  }
}

ValueAxis value_axis(const LineChart& chart) {
  double least = chart.lines.front().front().y;
  double most = least;
  for (const auto& line : chart.lines) {
    for (const LineChart::Point& point : line) {
      least = std::min(least, point.y);
      most = std::max(most, point.y);
    }
  }
  const double step = round_step(most - least);
  const double low = std::floor(least / step) * step;
  return {low, step, std::max(static_cast<int>(std::ceil((most - low) / step)), 2)};
}

std::string percent_text(double percent) { return fmt::format("{:.2f}", percent); }

Fields line_fields(const std::vector<LineChart::Point>& line, const ValueAxis& axis, int number) {
  std::string points;
  for (const auto& [x, y] : line)
    points += fmt::format("{:.2f},{:.2f} ", 100 * x, axis.percent_of(y));
  return {{"series", std::to_string(number)},
          {"points", points},
          {"x", percent_text(100 * line.back().x)},
          {"y", percent_text(axis.percent_of(line.back().y))}};
}

const char* anchor_at(double x) {
  if (x <= 0) return "start";
  return x > 0.98 ? "end" : "middle";
}

}  // namespace

Fields chart_fields(const LineChart& chart) {
  const ValueAxis axis = value_axis(chart);
  Rows levels;
  for (int index = 0; index <= axis.steps; ++index) {
    const double value = axis.low + index * axis.step;
    levels.emplace_back(Fields{{"y", percent_text(axis.percent_of(value))},
                               {"text", fmt::format("{:.0f}", value)}});
  }
  Rows labels;
  labels.reserve(chart.labels.size());
  for (const auto& [x, text] : chart.labels) {
    labels.emplace_back(
        Fields{{"x", percent_text(100 * x)}, {"text", text}, {"anchor", anchor_at(x)}});
  }
  Rows lines;  // The first is drawn last, over the others.
  for (auto number = static_cast<int>(chart.lines.size()); number > 0; --number)
    lines.emplace_back(line_fields(chart.lines[number - 1], axis, number));
  return {{"summary", chart.summary},
          {"levels", levels},
          {"labels", labels},
          {"lines", lines},
          {"is_filled", chart.lines.size() == 1}};
}

}  // namespace linefall::server
