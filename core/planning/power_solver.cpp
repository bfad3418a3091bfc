#include "core/planning/power_solver.hpp"

#include <array>

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"
#include "core/planning/exact_power.hpp"
#include "core/planning/power_sensitivity.hpp"

namespace credence {
namespace {

constexpr double smallestAlpha = 1e-100;

/// Two one-sided tests at a half or more are no test.
double largestAlpha(const PowerModel& model) { return model.equivalence ? 0.499 : 0.999; }

double givenAlpha(const PowerModel& model, double alpha) {
  if (checkProbability("alpha", alpha) < smallestAlpha || alpha > largestAlpha(model)) {
    refuse("alpha", "Must be from ", smallestAlpha, " to ", largestAlpha(model), ", not ", alpha, ".");
  }
  return alpha;
}

double targetPower(const PowerInput& input) {
  const double target = checkProbability("power", given("power", input.power));
  // Closer to 1, the target is within the power's own error.
  if (target > 1 - 1e-9) refuse("power", "Must be at most 0.999999999, not ", target, ".");
  if (input.solveFor != SolveFor::alpha && target <= input.alpha) {
    refuse("power", "Must be above α, ", input.alpha, ", which a test has with no effect at all; not ", target, ".");
  }
  return target;
}

void checkDetectable(const PowerModel& model, double effect) {
  if (model.detects(effect)) return;
  const auto typed = [&](double value) { return model.shown(value) + model.fieldOffset; };
  if (model.equivalence) {
    refuse(model.effectField, "Must lie between the equivalence bounds, ", typed(model.equivalence->lower), " and ",
           typed(model.equivalence->upper), ", or no study could show equivalence; not ", typed(effect), ".");
  }
  if (model.alternative == Alternative::twoSided) {
    refuse(model.effectField, "Must not be ", typed(effect), ": no study can detect a difference that is not there.");
  }
  refuse(model.effectField, "Must be ", model.alternative == Alternative::less ? "below " : "above ", typed(model.null),
         ", the side that this one-sided test looks at, not ", typed(effect), ".");
}

/// The power at a whole size. A rough one is found again in full if it is near the target.
Power powerBeside(double target, const PowerModel& model, Study sized) {
  const Power power = model.power(sized);
  const bool doubtful =
      std::exchange(sized.rough, false) && std::abs(power.value - target) < (model.discrete ? 1e-4 : 0.005);
  return doubtful ? model.power(sized) : power;
}

// These two go along the saw from an n that reaches the target, until the target is out of the teeth's reach.
// A randomised test's power rises steadily, and the real test stays within one tooth of it for each tail.

Reaching firstOnTheSaw(const PowerModel& model, const Allocation& allocation, const Study& study, double target,
                       Reaching found) {
  for (Count n = found.n - 1; n >= allocation.least(); --n) {
    const auto [power, tooth] = powerBeside(target, model, allocation.whole(study, n));
    if (power >= target) found = {n, power};
    if (power + 2 * tooth < target) break;
  }
  return found;
}

std::optional<Count> stableOnTheSaw(const PowerModel& model, const Allocation& allocation, Study study, double target,
                                    Count start) {
  study.rough = true;
  // Beside a fixed second arm, power can level off within reach of the teeth.
  const Count last = std::min(allocation.most(), (allocation.fixesSecondArm() ? 2 : 10) * start + 200);
  for (Count n = start + 1, stable = start; n <= last; ++n) {
    const auto [power, tooth] = powerBeside(target, model, allocation.whole(study, n));
    if (power < target) stable = n + 1;
    if (power - 2 * tooth >= target) return stable;
  }
  return std::nullopt;
}

/// √n is nearly linear in the normal quantile of power, so interpolating it (by Neville's scheme) from the two whole
/// sizes that the search has tried usually ends after one more evaluation.
std::optional<double> fractionalN(const PowerModel& model, const Allocation& allocation, const Study& study,
                                  double target, const Reaching& found) {
  const auto powerAt = [&](double n) { return model.power(allocation.fractional(study, n)).value; };
  const double least = allocation.least();
  const double most = 2.0 * allocation.most();
  const double goal = normalQuantile(target);
  std::array<double, 6> misses{};
  // roots[j] is the estimate from point j and all later ones.
  std::array<double, 6> roots{};
  double n = study.n - 1;
  for (int i = 0; i < std::ssize(roots) && n >= least && n <= most; ++i) {
    const bool tried = i < 2 && allocation.whole(study, n).n2 == allocation.fractional(study, n).n2;
    misses[i] = normalQuantile(!tried ? powerAt(n) : i == 0 ? found.powerBefore : found.power) - goal;
    roots[i] = std::sqrt(n);
    for (int j = i - 1; j >= 0; --j) roots[j] += (roots[j + 1] - roots[j]) * misses[j] / (misses[j] - misses[i]);
    if (!std::isfinite(misses[i])) break;
    n = i == 0 ? study.n : roots[0] * roots[0];
    if (i >= 2 && std::abs(roots[0] - roots[1]) < 1e-8 * roots[0] && n >= least) return n;
  }
  return findCrossing([&](double size) { return powerAt(size) - target; }, {study.n, 1, least, most});
}

double solveEffect(const PowerModel& model, Study study, double target, EffectSide side) {
  const bool bothWays = model.equivalence || model.alternative == Alternative::twoSided;
  const bool above = bothWays ? side == EffectSide::above : model.alternative == Alternative::greater;
  const Interval possible = model.possibleEffects(study.nuisance);
  // Power rises on the way from one to the other.
  double from = model.null;
  double to = above ? possible.upper : possible.lower;
  if (const auto bounds = model.equivalence) {
    from = above ? bounds->upper : bounds->lower;
    to = (bounds->lower + bounds->upper) / 2;
  }
  study.effect = from;
  const double step = std::copysign(model.errors(study).underNull, to - from);
  const auto surplus = [&](double steps) {
    study.effect = std::clamp(from + steps * step, possible.lower, possible.upper);
    return model.power(study).value - target;
  };
  const double guess = normalQuantile(target) - normalQuantile(model.tail(study));
  const auto steps = findCrossing(surplus, {guess, 0.1, 0, (to - from) / step});
  if (!steps) refuse("power", "At this size, no effect on that side gives a power of ", target, ".");
  if (std::abs(surplus(*steps)) > 1e-6) refuse("power", "These inputs are too extreme to find the effect accurately.");
  return study.effect;
}

double solveAlpha(const PowerModel& model, Study study, double target) {
  const auto surplus = [&](double logAlpha) {
    study.alpha = std::exp(logAlpha);
    return model.power(study).value - target;
  };
  const double usual = std::log(0.05);
  const auto logAlpha = findCrossing(surplus, {usual, 1, std::log(smallestAlpha), std::log(largestAlpha(model))});
  if (!logAlpha) {
    refuse("power", "This study has a power ", surplus(usual) > 0 ? "above " : "below ", target, " at every α from ",
           smallestAlpha, " to ", largestAlpha(model), ".");
  }
  // An exact test's power jumps where α, with its allowance for rounding, meets a P-value: this is that P-value.
  return std::exp(*logAlpha) * (model.discrete ? alphaAllowance : 1);
}

}  // namespace

std::optional<Reaching> firstReaching(const PowerModel& model, const Allocation& allocation, const Study& study,
                                      double target, std::optional<double> normalN) {
  Reaching found;
  const auto reaches = [&](Count n) {
    const double power = powerBeside(target, model, allocation.whole(study, n)).value;
    (power >= target ? found.power : found.powerBefore) = power;
    return power >= target;
  };
  // Estimating an SD costs about two subjects in all.
  const Count guess = allocation.within(normalN.value_or(0) + (model.arms.two ? 1 : 2));
  const auto n = firstCount(reaches, guess, allocation.least(), allocation.most());
  if (!n) return std::nullopt;
  found.n = *n;
  return model.discrete ? firstOnTheSaw(model, allocation, study, target, found) : found;
}

SolvedPlan solvePlan(const PowerModel& model, const PowerInput& input, std::optional<double> effect, double nuisance) {
  const Allocation allocation(input, model.arms);
  const SolveFor unknown = input.solveFor;
  Study study{.nuisance = nuisance};
  if (unknown != SolveFor::alpha) study.alpha = givenAlpha(model, input.alpha);
  if (unknown != SolveFor::delta) study.effect = given(model.effectField, effect);
  if (unknown != SolveFor::n) study = allocation.whole(study, allocation.givenN());
  const auto target = unknown == SolveFor::power ? std::nullopt : std::optional(targetPower(input));
  if (unknown == SolveFor::n || unknown == SolveFor::alpha) checkDetectable(model, study.effect);

  if (unknown == SolveFor::delta) study.effect = solveEffect(model, study, *target, input.side);
  if (unknown == SolveFor::alpha) study.alpha = solveAlpha(model, study, *target);
  std::optional<double> nNormal;
  std::optional<Reaching> found;
  if (unknown == SolveFor::n) {
    nNormal = model.normalN(allocation, study, *target);
    found =
        firstReaching(model, allocation, {0, 0, study.effect, nuisance, study.alpha, model.discrete}, *target, nNormal);
    if (!found) {
      allocation.refuseUnreachable(model.effectField, model.discrete ? "The normal approximation goes further."
                                                                     : "The effect is too small beside the noise.");
    }
    study = allocation.whole(study, found->n);
  }

  PowerPlan plan{allocation.planned(study, model.method)};
  plan.nNormal = nNormal;
  if (found && model.discrete) plan.nStable = stableOnTheSaw(model, allocation, study, *target, found->n);
  if (found && !model.discrete) plan.nFractional = fractionalN(model, allocation, study, *target, *found);
  plan.effect = model.shown(study.effect);
  plan.power = found && !model.discrete ? found->power : model.power(study).value;
  plan.powerNormal = model.normalPower(study);
  plan.alpha = study.alpha;
  // A smaller chance than this is within the rounding of the sums.
  if (model.discrete && study.alpha >= 1e-10) {
    plan.actualAlpha = model.power({study.n, study.n2, model.null, nuisance, study.alpha}).value;
  }
  plan.alternative = model.alternative;
  plan.margin = model.shown(model.margin(study, (1 - input.level) / 2));
  plan.critical = model.critical(study);
  if (input.sensitivity) {
    plan.sensitivity = sensitivityOf({model, allocation, study, target}, plan.nStable, input.effects);
  }
  return {std::move(plan), study};
}

}  // namespace credence
