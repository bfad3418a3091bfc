#include "core/mcmc/posterior.hpp"

#include <numeric>

#include "core/mcmc/convergence.hpp"
#include "core/numerics/density.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

/// Draws are spread smoothly, so dealing them into buckets leaves an insertion sort next to nothing to do.
std::vector<Placed> sortedDraws(const Numbers& draws) {
  const auto size = static_cast<std::uint32_t>(draws.size());
  Numbers probes(31);
  for (std::size_t i = 0; i < probes.size(); ++i) probes[i] = draws[i * size / probes.size()];
  probes = sorted(std::move(probes));
  const double centre = probes[15];
  const double spread = probes[23] - probes[7];
  if (!std::isnormal(spread)) return sortedWithPlaces(draws);

  std::vector<std::uint32_t> buckets(size);
  std::vector<std::uint32_t> starts(4 * size + 2);
  for (std::uint32_t i = 0; i < size; ++i) {
    const double offset = draws[i] - centre;
    const double share = offset / (std::abs(offset) + spread);
    if (std::isnan(share)) return sortedWithPlaces(draws);
    buckets[i] = static_cast<std::int32_t>((1 + share) * (2 * size));
    constexpr std::uint32_t fullest = 64;
    if (++starts[buckets[i] + 1] > fullest) return sortedWithPlaces(draws);
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  std::vector<Placed> placed(size);
  for (std::uint32_t i = 0; i < size; ++i) placed[starts[buckets[i]]++] = {draws[i], i};
  for (std::size_t next = 1; next < size; ++next) {
    for (std::size_t i = next; i > 0 && placed[i].value < placed[i - 1].value; --i) std::swap(placed[i], placed[i - 1]);
  }
  return placed;
}

Interval shortestInterval(const Numbers& ordered, double level) {
  const auto span = static_cast<std::size_t>(std::ceil(level * (ordered.size() - 1)));
  std::size_t best = 0;
  for (std::size_t first = 1; first + span < ordered.size(); ++first) {
    if (ordered[first + span] - ordered[first] < ordered[best + span] - ordered[best]) best = first;
  }
  return {ordered[best], ordered[best + span]};
}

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

Numbers Summariser::rankShares(const std::vector<Placed>& ordered) const {
  constexpr std::size_t bins = 20;
  const auto length = static_cast<std::uint32_t>(length_ / 2 * 2);
  const double share = 1.0 / length;
  Numbers shares(chains_ * bins);
  std::size_t rank = 0;
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const std::size_t end = ordered.size() * (bin + 1) / bins;
    for (; rank < end; ++rank) shares[ordered[rank].index / length * bins + bin] += share;
  }
  return shares;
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
  return EventChains(2 * chains_, length_ / 2, [&](std::size_t i) { return halves[i] <= cut; }).effectiveSize();
}

Posterior Summariser::operator()(const Numbers& draws, bool hasMoments) const {
  Numbers halves = splitChains(draws, chains_);
  const std::vector<Placed> placed = sortedDraws(halves);
  const Numbers ordered = halves.size() == draws.size() ? valuesOf(placed) : sorted(draws);
  const auto quantile = [&](double probability) { return quantileOfSorted(ordered, probability); };

  Posterior posterior;
  posterior.median = quantile(0.5);
  posterior.lower = quantile((1 - level_) / 2);
  posterior.upper = quantile((1 + level_) / 2);
  posterior.density = densityOfSorted(ordered);
  const auto& [places, heights] = posterior.density;
  posterior.mode = places.empty() ? posterior.median : places[std::ranges::max_element(heights) - heights.begin()];
  posterior.hdi = shortestInterval(ordered, level_);
  posterior.ranks = rankShares(placed);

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
    const double toUnit = sd > 0 ? 1 / sd : 0;
    for (double& draw : halves) draw = (draw - mean) * toUnit;
    posterior.mean = mean;
    posterior.sd = sd;
    posterior.mcse = sd / std::sqrt(std::max(1.0, CentredChains(std::move(halves), 2 * chains_).effectiveSize()));
  }
  return posterior;
}

}  // namespace credence
