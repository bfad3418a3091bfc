#include "core/ordinal/ordinal_model.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"

namespace credence {
namespace {

Derived oddsRatioOf(const OrdinalEffect& effect) {
  if (!effect.se) return {std::exp(effect.estimate)};
  return {std::exp(effect.estimate), std::exp(*effect.lower), std::exp(*effect.upper)};
}

std::vector<OrdinalContrast> contrastsOf(const OrdinalStudy& study, const OrdinalFit& fit, const Wald& wald) {
  const Numbers measures = study.measuresUnder(fit, study.outcome.values);
  const std::size_t count = study.measures.list().size();
  std::vector<OrdinalContrast> contrasts;
  for (const ConditionPair pair : study.contrasts) {
    OrdinalContrast& contrast = contrasts.emplace_back();
    contrast.first = static_cast<Count>(pair.first);
    contrast.second = static_cast<Count>(pair.second);
    contrast.logOddsRatio = wald.effectOf(study.weightsOf(pair));
    contrast.oddsRatio = oddsRatioOf(contrast.logOddsRatio);
    for (std::size_t m = 0; m < count; ++m) {
      contrast.measures.push_back(
          study.measures.compare(m, {measures[pair.first * count + m]}, {measures[pair.second * count + m]}, 0));
    }
  }
  return contrasts;
}

}  // namespace

OrdinalModel ordinalModel(const OrdinalModelInput& input) {
  OrdinalStudy study(input);
  OrdinalFit fit = study.fit();
  const Wald wald(study, fit, input.level);

  OrdinalModel model{{distributionsOf(study, fit)}};
  model.method = text("Proportional odds model", input.cluster ? " with cluster sandwich standard errors" : "");
  model.level = input.level;
  model.n = std::ssize(study.rows);
  model.missing = std::ssize(input.y.values) - model.n;
  model.distinctValues = std::ssize(study.outcome.values);
  model.logLikelihood = fit.logLikelihood;
  if (input.cluster) {
    model.subjects = study.clusters;
  } else {
    const double chiSquare = std::max(0.0, 2 * (fit.logLikelihood - fit.nullLogLikelihood));
    const Count df = std::ssize(fit.slopes);
    model.likelihoodRatio = {"All predictors", TermPart::overall, df, chiSquare, chiSquareAbove(chiSquare, df)};
  }
  for (const OrdinalPredictor& predictor : study.design.predictors()) model.predictors.push_back(predictor);
  model.coefficients = wald.coefficients();
  model.tests = wald.termTests();
  model.contrasts = contrastsOf(study, fit, wald);

  double offset = 0;
  for (const auto& [name, effect] : model.coefficients) {
    offset += effect.estimate * study.centres[model.oddsRatios.size()];
    model.oddsRatios.emplace_back(name, oddsRatioOf(effect));
  }
  model.values = std::move(study.outcome.values);
  model.intercepts = std::move(fit.intercepts);
  for (double& intercept : model.intercepts) intercept -= offset;
  return model;
}

}  // namespace credence
