#include "core/simulation/growing_sample.hpp"

#include "core/numerics/sample.hpp"

namespace credence {

Contrast GrowingSample::growTo(Count n, QuickRandom& random) {
  while (n_ < n) {
    const Count added = std::min<Count>(n - n_, std::ssize(batch_));
    const std::span batch = std::span(batch_).first(added);
    drawFrom(population_, random, batch);
    const auto [mean, sd] = momentsOf(batch);
    // Chan, Golub and LeVeque's rule for pooling two samples.
    const double gap = mean - mean_;
    const double share = static_cast<double>(added) / (n_ + added);
    squares_ += sd * sd * (added - 1) + gap * gap * share * n_;
    mean_ += gap * share;
    n_ += added;
  }
  const double sd = std::sqrt(squares_ / (n_ - 1));
  return meanContrast({.n = n_, .mean = mean_, .sd = sd, .se = sd / std::sqrt(n_)});
}

}  // namespace credence
