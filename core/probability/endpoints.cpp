#include "core/probability/endpoints.hpp"

#include <algorithm>

#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/shares.hpp"

namespace credence {
namespace {

constexpr Count mostEndpoints = 1000;

void checkList(std::string_view field, const Numbers& values, const std::optional<Numbers>& p) {
  if (values.empty() || std::ssize(values) > mostEndpoints) {
    refuse(field, "Needs from 1 to ", mostEndpoints, " values, not ", values.size(), ".");
  }
  if (p && values.size() != p->size()) {
    refuse(field, "Needs one value for each of the ", p->size(), " P-values, not ", values.size(), ".");
  }
  checkShares(field, values);
}

void adjust(const Numbers& p, Endpoints& result) {
  if (const auto zero = std::ranges::find(p, 0.0); zero != p.end()) {
    refuse(text("p[", zero - p.begin(), "]"), "A P-value is never 0. If it was rounded, give a bound such as 0.0005.");
  }
  Numbers& holm = result.holm.emplace(p.size());
  double remaining = p.size();
  double largest = 0;
  for (const auto [value, index] : sortedWithPlaces(p)) {
    holm[index] = largest = std::clamp(value * remaining--, largest, 1.0);
  }
  result.bonferroni.emplace();
  result.fixedSequence.emplace();
  largest = 0;
  for (const double value : p) {
    result.bonferroni->push_back(std::min(1.0, value * p.size()));
    result.fixedSequence->push_back(largest = std::max(largest, value));
  }
}

void adjustBySplit(const Numbers& p, Numbers split, Endpoints& result) {
  const double alpha = sumOf(split);
  if (!(alpha > 0 && alpha < 1)) refuse("split", "Must add up to between 0 and 1, such as 0.05, not ", alpha, ".");
  for (std::size_t i = 0; i < p.size(); ++i) split[i] = p[i] * alpha >= split[i] ? 1 : p[i] * alpha / split[i];
  result.split = std::move(split);
  result.alpha = alpha;
}

Numbers atLeastIfIndependent(const Numbers& chances) {
  Numbers atLeast(chances.size());
  for (std::size_t i = 0; i < chances.size(); ++i) {
    for (std::size_t k = i; k > 0; --k) atLeast[k] += chances[i] * (atLeast[k - 1] - atLeast[k]);
    atLeast[0] += chances[i] * (1 - atLeast[0]);
  }
  return atLeast;
}

/// Rüger's (1978) sharp bounds on P(at least k): even if the j likeliest targets are hit, k − j of the rest must be.
Numbers atLeastAtMost(const Numbers& chances) {
  const Numbers ordered = sorted(chances);
  Numbers bounds(chances.size(), 1);
  double rest = 0;
  for (std::size_t i = 0; i < ordered.size(); ++i) {
    rest += ordered[i];
    const std::size_t likeliest = ordered.size() - 1 - i;
    for (std::size_t k = likeliest; k < bounds.size(); ++k) bounds[k] = std::min(bounds[k], rest / (k + 1 - likeliest));
  }
  return bounds;
}

/// At least k of n are hit unless at least n − k + 1 are missed.
Numbers atLeastAtLeast(Numbers chances) {
  for (double& chance : chances) chance = 1 - chance;
  Numbers bounds = atLeastAtMost(chances);
  std::ranges::reverse(bounds);
  for (double& bound : bounds) bound = 1 - bound;
  return bounds;
}

}  // namespace

Endpoints endpoints(const EndpointsInput& input) {
  const auto& [p, split, posterior] = input;
  if (!p && (split || !posterior)) refuse("p", "Give the P-values", split ? "." : ", or posterior probabilities.");
  Endpoints result;
  if (p) {
    checkList("p", *p, p);
    adjust(*p, result);
  }
  if (split) {
    checkList("split", *split, p);
    adjustBySplit(*p, *split, result);
  }
  if (posterior) {
    checkList("posterior", *posterior, p);
    result.expectedHits = sumOf(*posterior);
    result.atLeast = atLeastIfIndependent(*posterior);
    result.atLeastLower = atLeastAtLeast(*posterior);
    result.atLeastUpper = atLeastAtMost(*posterior);
  }
  return result;
}

}  // namespace credence
