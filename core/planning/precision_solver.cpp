#include "core/planning/precision_solver.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

constexpr int curvePoints = 41;
constexpr int sizePoints = 81;

struct Aim {
  double margin = 0;
  std::optional<double> chance;
};

std::optional<double> givenMargin(const PrecisionModel& model, const PrecisionInput& input) {
  if (!input.mmoe) return input.margin.transform([](double margin) { return checkPositive("margin", margin); });
  if (input.margin) refuse("mmoe", "Give the margin as a difference or as a factor, not both.");
  if (!model.ratioScale) refuse("mmoe", "A margin that is a factor needs the log scale.");
  if (!(*input.mmoe > 1)) refuse("mmoe", "Must be a factor above 1, such as 1.2, not ", *input.mmoe, ".");
  return std::log(checkFinite("mmoe", *input.mmoe));
}

double normalMargin(const PrecisionModel& model, const Study& study) {
  return -normalQuantile(study.alpha / 2) * model.se(study);
}

Scenario sizeFor(const PrecisionModel& model, const Allocation& allocation, const Study& study, Aim aim) {
  // The variance is a part that falls with n, and a fixed second arm's part that does not.
  const auto excess = [&](double n) {
    return std::pow(normalMargin(model, allocation.fractional(study, n)) / aim.margin, 2);
  };
  const double fixed = allocation.fixesSecondArm() ? excess(infinity) : 0;
  Scenario size;
  if (fixed < 1) size.nNormal = (excess(1) - fixed) / (1 - fixed);
  const auto enough = [&](Count n) {
    const Study sized = allocation.whole(study, n);
    return model.margin(sized) <= aim.margin && (!aim.chance || model.chance(sized, aim.margin) >= aim.chance);
  };
  size.n = firstCount(enough, allocation.within(size.nNormal.value_or(0)), allocation.least(), allocation.most());
  return size;
}

/// The margin that the study stays within, with this chance.
double assuredMargin(const PrecisionModel& model, const Study& study, double chance) {
  const auto surplus = [&](double logMargin) { return *model.chance(study, std::exp(logMargin)) - chance; };
  const auto logMargin = findCrossing(surplus, {std::log(model.margin(study)), 0.1, -700, 700});
  if (!logMargin) refuse("chance", "At this size, no finite margin has a chance of ", chance, ".");
  // For counts the chance jumps here, and the margin must land above the jump.
  return std::exp(*logMargin + 1e-10);
}

PrecisionSensitivity sensitivityOf(const PrecisionModel& model, const Allocation& allocation, Study study, Aim aim) {
  PrecisionSensitivity around{model.others.values};
  const auto at = [&](double nuisance) { return Study{study.n, study.n2, 0, nuisance, study.alpha}; };
  const Numbers nuisances = around.nuisances.empty() ? Numbers{study.nuisance} : around.nuisances;
  const auto sizes = spreadCounts(allocation.within(study.n / 7 + 2), allocation.within(4 * study.n), sizePoints);
  for (const double nuisance : nuisances) {
    Curve& curve = around.byN.emplace_back();
    for (const Count n : sizes) {
      curve.x.push_back(n);
      curve.y.push_back(model.shown(model.margin(allocation.whole(at(nuisance), n))));
    }
  }
  for (const double share : {0.5, 0.75, 1.0, 1.25, 1.5}) {
    const double shown = std::lerp(model.shown(0), model.shown(aim.margin), share);
    if (!std::isfinite(shown)) continue;
    around.margins.push_back(shown);
    // The plan's own margin must not pass through a logarithm again, which could cost it a subject.
    const Aim other{share == 1 ? aim.margin : model.ratioScale ? std::log(shown) : shown, aim.chance};
    for (const double nuisance : nuisances) around.scenarios.push_back(sizeFor(model, allocation, at(nuisance), other));
  }
  if (around.nuisances.empty()) return around;

  around.byNuisance = sampleCurve(model.others.span.lower, model.others.span.upper, 99,
                                  [&](double nuisance) { return model.shown(model.margin(at(nuisance))); });
  for (const double chance : {0.8, 0.9, 0.95}) {
    const auto n = sizeFor(model, allocation, study, {aim.margin, chance}).n;
    if (!n) continue;
    around.nByChance.x.push_back(chance);
    around.nByChance.y.push_back(*n);
  }
  study.rough = true;
  const double reach = 6 * std::sqrt(study.n);
  const double last = std::max(study.n + reach, around.nByChance.y.empty() ? 0 : around.nByChance.y.back());
  for (const Count n : spreadCounts(allocation.within(study.n - reach), allocation.within(last), curvePoints)) {
    around.chanceByN.x.push_back(n);
    around.chanceByN.y.push_back(*model.chance(allocation.whole(study, n), aim.margin));
  }
  return around;
}

}  // namespace

PrecisionPlan solvePrecision(const PrecisionModel& model, const PrecisionInput& input) {
  const Allocation allocation(input, model.arms);
  if (!(input.level >= 0.01 && input.level <= 1 - 1e-12)) {
    refuse("level", "Must be from 0.01 to 0.999999999999, not ", input.level, ".");
  }
  Study study{.nuisance = model.nuisance, .alpha = 1 - input.level};
  const std::string_view field = model.ratioScale && !input.margin ? "mmoe" : "margin";
  auto target = givenMargin(model, input);
  if (input.chance) {
    // Below a half, a tiny study can win by luck, and then the chance falls as n rises.
    if (checkProbability("chance", *input.chance) < 0.5 || *input.chance > 0.999999) {
      refuse("chance", "Must be from 0.5 to 0.999999, not ", *input.chance, ".");
    }
    if (input.n && target) refuse("chance", "With both the size and the margin given, the chance is the result.");
  }

  Scenario size;
  if (!input.n) {
    size = sizeFor(model, allocation, study, {given(field, target), input.chance});
    if (!size.n) allocation.refuseUnreachable(field, "The margin is too small beside the noise.");
  }
  study = allocation.whole(study, input.n ? allocation.givenN() : *size.n);

  PrecisionPlan plan{allocation.planned(study, model.method), model.margin(study), normalMargin(model, study)};
  plan.nNormal = size.nNormal;
  if (model.ratioScale) {
    plan.mmoe = std::exp(plan.margin);
    plan.mmoeNormal = std::exp(plan.marginNormal);
  }
  if (!target) target = input.chance ? assuredMargin(model, study, *input.chance) : plan.margin;
  plan.target = model.shown(*target);
  plan.chance = model.chance(study, *target);
  if (input.sensitivity) plan.sensitivity = sensitivityOf(model, allocation, study, {*target, input.chance});
  return plan;
}

}  // namespace credence
