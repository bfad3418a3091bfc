#include "core/planning/exact_power.hpp"

#include "core/api/deadline.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// As in the tests themselves, outcomes this close in probability are equally likely.
constexpr double equalWithin = 1 + 1e-7;

/// The rejected outcomes, up to `lowerEnd` and from `upperStart`, and the null probability of each tail.
struct Region {
  int lowerEnd = 0;
  int upperStart = 0;
  double below = 0;
  double above = 0;
};

/// Moves any region to the test's own: the least likely outcomes, as far as α allows. A good start takes a step or two.
template <class Mass>
void settle(Region& region, const Mass& mass, ExactTest test) {
  auto& [lowerEnd, upperStart, below, above] = region;
  const bool low = test.alternative != Alternative::greater;
  const bool high = test.alternative != Alternative::less;
  const double limit = test.alpha * alphaAllowance;
  for (;;) {
    const double lowEdge = low ? mass(lowerEnd) : 0;
    const double highEdge = high ? mass(upperStart) : 0;
    const double edge = std::max(lowEdge, highEdge);
    const bool ordered = !(low && high) || edge * equalWithin < std::min(mass(lowerEnd + 1), mass(upperStart - 1));
    if (edge == 0 || (ordered && below + above <= limit)) break;
    if (lowEdge > highEdge) {
      below -= lowEdge;
      --lowerEnd;
    } else {
      above -= highEdge;
      ++upperStart;
    }
  }
  while (lowerEnd + 2 < upperStart) {
    const double nextLow = low ? mass(lowerEnd + 1) : infinity;
    const double nextHigh = high ? mass(upperStart - 1) : infinity;
    const bool takeLow = nextLow <= nextHigh * equalWithin;
    const bool takeHigh = nextHigh <= nextLow * equalWithin;
    const Region wider{lowerEnd + takeLow, upperStart - takeHigh, below + (takeLow ? nextLow : 0),
                       above + (takeHigh ? nextHigh : 0)};
    if (wider.below + wider.above > limit) break;
    region = wider;
  }
}

template <class Mass>
double toothOf(const Region& region, const Mass& mass, Alternative alternative) {
  const auto edge = [&](int first) { return std::max(mass(first), mass(first + 1)); };
  return (alternative == Alternative::greater ? 0 : edge(region.lowerEnd)) +
         (alternative == Alternative::less ? 0 : edge(region.upperStart - 1));
}

/// A binomial distribution, without the outcomes that are less than `negligible` times as likely as its mode.
struct Binomial {
  int first;
  int last;
  Numbers mass;

  Binomial(double trials, double p, double negligible) {
    const double odds = p / std::max(1 - p, 1e-200);
    const double mode = std::min(trials, std::floor((trials + 1) * p));
    // By Bernstein's inequality, nothing further from the mode is that likely.
    const double variance = trials * p * (1 - p);
    const double rarity = std::log((variance + 2) / negligible);
    const int reach = 3 + rarity / 3 + std::sqrt(rarity * (rarity / 9 + 2 * variance));
    mass.resize(2 * reach + 1);
    double* const atMode = &mass[reach];
    double sum = *atMode = 1;
    int below = 0;
    int above = 0;
    for (double weight = 1; below < reach; atMode[-++below] = weight, sum += weight) {
      weight *= (mode - below) / (odds * (trials - mode + below + 1));
      if (!(weight >= negligible)) break;
    }
    for (double weight = 1; above < reach; atMode[++above] = weight, sum += weight) {
      weight *= odds * (trials - mode - above) / (mode + above + 1);
      if (!(weight >= negligible)) break;
    }
    first = mode - below;
    last = mode + above;
    const double perWeight = 1 / sum;
    for (int i = 0; i <= below + above; ++i) mass[i] = atMode[i - below] * perWeight;
    mass.resize(below + above + 1);
  }

  double operator()(int k) const { return k < first || k > last ? 0 : mass[k - first]; }
};

/// The chance that x lies from `from` to `to` while x + y is `total`. `yBackwards` starts at y's last outcome.
double chanceBetween(const Binomial& x, const Binomial& y, const Numbers& yBackwards, int total, int from, int to) {
  from = std::max({from, x.first, total - y.last});
  const int terms = std::min({to, x.last, total - y.first}) - from + 1;
  if (terms <= 0) return 0;
  return dotProduct(std::span(x.mass).subspan(from - x.first, terms),
                    std::span(yBackwards).subspan(y.last - total + from));
}

/// Outcomes less than this many times as likely as the mode are left out of the sums.
double unlikelyFor(ExactTest test) { return test.rough ? 1e-6 : 1e-17; }

