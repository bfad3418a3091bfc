#include "core/mcmc/posterior.hpp"

#include "core/mcmc/convergence.hpp"
#include "core/numerics/density.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

/// The distances from `centre`, in order. They are two sorted runs, so a merge replaces a second sort.
std::vector<Placed> folded(const std::vector<Placed>& ordered, double centre) {
  const auto size = std::ssize(ordered);
  std::vector<Placed> distances(size);
  std::ptrdiff_t low = 0;
  std::ptrdiff_t high = size - 1;
  for (auto next = size - 1; next >= 0; --next) {
    const bool lowIsFurther = centre - ordered[low].value > ordered[high].value - centre;
    const Placed& taken = ordered[lowIsFurther ? low : high];
    distances[next] = {std::abs(taken.value - centre), taken.index};
    low += lowIsFurther;
    high -= !lowIsFurther;
  }
  return distances;
}

Numbers valuesOf(const std::vector<Placed>& placed) {
  Numbers values(placed.size());
  std::ranges::transform(placed, values.begin(), &Placed::value);
  return values;
}

}  // namespace

Summariser::Summariser(Count chains, Count length, double level)
    : chains_(chains), length_(length), level_(level), scores_(2 * chains * (length / 2)) {
  for (std::size_t i = 0; i < scores_.size() / 2; ++i) {
    scores_[i] = scoreOfRank(i + 1.0);
    scores_[scores_.size() - 1 - i] = -scores_[i];
  }
}

double Summariser::scoreOfRank(double rank) const { return normalQuantile((rank - 0.375) / (scores_.size() + 0.25)); }

Numbers Summariser::split(const Numbers& draws) const {
  Numbers halves;
  halves.reserve(scores_.size());
  for (auto chain = draws.begin(); chain != draws.end(); chain += length_) {
    halves.insert(halves.end(), chain, chain + length_ / 2);
    halves.insert(halves.end(), chain + length_ - length_ / 2, chain + length_);
  }
  return halves;
}

Numbers Summariser::normalScores(const std::vector<Placed>& ordered) const {
  Numbers scores(ordered.size());
  for (std::size_t first = 0; first < ordered.size();) {
    std::size_t last = first;
    while (last + 1 < ordered.size() && ordered[last + 1].value == ordered[first].value) ++last;
    const std::size_t twice = first + last;
    const double score = twice % 2 == 0 ? scores_[twice / 2] : scoreOfRank(twice / 2.0 + 1);
    for (; first <= last; ++first) scores[ordered[first].index] = score;
  }
  return scores;
}

double Summariser::essBelow(const Numbers& halves, double cut) const {
  Numbers below(halves.size());
  std::ranges::transform(halves, below.begin(), [=](double draw) { return draw <= cut ? 1.0 : 0.0; });
  return CentredChains(std::move(below), 2 * chains_).effectiveSize();
}

Posterior Summariser::operator()(const Numbers& draws, bool hasMoments) const {
  Numbers halves = split(draws);
  const std::vector<Placed> placed = sortedWithPlaces(halves);
  const Numbers ordered = halves.size() == draws.size() ? valuesOf(placed) : sorted(draws);
  const auto quantile = [&](double probability) { return quantileOfSorted(ordered, probability); };

  Posterior posterior;
  posterior.median = quantile(0.5);
  posterior.lower = quantile((1 - level_) / 2);
  posterior.upper = quantile((1 + level_) / 2);
  posterior.density = densityOfSorted(ordered);

  const CentredChains bulk(normalScores(placed), 2 * chains_);
  const CentredChains tails(normalScores(folded(placed, posterior.median)), 2 * chains_);
  posterior.rhat = std::max(bulk.rhat(), tails.rhat());
  posterior.essBulk = bulk.effectiveSize();
  posterior.essTail = std::min(essBelow(halves, quantile(0.05)), essBelow(halves, quantile(0.95)));

  // Half the distance between the quantiles one standard error either side of one half.
  const double shareError = 0.5 / std::sqrt(std::max(1.0, essBelow(halves, posterior.median)));
  posterior.mcseMedian = (quantile(0.5 + shareError) - quantile(0.5 - shareError)) / 2;

  if (hasMoments) {
    const auto [mean, sd] = momentsOf(draws);
    for (double& draw : halves) draw = (draw - mean) / sd;
    posterior.mean = mean;
    posterior.sd = sd;
    posterior.mcse = sd / std::sqrt(CentredChains(std::move(halves), 2 * chains_).effectiveSize());
  }
  return posterior;
}

}  // namespace credence
