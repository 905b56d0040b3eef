#include "server/compete/glicko2.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// The Greek names are the paper's: mu and phi are the value and the deviation on its inner scale.
namespace linefall::server::glicko2 {
namespace {

constexpr double scale = 173.7178;
constexpr double tau = 0.5;  // How fast the volatility may change.
constexpr double tolerance = 1e-6;

double square(double x) { return x * x; }

// A game says less, the less is known of the opponent.
double weight_of(const Rating& opponent) {
  return 1 / std::sqrt(1 + 3 * square(opponent.deviation / scale / std::numbers::pi));
}

// Step 5: the root of `f`, by the Illinois method.
double next_volatility(double sigma, double phi, double variance, double delta) {
  const double start = std::log(square(sigma));
  const double spread = square(phi) + variance;
  const auto f = [&](double x) {
    const double grown = spread + std::exp(x);
    return std::exp(x) * (square(delta) - grown) / (2 * square(grown)) - (x - start) / square(tau);
  };

  double a = start;
  double b = start - tau;
  if (square(delta) > spread) {
    b = std::log(square(delta) - spread);
  } else {
    while (f(b) < 0) b -= tau;
  }
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating after_games(const Rating& rating, std::span<const Game> games) {
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : games) {
    const double weight = weight_of(opponent);
    const double expected = 1 / (1 + std::exp(-weight * (rating.value - opponent.value) / scale));
    information += square(weight) * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const double phi = rating.deviation / scale;
  const double sigma =
      std::min(max_volatility,
               next_volatility(rating.volatility, phi, 1 / information, surprise / information));
  const double next_phi = 1 / std::sqrt(1 / (square(phi) + square(sigma)) + information);
  return {.value = rating.value + scale * square(next_phi) * surprise,
          .deviation = std::min(max_deviation, scale * next_phi),
          .volatility = sigma};
}

Rating after_rest(Rating rating, double periods) {
  const double growth = std::max(periods, 0.0) * square(scale * rating.volatility);
  rating.deviation = std::min(max_deviation, std::sqrt(square(rating.deviation) + growth));
  return rating;
}

}  // namespace linefall::server::glicko2