/// Two binomial counts, tested given their total. If `totals` is given, it replaces their total's own distribution.
/// Each total's region follows from the last in a few steps, since one more success is one more draw from an urn.
ExactPower conditionalPower(double trialsX, double pX, double trialsY, double pY, const Binomial* totals,
                            ExactTest test) {
  checkDeadline();
  const double unlikely = unlikelyFor(test);
  const double trials = trialsX + trialsY;
  const double pooled = std::min(1.0, (trialsX * pX + trialsY * pY) / trials);
  // Any common p gives the null distribution given the total. The pooled one keeps every term far from underflow.
  const double negligible = test.alpha * unlikely * 1e-15;
  const Binomial nullX(trialsX, pooled, negligible);
  const Binomial nullY(trialsY, pooled, negligible);
  const Binomial nullTotal(trials, pooled, totals ? negligible : unlikely);
  const Binomial x(trialsX, pX, unlikely);
  const Binomial y(trialsY, pY, unlikely);
  const Numbers yBackwards(y.mass.rbegin(), y.mass.rend());
  const Binomial& likely = totals ? *totals : nullTotal;
  const bool low = test.alternative != Alternative::greater;
  const bool high = test.alternative != Alternative::less;

  ExactPower result{.power = 1, .total = std::llround(trials * pooled)};
  Region region{low ? nullX.first - 1 : -1, nullX.last + 1};
  for (int total = likely.first; total <= likely.last; ++total) {
    const double perTotal = 1 / nullTotal(total);
    const auto underNull = [&](int k) { return nullX(k) * nullY(total - k) * perTotal; };
    settle(region, underNull, test);
    const double weight = likely(total) * perTotal;
    result.power -= weight * chanceBetween(x, y, yBackwards, total, region.lowerEnd + 1, region.upperStart - 1);
    result.tooth += weight * toothOf(region, [&](int k) { return x(k) * y(total - k); }, test.alternative);
    if (total == result.total && underNull(region.lowerEnd) > 0) result.lowerEnd = region.lowerEnd;
    if (total == result.total && underNull(region.upperStart) > 0) result.upperStart = region.upperStart;

    const auto stepsUpFrom = [&](int k) { return underNull(k) * (trialsX - k) / (trials - total); };
    if (low) region.below -= stepsUpFrom(region.lowerEnd);
    if (high) region.above += stepsUpFrom(region.upperStart - 1);
  }
  result.power = std::max(0.0, result.power);
  return result;
}

}  // namespace

ExactPower binomialPower(Count trials, double p0, double p, ExactTest test) {
  checkDeadline();
  const auto massAt = [trials](double chance) {
    return [=](Count k) { return k < 0 || k > trials ? 0 : binomialMass(k, trials, chance); };
  };
  // Equal tails are the start: each is summed directly, so a tiny α keeps its digits.
  const double tail = tailShare(test.alpha, test.alternative);
  const double reach = -normalQuantile(tail) * std::sqrt(trials * p0 * (1 - p0));
  Region region{-1, static_cast<int>(trials) + 1};
  const auto beyondLower = [&](int k) {
    const double below = binomialAtMost(k, trials, p0);
    if (below <= tail) region = {k, region.upperStart, below, region.above};
    return below > tail;
  };
  const auto withinUpper = [&](int k) {
    const double above = binomialAtLeast(k, trials, p0);
    if (above <= tail) region = {region.lowerEnd, k, region.below, above};
    return above <= tail;
  };
  if (test.alternative != Alternative::greater) firstCount(beyondLower, trials * p0 - reach, 0, trials);
  if (test.alternative != Alternative::less) firstCount(withinUpper, trials * p0 + reach + 1, 0, trials);
  settle(region, massAt(p0), test);

  const double power = binomialAtMost(region.lowerEnd, trials, p) + binomialAtLeast(region.upperStart, trials, p);
  ExactPower result{std::min(1.0, power), toothOf(region, massAt(p), test.alternative), trials};
  if (region.lowerEnd >= 0) result.lowerEnd = region.lowerEnd;
  if (region.upperStart <= trials) result.upperStart = region.upperStart;
  return result;
}

ExactPower fisherPower(Count trialsX, double pX, Count trialsY, double pY, ExactTest test) {
  return conditionalPower(trialsX, pX, trialsY, pY, nullptr, test);
}

ExactPower mcNemarPower(Count pairs, double onlyX, double onlyY, ExactTest test) {
  // Given their total, two Poisson counts are binomial, as the discordant pairs are. Endless trials make them Poisson.
  constexpr double endless = 1e30;
  const Binomial discordant(pairs, std::min(1.0, onlyX + onlyY), unlikelyFor(test));
  return conditionalPower(endless, pairs * onlyX / endless, endless, pairs * onlyY / endless, &discordant, test);
}

}  // namespace credence
