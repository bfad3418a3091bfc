// Simulation-based calibration (Talts, Betancourt, Simpson, Vehtari and Gelman 2018): when parameters come from the
// prior and data from the model, each parameter's rank among its posterior draws is uniform. A flat prior on a location
// needs no draw, because the rank is the same wherever that location is.
//
// The quick form takes one short chain for each study. CREDENCE_STUDIES=5000 runs that many whole analyses instead.

#include <cstdlib>
#include <map>

#include "core/bayes/bayes_two_sample.hpp"
#include "core/bayes/one_sample_model.hpp"
#include "core/bayes/predictive_power.hpp"
#include "core/bayes/two_sample_model.hpp"
#include "core/numerics/distributions.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

using enum PriorFamily;

Count longStudies() {
  const char* asked = std::getenv("CREDENCE_STUDIES");
  return asked ? std::strtoll(asked, nullptr, 10) : 0;
}

Count studies(Count quick) { return longStudies() > 0 ? longStudies() : quick; }

class Ranks {
 public:
  void add(const std::string& name, double truth, const Numbers& draws) {
    std::size_t rank = 0;
    for (std::size_t i = 0; i < bins - 1; ++i) rank += draws[i * draws.size() / (bins - 1)] < truth;
    counts_[name].at(rank) += 1;
  }

  void expectUniform() const {
    for (const auto& [name, counts] : counts_) {
      double total = 0;
      for (const double count : counts) total += count;
      double statistic = 0;
      for (const double count : counts) statistic += std::pow(count - total / bins, 2) / (total / bins);
      EXPECT_GT(chiSquareAbove(statistic, bins - 1), 1e-3) << name;
    }
  }

 private:
  static constexpr std::size_t bins = 10;
  std::map<std::string, std::array<double, bins>> counts_;
};

/// From gamma(2, 0.1) cut off at 1, the default prior; infinite for normal data.
double drawNu(Random& random, DataFamily family) {
  double nu = family == DataFamily::normal ? infinity : 0;
  while (nu <= 1) nu = gammaQuantile(random.uniform(), 2) * 10;
  return nu;
}

Numbers drawValues(Random& random, Count n, double location, double scale, double nu) {
  Numbers values(n);
  for (double& value : values) value = nu == infinity ? random.normal() : tQuantile(random.uniform(), nu);
  return scaled(values, scale, location);
}

/// The draws of each of the model's quantities, in its order. `listed` picks them from a whole analysis.
template <Job J, class Lister>
std::vector<Numbers> drawsOf(typename J::Input input, Count study, Lister listed) {
  input.seed = study;
  input.draws = longStudies() > 0 ? 500 : 45;
  return longStudies() > 0 ? listed(runJob<J>(input).draws) : J::run(input, {}).draws;
}

const Prior standardNormal{.location = 0, .scale = 1};
const Prior narrowNormal{.location = 0, .scale = 0.5};

class Calibration : public testing::TestWithParam<DataFamily> {};

TEST_P(Calibration, OneSample) {
  Random random(1);
  Ranks ranks;
  for (Count study = 0; study < studies(200); ++study) {
    const double mu = random.normal();
    const double sigma = std::abs(random.normal());
    const double nu = drawNu(random, GetParam());
    const BayesOneSampleInput input{
        {}, {drawValues(random, 6, mu, sigma, nu)}, GetParam(), {standardNormal, standardNormal}};
    const auto draws = drawsOf<BayesOneSampleJob>(input, study, [](const OneSampleDraws& all) {
      return std::vector{all.mu, all.sigma, all.nu.value_or(Numbers{})};
    });
    ranks.add("mu", mu, draws[OneSampleModel::mu]);
    ranks.add("sigma", sigma, draws[OneSampleModel::sigma]);
    if (nu < infinity) ranks.add("nu", nu, draws[OneSampleModel::nu]);
  }
  ranks.expectUniform();
}

