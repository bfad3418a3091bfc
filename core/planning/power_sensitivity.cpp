#include "core/planning/power_sensitivity.hpp"

#include "core/planning/power_solver.hpp"

namespace credence {
namespace {

constexpr int curvePoints = 33;
constexpr int mostSawPoints = 300;
constexpr Count mostEffects = 20;
/// Beyond this many in all, following the saw in every cell of the table would take far longer than the plan itself.
constexpr double largestExactScenario = 3000;

std::vector<Count> sizesToPlot(const Solution& solution, std::optional<Count> nStable) {
  const Allocation& allocation = solution.allocation;
  const double n = solution.study.n;
  if (!solution.model.discrete) return spreadCounts(allocation.least(), allocation.within(2 * n + 4), curvePoints);
  // The teeth show only if neighbouring sizes are drawn.
  const double last = nStable.value_or(n);
  const double reach = std::max({std::min(n + 5, 40.0), last - n, std::sqrt(n)});
  return spreadCounts(allocation.within(n - reach), allocation.within(last + reach), mostSawPoints);
}

/// The plan's effect, unless it is the null value: then one that this study would usually detect.
double referenceEffect(const PowerModel& model, const Study& study) {
  if (study.effect != model.nullNear(study.effect)) return study.effect;
  if (model.equivalence) return (model.equivalence->lower + model.equivalence->upper) / 2;
  const double distance = 3 * model.errors(study).underNull;
  return model.null + (model.alternative == Alternative::less ? -distance : distance);
}

Curve byEffect(const PowerModel& model, Study study) {
  const Interval possible = model.possibleEffects(study.nuisance);
  const double furthest = 2 * referenceEffect(model, study) - model.null;
  const Interval span =
      model.equivalence.value_or(Interval{std::min(model.null, furthest), std::max(model.null, furthest)});
  Curve curve =
      sampleCurve(std::max(std::min(span.lower, study.effect), possible.lower),
                  std::min(std::max(span.upper, study.effect), possible.upper), curvePoints, [&](double effect) {
                    study.effect = effect;
                    return model.power(study).value;
                  });
  for (double& effect : curve.x) effect = model.shown(effect);
  return curve;
}

double analysed(const PowerModel& model, double shown) { return model.ratioScale ? std::log(shown) : shown; }

Numbers tableEffects(const PowerModel& model, Study study, const std::optional<Numbers>& chosen) {
  if (chosen) {
    if (std::ssize(*chosen) > mostEffects) refuse("effects", "Give at most ", mostEffects, " values.");
    for (const double effect : *chosen) {
      study.effect = analysed(model, effect);
      if (!model.isPossible(study)) refuse("effects", "In this design the effect cannot be ", effect, ".");
    }
    return *chosen;
  }
  const double reference = referenceEffect(model, study);
  const double null = model.shown(model.nullNear(reference));
  Numbers effects;
  for (const double share : {0.5, 0.75, 1.0, 1.25, 1.5}) {
    const double effect = std::lerp(null, model.shown(reference), share);
    study.effect = analysed(model, effect);
    if (model.isPossible(study)) effects.push_back(effect);
  }
  return effects;
}

Scenario scenarioAt(const Solution& solution, double effect, double nuisance) {
  const auto& [model, allocation, planned, target] = solution;
  Study study{planned.n, planned.n2, effect, nuisance, planned.alpha};
  if (!model.isPossible(study)) return {};
  Scenario scenario{model.power(study).value};
  if (!target || *target <= study.alpha || !model.detects(effect)) return scenario;
  scenario.nNormal = model.normalN(allocation, study, *target);
  if (model.discrete) {
    const Study textbook = allocation.fractional(study, scenario.nNormal.value_or(largestExactScenario + 1));
    // Beside a fixed second arm, the exact size can be many times the textbook's.
    if (allocation.fixesSecondArm() || textbook.n + textbook.n2 > largestExactScenario) return scenario;
  }
  study.rough = true;
  if (const auto found = firstReaching(model, allocation, study, *target, scenario.nNormal)) scenario.n = found->n;
  return scenario;
}

}  // namespace

PowerSensitivity sensitivityOf(const Solution& solution, std::optional<Count> nStable,
                               const std::optional<Numbers>& effects) {
  const PowerModel& model = solution.model;
  Study study = solution.study;
  study.rough = true;
  PowerSensitivity around;
  around.effects = tableEffects(model, study, effects);
  for (const Count n : sizesToPlot(solution, nStable)) {
    const Study resized = solution.allocation.whole(study, n);
    around.byN.x.push_back(n);
    around.byN.y.push_back(model.power(resized).value);
    around.byNNormal.y.push_back(model.normalPower(resized));
  }
  around.byNNormal.x = around.byN.x;
  around.byEffect = byEffect(model, study);

  const auto [nuisances, span] = model.nuisances(study);
  around.nuisances = nuisances;
  for (const double effect : around.effects) {
    for (const double nuisance : nuisances.empty() ? Numbers{study.nuisance} : nuisances) {
      around.scenarios.push_back(scenarioAt(solution, analysed(model, effect), nuisance));
    }
  }
  if (nuisances.empty()) return around;
  around.atLastNuisance = scenarioAt(solution, study.effect, nuisances.back());
  around.byNuisance = sampleCurve(span.lower, span.upper, curvePoints, [&](double nuisance) {
    study.nuisance = nuisance;
    return model.power(study).value;
  });
  return around;
}

}  // namespace credence
