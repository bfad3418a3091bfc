#include "core/simulation/population.hpp"

#include "core/numerics/exponentiate.hpp"
#include "core/simulation/simulation.hpp"

namespace credence {
namespace {

/// Bailey's polar method, which is exact for any degrees of freedom.
double drawStudentT(double df, QuickRandom& random) {
  for (;;) {
    const double u = 2 * random.uniform() - 1;
    const double v = 2 * random.uniform() - 1;
    const double w = u * u + v * v;
    if (w > 0 && w < 1) return u * std::sqrt(df * std::expm1(-2 / df * std::log(w)) / w);
  }
}

}  // namespace

void checkPopulation(const Population& population) {
  checkBetween("sdLog", population.sdLog, 0.001, 5);
  if (!(population.df > 1)) refuse("df", "Must be above 1 for the mean to exist, not ", population.df, ".");
  checkFinite("df", population.df);
  checkBetween("outlierShare", population.outlierShare, 0, 1);
  checkBetween("outlierMean", population.outlierMean, -1e6, 1e6);
  checkBetween("outlierSd", population.outlierSd, 0.001, 1e6);
}

double meanOf(const Population& population) {
  using enum PopulationShape;
  if (population.distribution == logNormal) return std::exp(population.sdLog * population.sdLog / 2);
  if (population.distribution == contaminated) return population.outlierShare * population.outlierMean;
  return population.distribution == exponential ? 1 : 0;
}

void drawFrom(const Population& population, QuickRandom& random, std::span<double> values) {
  using enum PopulationShape;
  if (population.distribution == exponential) {
    for (double& value : values) value = -std::log(1 - random.uniform());
    return;
  }
  if (population.distribution == studentT) {
    for (double& value : values) value = drawStudentT(population.df, random);
    return;
  }
  random.fillNormal(values);
  if (population.distribution == logNormal) {
    exponentiate(values, population.sdLog);
  } else if (population.distribution == contaminated) {
    for (double& value : values) {
      if (random.uniform() < population.outlierShare) value = population.outlierMean + population.outlierSd * value;
    }
  }
}

}  // namespace credence