void calibrateTwoSamples(DataFamily family, bool equal) {
  Random random(2);
  Ranks ranks;
  for (Count study = 0; study < studies(150); ++study) {
    const double delta = random.normal();
    const double logRatio = equal ? 0 : random.normal() / 2;
    // The prior is on the log scales' mean, weighted by the sizes 4 and 6.
    const double scaleY = std::exp(random.normal() / 2 - 0.4 * logRatio);
    const double scaleX = scaleY * std::exp(logRatio);
    const double nu = drawNu(random, family);
    BayesTwoSampleInput input{
        {}, drawValues(random, 4, delta, scaleX, nu), drawValues(random, 6, 0, scaleY, nu), false, family, equal};
    input.priors = {standardNormal, equal ? std::nullopt : std::optional(narrowNormal), narrowNormal};
    const auto draws = drawsOf<BayesTwoSampleJob>(input, study, [](const TwoSampleDraws& all) {
      return std::vector{
          all.delta, all.scaleRatio.value_or(Numbers{}), all.nu.value_or(Numbers{}), all.muX, all.muY, all.scaleX,
          all.scaleY};
    });
    ranks.add("delta", delta, draws[TwoSampleModel::delta]);
    ranks.add("muY", 0, draws[TwoSampleModel::muY]);
    ranks.add("scaleX", scaleX, draws[TwoSampleModel::scaleX]);
    if (!equal) ranks.add("scaleRatio", scaleX / scaleY, draws[TwoSampleModel::scaleRatio]);
    if (nu < infinity) ranks.add("nu", nu, draws[TwoSampleModel::nu]);
  }
  ranks.expectUniform();
}

TEST_P(Calibration, TwoSamples) { calibrateTwoSamples(GetParam(), false); }

TEST_P(Calibration, TwoSamplesOfEqualScale) { calibrateTwoSamples(GetParam(), true); }

INSTANTIATE_TEST_SUITE_P(Families, Calibration, testing::Values(DataFamily::studentT, DataFamily::normal));

TEST(PilotCalibration, TwoGroups) {
  Random random(3);
  Ranks ranks;
  for (Count study = 0; study < studies(200); ++study) {
    const double mu = random.normal();
    const double sigma = std::abs(random.normal());
    PredictivePowerInput input{.design = PilotDesign::twoSample, .n = 10, .delta = 1};
    input.x = normalValues(random, 2, mu, sigma);
    input.y = normalValues(random, 4, 0, sigma);
    input.priors = {standardNormal, standardNormal};
    const auto draws =
        drawsOf<PredictivePowerJob>(input, study, [](const PowerDraws& all) { return std::vector{all.mu, all.sigma}; });
    ranks.add("mu", mu, draws[OneSampleModel::mu]);
    ranks.add("sigma", sigma, draws[OneSampleModel::sigma]);
  }
  ranks.expectUniform();
}

struct Truth {
  Count nx, ny;
  double effect, sdRatio;
};

/// Under default priors, on normal data. The quick form allows for its own sampling error.
TEST(Coverage, IsAtLeast93Percent) {
  for (const Truth& truth : {Truth{9, 0, 5, 1}, {9, 9, 0, 1}, {9, 9, 5, 1}, {9, 9, 0, 5}}) {
    Random random(4);
    const Count count = studies(80);
    double covered = 0;
    for (Count study = 0; study < count; ++study) {
      const SamplingOptions options{.draws = longStudies() > 0 ? 1000 : 200, .seed = study};
      const Numbers x = normalValues(random, truth.nx, truth.effect, truth.sdRatio);
      const BayesOneSampleInput one{options, {x}};
      const BayesTwoSampleInput two{options, x, normalValues(random, truth.ny)};
      const Numbers draws = sorted(
          longStudies() > 0
              ? truth.ny > 0 ? runJob<BayesTwoSampleJob>(two).draws.delta : runJob<BayesOneSampleJob>(one).draws.mu
              : (truth.ny > 0 ? BayesTwoSampleJob::run(two, {}) : BayesOneSampleJob::run(one, {})).draws.front());
      covered += quantileOfSorted(draws, 0.025) < truth.effect && truth.effect < quantileOfSorted(draws, 0.975);
    }
    const std::string name =
        text("n ", truth.nx, " and ", truth.ny, ", effect ", truth.effect, ", SD ratio ", truth.sdRatio);
    RecordProperty(name, toText(covered / count));
    EXPECT_GE(covered / count, 0.93 - (longStudies() > 0 ? 0 : 2 * std::sqrt(0.93 * 0.07 / count))) << name;
  }
}

}  // namespace
}  // namespace credence
