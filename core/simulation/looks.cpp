#include "core/simulation/looks.hpp"

#include "core/numerics/distributions.hpp"
#include "core/simulation/growing_sample.hpp"

namespace credence {
namespace {

constexpr Count mostLooks = 1000;
constexpr Count mostPerLook = 10'000;
constexpr Count pathsKept = 20;

/// `firstRejections` has a column for each look. The last three have one for each tenth, then one for the stopped.
enum : std::size_t { firstRejections, lastRejections, nullStops, ended, claims, positives };
constexpr std::size_t tenths = 10;

/// What is the same at one look in every study.
struct Look {
  Count n = 0;
  double critical = 0;
  /// The posterior mean over the posterior SD, for a sample mean of 1.
  double zPerMean = 0;
};

std::vector<Look> looksOf(const LooksInput& input) {
  std::vector<Look> looks(input.looks);
  Count n = 0;
  for (Look& look : looks) {
    n += input.perLook;
    look = {n, criticalT(n - 1.0, input.alpha), n / std::sqrt(n + 1 / (input.priorSd * input.priorSd))};
  }
  return looks;
}

void addClaim(StudyTally& tally, std::size_t column, double probability, double truth) {
  tally.add(ended, column);
  tally.add(claims, column, probability);
  if (truth > 0) tally.add(positives, column);
}

std::optional<Calibration> calibrationIn(const StudyTally& tally, std::size_t column) {
  const double studies = tally.sum(ended, column);
  if (studies == 0) return std::nullopt;
  return Calibration{tally.sum(claims, column) / studies, *rateOf(tally.sum(positives, column), studies)};
}

}  // namespace

StudySize LooksSimulation::check(const Input& input) {
  const double looks = checkCount("looks", input.looks, 1, mostLooks);
  const double values = looks * checkCount("perLook", input.perLook, 2, mostPerLook);
  checkProbability("alpha", input.alpha);
  checkProbability("threshold", input.threshold);
  checkPositive("priorSd", input.priorSd);
  if (input.trueSd) checkPositive("trueSd", *input.trueSd);
  return {values, 0.1 + looks / 30 + values / 200};
}

void LooksSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally) {
  const std::vector<Look> looks = looksOf(input);
  const double stoppingZ = normalQuantile(input.threshold);
  GrowingSample noise({});
  for (Count study = block.first; study < block.end; ++study) {
    // The same noise is added to a mean of 0 and to this one.
    const double truth = input.trueSd.value_or(input.priorSd) * random.normal();
    noise.restart();
    bool rejects = false;
    bool hasRejected = false;
    bool stopsUnderNull = false;
    double z = -infinity;
    for (std::size_t k = 0; k < looks.size(); ++k) {
      const Contrast mean = noise.growTo(looks[k].n, random);
      if (study < pathsKept) tally.keep(study, pValueOf(mean));
      rejects = std::abs(mean.estimate) > looks[k].critical * mean.se;
      if (rejects && !hasRejected) tally.add(firstRejections, k);
      hasRejected = hasRejected || rejects;
      stopsUnderNull = stopsUnderNull || mean.estimate * looks[k].zPerMean >= stoppingZ;
      if (z < stoppingZ) z = (truth + mean.estimate) * looks[k].zPerMean;
    }
    tally.add(lastRejections, 0, rejects);
    tally.add(nullStops, 0, stopsUnderNull);
    const double probability = normalBelow(z);
    addClaim(tally, std::min(tenths - 1, static_cast<std::size_t>(probability * tenths)), probability, truth);
    if (z >= stoppingZ) addClaim(tally, tenths, probability, truth);
  }
}

Looks LooksSimulation::summarise(const Input& input, const StudyTally& tally) {
  Looks result{reportOf("Repeated one-sample t-tests, and a normal posterior with a known SD", input, tally)};
  double rejected = 0;
  for (Count k = 0; k < input.looks; ++k) {
    rejected += tally.sum(firstRejections, k);
    result.sizeByLook.push_back(*rateOf(rejected, tally.studies));
  }
  result.size = result.sizeByLook.back();
  result.sizeAtLastLook = tally.rate(lastRejections, 0);
  result.stoppedUnderNull = tally.rate(nullStops, 0);
  result.stopped = tally.rate(ended, tenths);
  result.whenStopped = calibrationIn(tally, tenths);
  for (std::size_t tenth = 0; tenth < tenths; ++tenth) {
    if (const auto calibration = calibrationIn(tally, tenth)) result.calibration.push_back(*calibration);
  }
  result.firstPaths = tally.kept;
  return result;
}

}  // namespace credence
