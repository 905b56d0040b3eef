// Lays out a line chart for chart.html. Places are in percent, so that it fits any width while its
// text keeps one size.
#pragma once

#include <string>
#include <vector>

#include "server/web/pages/html.hpp"

namespace linefall::server {

struct LineChart {
  struct Point {
    double x = 0;  // From 0 to 1.
    double y = 0;  // The axis is made to fit.
  };
  struct Label {
    double x = 0;
    std::string text;
  };

  std::vector<std::vector<Point>> lines;  // At least one, and none is empty.
  std::vector<Label> labels;
  std::string summary;  // For a screen reader.
};

Fields chart_fields(const LineChart& chart);

}  // namespace linefall::server
