#include "core/proportions/fisher.hpp"

#include <numeric>

#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// Tables that are equally likely in exact arithmetic can differ by rounding. The allowance is R's.
constexpr double equalWithin = 1 + 1e-7;

/// The conditional odds ratio at which `increasing`, a function of the distribution, is zero.
double solveOddsRatio(Margins margins, Search logOdds, const std::function<double(const Hypergeometric&)>& increasing) {
  const auto atLog = [&](double logRatio) { return increasing(hypergeometric(margins, std::exp(logRatio), 1e-32)); };
  return std::exp(findCrossing(atLog, logOdds).value_or(missing));
}

}  // namespace

Hypergeometric hypergeometric(Margins margins, double oddsRatio, double negligible) {
  const Count least = margins.least();
  const Count most = margins.most();
  const auto nextOverThis = [&](Count k) {
    return oddsRatio * static_cast<double>(margins.trialsX - k) * static_cast<double>(margins.successes - k) /
           ((k + 1.0) * (margins.trialsY - margins.successes + k + 1.0));
  };
  const auto guess = static_cast<Count>((margins.trialsX + 1.0) * (margins.successes + 1.0) /
                                        (margins.trialsX + margins.trialsY + 2.0));
  const Count mode = firstCount([&](Count k) { return nextOverThis(k) <= 1; }, guess, least, most).value_or(most);

  // Ratios outwards from the mode neither overflow nor cancel, as differences of log factorials would.
  Hypergeometric result{mode};
  Numbers& mass = result.mass;
  mass.reserve(std::min<Count>(most - least + 1, 4096));
  for (double weight = 1; result.first > least; --result.first) {
    weight /= nextOverThis(result.first - 1);
    if (weight < negligible) break;
    mass.push_back(weight);
  }
  std::ranges::reverse(mass);
  double weight = 1;
  for (Count k = mode; k <= most && weight >= negligible; ++k) {
    mass.push_back(weight);
    weight *= nextOverThis(k);
  }
  const double perWeight = 1 / std::accumulate(mass.begin(), mass.end(), 0.0);
  for (double& one : mass) one *= perWeight;
  return result;
}

double fisherP(const Hypergeometric& null, Count successesX, Alternative alternative) {
  const Count size = std::ssize(null.mass);
  const Count seen = successesX - null.first;
  const double threshold = seen >= 0 && seen < size ? null.mass[seen] * equalWithin : 0;
  double sum = 0;
  Count included = 0;
  for (Count i = 0; i < size; ++i) {
    if (alternative == Alternative::twoSided ? null.mass[i] <= threshold
        : alternative == Alternative::less   ? i <= seen
                                             : i >= seen) {
      sum += null.mass[i];
      ++included;
    }
  }
  return included == size ? 1 : std::min(1.0, sum);
}

double fisherP(Count successesX, Count trialsX, Count successesY, Count trialsY, Alternative alternative) {
  return fisherP(hypergeometric({trialsX, trialsY, successesX + successesY}), successesX, alternative);
}

Numbers fisherPs(const Hypergeometric& null, Alternative alternative) {
  const Numbers& mass = null.mass;
  Numbers ps(mass.size());
  double sum = 0;
  // The tails grow inwards, each step taking the rarer end, or both ends where they are equally likely.
  for (Count low = 0, high = std::ssize(mass) - 1; low <= high;) {
    const bool both = alternative == Alternative::twoSided;
    const bool takeLow = both ? mass[low] <= mass[high] * equalWithin : alternative == Alternative::less;
    const bool takeHigh = both ? low < high && mass[high] <= mass[low] * equalWithin : !takeLow;
    sum += (takeLow ? mass[low] : 0) + (takeHigh ? mass[high] : 0);
    const double p = high - low < takeLow + takeHigh ? 1 : std::min(1.0, sum);
    if (takeLow) ps[low++] = p;
    if (takeHigh) ps[high--] = p;
  }
  return ps;
}

std::optional<Estimate> conditionalOddsRatio(Margins margins, Count successesX, double tail) {
  if (margins.least() == margins.most()) return std::nullopt;
  const double a = successesX + 0.5;
  const double b = margins.trialsX - successesX + 0.5;
  const double c = margins.successes - successesX + 0.5;
  const double d = margins.trialsY - margins.successes + successesX + 0.5;
  const double centre = std::log(a * d / (b * c));
  const double se = std::sqrt(1 / a + 1 / b + 1 / c + 1 / d);

  Estimate ratio{successesX == margins.least() ? 0 : infinity, 0, infinity};
  if (successesX > margins.least()) {
    ratio.lower = solveOddsRatio(margins, {centre - 2 * se, se / 2}, [&](const Hypergeometric& at) {
      return fisherP(at, successesX, Alternative::greater) - tail;
    });
  }
  if (successesX < margins.most()) {
    ratio.upper = solveOddsRatio(margins, {centre + 2 * se, se / 2}, [&](const Hypergeometric& at) {
      return tail - fisherP(at, successesX, Alternative::less);
    });
  }
  if (successesX > margins.least() && successesX < margins.most()) {
    ratio.estimate = solveOddsRatio(margins, {centre, se / 4}, [&](const Hypergeometric& at) {
      double excess = 0;
      for (Count i = 0; i < std::ssize(at.mass); ++i) excess += at.mass[i] * (at.first + i - successesX);
      return excess;
    });
  }
  return ratio;
}

}  // namespace credence
