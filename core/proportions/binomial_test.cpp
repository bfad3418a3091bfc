#include "core/proportions/binomial_test.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"
#include "core/proportions/intervals.hpp"

namespace credence {
namespace {

void check(const BinomialTestInput& input) {
  checkTally("", {input.successes, input.trials});
  checkProbability("p0", input.p0);
  checkProbability("level", input.level);
}

Tails tailsOf(const BinomialTestInput& input) {
  const Count seen = input.successes;
  const Count trials = input.trials;
  if (input.alternative == Alternative::less) return {seen, trials + 1};
  if (input.alternative == Alternative::greater) return {-1, seen};

  // Outcomes that are equally likely in exact arithmetic can differ by rounding. The allowance is R's.
  const double threshold = binomialMass(seen, trials, input.p0) * (1 + 1e-7);
  const auto isRare = [&](Count outcome) { return binomialMass(outcome, trials, input.p0) <= threshold; };
  const double expected = trials * input.p0;
  const auto mirrored = static_cast<Count>(2 * expected - seen);
  if (seen == expected) return {seen, seen + 1};
  if (seen < expected) {
    return {seen, firstCount(isRare, mirrored, std::ceil(expected), trials).value_or(trials + 1)};
  }
  const Count last = std::floor(expected);
  return {firstCount(std::not_fn(isRare), mirrored, 0, last).value_or(last + 1) - 1, seen};
}

}  // namespace

BinomialTest binomialTest(const BinomialTestInput& input) {
  check(input);
  const auto& [successes, trials, p0, alternative, level] = input;
  const auto [lowerEnd, upperStart] = tailsOf(input);
  const double tail = tailShare(1 - level, alternative);
  constexpr Interval probabilities{0, 1};

  BinomialTest test{input, "Exact binomial test", static_cast<double>(successes) / trials};
  test.p = upperStart - lowerEnd <= 1
               ? 1
               : std::min(1.0, binomialAtMost(lowerEnd, trials, p0) + binomialAtLeast(upperStart, trials, p0));
  test.z = (test.estimate - p0) / std::sqrt(p0 * (1 - p0) / trials);
  test.pNormal = symmetricP(test.z, alternative, normalBelow);
  test.wilson = sided(wilsonLimits(successes, trials, tail), alternative, probabilities);
  test.exact = sided(clopperPearsonLimits(successes, trials, tail), alternative, probabilities);
  const Interval wald = waldLimits(successes, trials, tail);
  test.wald = sided(wald, alternative, {std::min(0.0, wald.upper), std::max(1.0, wald.lower)});
  return test;
}

BinomialNull binomialNull(const BinomialTestInput& input) {
  check(input);
  constexpr Count mostBars = 160;
  const double expected = input.trials * input.p0;
  const double reach = 4.5 * std::sqrt(expected * (1 - input.p0)) + 3;
  const Count from = std::max(0.0, std::floor(expected - reach));
  const Count to = std::min<double>(input.trials, std::ceil(expected + reach));

  BinomialNull null{tailsOf(input), {}, to - from < mostBars};
  std::vector<Count> outcomes = spreadCounts(from, to, mostBars);
  for (const Count edge : {null.lowerEnd, null.upperStart}) {
    const auto place = std::ranges::lower_bound(outcomes, edge);
    if (edge > from && edge < to && *place != edge) outcomes.insert(place, edge);
  }
  for (const Count outcome : outcomes) {
    null.mass.x.push_back(outcome);
    null.mass.y.push_back(binomialMass(outcome, input.trials, input.p0));
  }
  return null;
}

}  // namespace credence
