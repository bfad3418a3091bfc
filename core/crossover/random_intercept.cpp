// A subject's log odds are level × cosh θ ± change / 2 + spread × sinh θ × z, with + in period 1 and z standard normal.
// Each sequence has its own level and change. A level is then close to the marginal log odds whatever the subject SD,
// and θ is like the SD near 0 and like its logarithm far away, which keeps the likelihood nearly quadratic.

#include <algorithm>

#include "core/crossover/margins.hpp"
#include "core/numerics/newton.hpp"

namespace credence {
namespace {

/// The SD of the normal distribution that is closest to the logistic.
constexpr double spread = 1.7;

enum Parameter : std::uint8_t { levelAb, changeAb, levelBa, changeBa, theta, parameterCount };

/// The probability of one pair of outcomes, and its derivatives by level (l), change (c) and θ (t), up to the powers of
/// cosh θ that go with the level.
struct PairIntegrals {
  double p = 0, l = 0, c = 0, t = 0, ll = 0, lc = 0, lt = 0, cc = 0, ct = 0, tt = 0;
};

/// The trapezoid rule, which converges geometrically here, after a sinh substitution that puts the nodes where the
/// logistic curves turn. Gauss-Hermite rules, adaptive or not, lose accuracy as the subject SD grows.
std::array<PairIntegrals, 4> integratePairs(double level, double change, double angle, int& nodesLeft) {
  constexpr double reach = 8.5;
  const double stretch = std::cosh(angle);
  const double tilt = std::tanh(angle);
  const double sd = spread * std::sinh(angle);
  const double width = std::max(8.0, std::abs(change) / 2);
  const double step = 0.5 / std::hypot(width, change / 2);
  const double scale = width / std::max(1.0, std::abs(sd));
  const double centre = sd == 0 ? 0 : std::clamp(-level * stretch / sd, -reach, reach);
  const double logOddsAtCentre = level * stretch + sd * centre;
  const double firstOverMean = std::exp(change / 2);

  std::array<PairIntegrals, 4> sums{};
  const double from = std::asinh((-reach - centre) / scale);
  const auto nodes = static_cast<int>((std::asinh((reach - centre) / scale) - from) / step) + 2;
  nodesLeft -= nodes;
  const double growth = std::exp(step);
  double power = std::exp(from);
  for (int node = 0; node < nodes; ++node, power *= growth) {
    const double offset = scale * (power - 1 / power) / 2;
    const double z = centre + offset;
    const double weight = std::exp(-z * z / 2) * (power + 1 / power) * (step * scale * 0.19947114020071635);
    const double x = logOddsAtCentre + sd * offset;
    const double byAngle = x * tilt + spread * z / stretch;
    const double odds = std::exp(std::clamp(x, -340.0, 340.0));
    const double q1 = 1 / (1 + odds * firstOverMean);
    const double q2 = firstOverMean / (firstOverMean + odds);
    const double p1 = odds * firstOverMean * q1;
    const double p2 = odds / firstOverMean * q2;
    const double variances = p1 * q1 + p2 * q2;
    const double imbalance = (p1 * q1 - p2 * q2) / 2;
    for (int pair = 0; pair < 4; ++pair) {
      const bool first = pair >= firstOnly;
      const bool second = pair % 2 == 1;
      const double mass = weight * (first ? p1 : q1) * (second ? p2 : q2);
      const double residual1 = first ? q1 : -p1;
      const double residual2 = second ? q2 : -p2;
      const double sum = residual1 + residual2;
      const double half = (residual1 - residual2) / 2;
      const double slope = mass * sum;
      const double curve = mass * (sum * sum - variances);
      const double mixed = mass * (sum * half - imbalance);
      PairIntegrals& total = sums[pair];
      total.p += mass;
      total.l += slope;
      total.c += mass * half;
      total.t += slope * byAngle;
      total.ll += curve;
      total.lc += mixed;
      total.lt += curve * byAngle + slope * tilt;
      total.cc += mass * (half * half - variances / 4);
      total.ct += mixed * byAngle;
      total.tt += curve * byAngle * byAngle + slope * x;
    }
  }
  return sums;
}

void addSequence(const OutcomeCounts& counts, Parameter level, const Numbers& at, Slopes& sum, int& nodesLeft) {
  const std::array<std::size_t, 3> places{level, level + 1U, theta};
  // These bounds keep the odds finite.
  if (nodesLeft < 0 || !(std::abs(at[level]) < 100 && std::abs(at[level + 1]) < 400 && std::abs(at[theta]) < 25)) {
    sum.value = -infinity;
    return;
  }
  const auto pairs = integratePairs(at[level], at[level + 1], at[theta], nodesLeft);
  const double s = std::cosh(at[theta]);
  for (int pair = 0; pair < 4; ++pair) {
    if (counts[pair] == 0) continue;
    const auto& [p, l, c, t, ll, lc, lt, cc, ct, tt] = pairs[pair];
    const std::array first{l * s / p, c / p, t / p};
    const std::array second{ll * s * s, lc * s, lt * s, lc * s, cc, ct, lt * s, ct, tt};
    // The logarithm of a probability near 1 keeps its digits when taken from the other three.
    const double others = pairs[pair ^ 1].p + pairs[pair ^ 2].p + pairs[pair ^ 3].p;
    sum.value += counts[pair] * (p > 0.5 ? std::log1p(-others) : std::log(p));
    for (int i = 0; i < 3; ++i) {
      sum.gradient[places[i]] += counts[pair] * first[i];
      for (int j = 0; j < 3; ++j) {
        sum.information[places[i] * parameterCount + places[j]] +=
            counts[pair] * (first[i] * first[j] - second[3 * i + j] / p);
      }
    }
  }
}

/// The fit with a subject SD of 0, and how the data depart from it.
struct Independence {
  CrossoverFit fit;
  double logLikelihood = 0;
  /// The derivative of the log-likelihood by the subject variance, and its larger part.
  double score = 0;
  double bestScore = -infinity;
  Numbers start;
};

Independence fitIndependence(const CrossoverCounts& counts) {
  Independence result;
  std::vector<SequenceEffect> effects;
  double expectedDiscord = 0;
  double discord = 0;
  for (const OutcomeCounts& n : {counts.ab, counts.ba}) {
    const PeriodMargins margins(n);
    const double size = margins.successes[0] + margins.failures[0];
    const double variance = margins.variance(0) + margins.variance(1);
    effects.push_back({(margins.logOdds(0) + margins.logOdds(1)) / 2, variance / 4});
    effects.push_back({margins.logOdds(0) - margins.logOdds(1), variance});
    for (int period = 0; period < 2; ++period) {
      result.logLikelihood -=
          margins.successes[period] * std::log1p(margins.failures[period] / margins.successes[period]) +
          margins.failures[period] * std::log1p(margins.successes[period] / margins.failures[period]);
    }
    const double score = (n[both] * n[neither] - n[firstOnly] * n[secondOnly]) / size;
    result.score += score;
    result.bestScore = std::max(result.bestScore, score);
    expectedDiscord += 1 / std::sqrt(margins.variance(0) * margins.variance(1));
    discord += std::sqrt(n[firstOnly] * n[secondOnly]);
  }
  result.fit = effectsOfChanges(effects[changeAb], effects[changeBa]);
  result.fit.sequence = combined(effects[levelAb], -1, effects[levelBa], 1);

  // Subject effects thin out the discordant pairs by a factor of about cosh θ.
  const double stretch = std::max(1.05, expectedDiscord / discord);
  const auto changeOf = [&](Parameter change) { return std::clamp(effects[change].estimate * stretch, -20.0, 20.0); };
  result.start = {effects[levelAb].estimate, changeOf(changeAb), effects[levelBa].estimate, changeOf(changeBa),
                  std::acosh(stretch)};
  return result;
}

/// A function of the parameters with this value and gradient, by the delta method.
Coefficient derived(const Maximum& best, double estimate, std::array<double, parameterCount> gradient) {
  double variance = 0;
  for (std::size_t i = 0; i < parameterCount; ++i) {
    for (std::size_t j = 0; j < parameterCount; ++j) {
      variance += gradient[i] * best.inverse.covariance[i * parameterCount + j] * gradient[j];
    }
  }
  return {FitStatus::converged, estimate, std::sqrt(variance)};
}

RandomInterceptFit atBoundary(CrossoverFit fit) {
  for (Coefficient* effect : {&fit.treatment, &fit.period, &fit.sequence}) effect->status = FitStatus::boundary;
  return {fit, 0};
}

}  // namespace

RandomInterceptFit fitRandomIntercept(const CrossoverCounts& counts) {
  const Independence independence = fitIndependence(counts);
  // An outcome that does not vary in one sequence and period has infinite log odds, whatever the subject SD.
  if (!independence.fit.treatment.isFinite()) return {independence.fit};
  // If nobody changes against their sequence's trend, the subject SD and the effects grow together without end.
  const auto changesOneWay = [](const OutcomeCounts& n) { return n[firstOnly] == 0 || n[secondOnly] == 0; };
  if (changesOneWay(counts.ab) && changesOneWay(counts.ba)) return {fitConditional(counts)};
  if (independence.bestScore <= 0) return atBoundary(independence.fit);

  // An ordinary fit takes about a thousand. Only log odds ratios in the dozens use them up, and the fit then fails.
  int nodesLeft = 50'000;
  const Maximum best = maximise(
      [&](const Numbers& at, Slopes& sum) {
        addSequence(counts.ab, levelAb, at, sum, nodesLeft);
        addSequence(counts.ba, levelBa, at, sum, nodesLeft);
      },
      independence.start);
  const Numbers& at = best.at;
  const bool gained = best.value - independence.logLikelihood > 1e-11 * std::abs(best.value);
  if (independence.score <= 0 && !gained) return atBoundary(independence.fit);
  if (!best.converged || !best.inverse.positive || best.inverse.rank < parameterCount) return {};

  const double stretch = std::cosh(at[theta]);
  const double gap = at[levelAb] - at[levelBa];
  return {{derived(best, (at[changeAb] - at[changeBa]) / 2, {0, 0.5, 0, -0.5, 0}),
           derived(best, (at[changeAb] + at[changeBa]) / 2, {0, 0.5, 0, 0.5, 0}),
           derived(best, gap * stretch, {stretch, 0, -stretch, 0, gap * std::sinh(at[theta])})},
          spread * std::sinh(std::abs(at[theta]))};
}

}  // namespace credence
