#include "core/mcmc/convergence.hpp"

#include <algorithm>

#include "core/numerics/lanes.hpp"

namespace credence {

CentredChains::CentredChains(Numbers series, Count chains)
    : series_(std::move(series)), chains_(chains), length_(std::ssize(series_) / chains) {
  Numbers means(chains_);
  for (Count chain = 0; chain < chains_; ++chain) {
    const auto draws = std::span(series_).subspan(chain * length_, length_);
    const double mean = means[chain] = sumOf(draws) / length_;
    for (double& draw : draws) draw -= mean;
  }
  const double grandMean = sumOf(means) / chains_;
  for (double& mean : means) mean -= grandMean;

  const double variance = autocovariance(0);
  within_ = variance * length_ / (length_ - 1);                  // equation 2
  total_ = variance + dotProduct(means, means) / (chains_ - 1);  // equation 3
}

double CentredChains::autocovariance(Count lag) const {
  double sum = 0;
  for (Count chain = 0; chain < chains_; ++chain) {
    const auto draws = std::span(series_).subspan(chain * length_, length_);
    sum += dotProduct(draws.subspan(lag), draws);
  }
  return sum / (chains_ * length_);
}

double CentredChains::rhat() const { return within_ > 0 ? std::sqrt(total_ / within_) : infinity; }

double CentredChains::effectiveSize() const {
  if (!(within_ > 0)) return 0;
  // NUTS forgets within a few lags, so direct sums beat an FFT. The cap keeps the cost of a stuck chain linear.
  constexpr Count longestLag = 500;
  const auto autocorrelation = [&](Count lag) { return 1 - (within_ - autocovariance(lag)) / total_; };

  // Geyer's initial monotone sequence: sums of pairs of lags, while they are positive, none above the last.
  double even = 1;
  double pair = even + autocorrelation(1);
  double ceiling = pair;
  double sum = 0;
  for (Count lag = 2; lag < length_ - 3 && pair > 0; lag += 2) {
    ceiling = std::min(ceiling, pair);
    if (lag > longestLag) {
      sum += ceiling * (length_ - lag) / 2;
      break;
    }
    sum += ceiling;
    even = autocorrelation(lag);
    pair = even + autocorrelation(lag + 1);
  }
  const double size = chains_ * length_;
  const double lastEven = pair >= 0 ? even : std::max(even, 0.0);
  return size / std::max(2 * sum - 1 + lastEven, 1 / std::log10(size));
}

}  // namespace credence
