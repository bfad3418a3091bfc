#include "core/mcmc/convergence.hpp"

#include <bit>

#include "core/numerics/lanes.hpp"

namespace credence {

void ChainMixing::findVariances() {
  const double grandMean = sumOf(means) / chains;
  double between = 0;
  for (const double mean : means) between += (mean - grandMean) * (mean - grandMean);
  const double variance = autocovariance(0);
  within_ = variance * length / (length - 1);  // equation 2
  total_ = variance + between / (chains - 1);  // equation 3
}

double ChainMixing::autocovariance(Count lag) const {
  double sum = 0;
  for (Count chain = 0; chain < chains; ++chain) sum += laggedProducts(chain, lag);
  return sum / (chains * length);
}

double ChainMixing::rhat() const { return within_ > 0 ? std::sqrt(total_ / within_) : infinity; }

double ChainMixing::effectiveSize() const {
  if (!(within_ > 0)) return 0;
  // NUTS forgets within a few lags, so direct sums beat an FFT. The cap keeps the cost of a stuck chain linear.
  constexpr Count longestLag = 500;
  const auto autocorrelation = [&](Count lag) { return 1 - (within_ - autocovariance(lag)) / total_; };

  // Geyer's initial monotone sequence: sums of pairs of lags, while they are positive, none above the last.
  double even = 1;
  double pair = even + autocorrelation(1);
  double ceiling = pair;
  double sum = 0;
  for (Count lag = 2; lag < length - 3 && pair > 0; lag += 2) {
    ceiling = std::min(ceiling, pair);
    if (lag > longestLag) {
      sum += ceiling * (length - lag) / 2;
      break;
    }
    sum += ceiling;
    even = autocorrelation(lag);
    pair = even + autocorrelation(lag + 1);
  }
  const double size = chains * length;
  const double lastEven = pair >= 0 ? even : std::max(even, 0.0);
  return size / std::max(2 * sum - 1 + lastEven, 1 / std::log10(size));
}

CentredChains::CentredChains(Numbers series, Count chainCount)
    : ChainMixing(chainCount, std::ssize(series) / chainCount), series_(std::move(series)) {
  for (Count chain = 0; chain < chains; ++chain) {
    const auto draws = std::span(series_).subspan(chain * length, length);
    const double mean = means[chain] = sumOf(draws) / length;
    for (double& draw : draws) draw -= mean;
  }
  findVariances();
}

double CentredChains::laggedProducts(Count chain, Count lag) const {
  const auto draws = std::span(series_).subspan(chain * length, length);
  return dotProduct(draws.subspan(lag), draws);
}

void EventChains::findMeans() {
  for (Count chain = 0; chain < chains; ++chain) {
    for (Count word = 0; word < words_; ++word) means[chain] += std::popcount(bits_[chain * words_ + word]);
    means[chain] /= length;
  }
  findVariances();
}

double EventChains::laggedProducts(Count chain, Count lag) const {
  const auto bits = std::span(bits_).subspan(chain * words_, words_);
  const auto shift = static_cast<unsigned>(lag % 64);
  Count both = 0;
  for (std::size_t early = 0, late = lag / 64; late + 1 < bits.size(); ++early, ++late) {
    // Two shifts, because one of 64 is undefined.
    both += std::popcount(bits[early] & (bits[late] >> shift | bits[late + 1] << 1U << (63 - shift)));
  }
  const auto at = [&](std::size_t draw) { return static_cast<Count>(bits[draw / 64] >> draw % 64 & 1U); };
  Count atEnds = 0;
  for (Count i = 0; i < lag; ++i) atEnds += at(i) + at(length - 1 - i);
  const double mean = means[chain];
  return both + mean * (atEnds - mean * (length + lag));
}

}  // namespace credence
