#include "core/planning/power_model.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// The chance of rejecting on the side where the effect lies `distance` beyond the null value.
double oneTail(double distance, double z, StandardErrors se) {
  return normalBelow((distance - z * se.underNull) / std::max(se.underEffect, 1e-300));
}

}  // namespace

double PowerModel::tail(const Study& study) const {
  return equivalence ? study.alpha : tailShare(study.alpha, alternative);
}

double PowerModel::nullNear(double effect) const {
  if (!equivalence) return null;
  return effect - equivalence->lower <= equivalence->upper - effect ? equivalence->lower : equivalence->upper;
}

bool PowerModel::detects(double effect) const {
  if (equivalence) return effect > equivalence->lower && effect < equivalence->upper;
  return effect != null && alternative != (effect > null ? Alternative::less : Alternative::greater);
}

Interval PowerModel::possibleEffects(double /*nuisance*/) const {
  const double most = ratioScale ? std::log(largestMagnitude) : largestMagnitude;
  return {-most, most};
}

bool PowerModel::isPossible(const Study& study) const {
  const auto [lower, upper] = possibleEffects(study.nuisance);
  return study.effect >= lower && study.effect <= upper;
}

double PowerModel::normalPower(const Study& study, StandardErrors se) const {
  const double z = -normalQuantile(tail(study));
  const double effect = study.effect;
  if (equivalence) {
    return std::max(0.0, oneTail(effect - equivalence->lower, z, se) + oneTail(equivalence->upper - effect, z, se) - 1);
  }
  return std::min(1.0, (alternative == Alternative::less ? 0 : oneTail(effect - null, z, se)) +
                           (alternative == Alternative::greater ? 0 : oneTail(null - effect, z, se)));
}

std::optional<double> PowerModel::normalN(const Allocation& allocation, Study study, double target) const {
  const double z = -normalQuantile(tail(study));
  const double distance = std::abs(study.effect - nullNear(study.effect));
  const StandardErrors ofOne = errors(allocation.fractional(study, 1));
  const double root = (z * ofOne.underNull + normalQuantile(target) * ofOne.underEffect) / distance;
  if (!(root > 0)) return std::nullopt;
  if (!equivalence && !allocation.fixesSecondArm()) return root * root;
  const auto surplus = [&](double logN) {
    study = allocation.fractional(study, std::exp(logN));
    return (equivalence ? normalPower(study) : oneTail(distance, z, errors(study))) - target;
  };
  const auto logN = findCrossing(surplus, {2 * std::log(root), 0.3, -50, 50});
  return logN.transform([](double value) { return std::exp(value); });
}

double PowerModel::margin(const Study& study, double tail) const {
  return -normalQuantile(tail) * errors(study).underEffect;
}

CriticalEffects PowerModel::critical(const Study& study) const {
  return criticalAt(-normalQuantile(tail(study)) * errors(study).underNull);
}

CriticalEffects PowerModel::criticalAt(double distance) const {
  CriticalEffects effects;
  if (equivalence) {
    if (2 * distance > equivalence->upper - equivalence->lower) return effects;
    return {shown(equivalence->lower + distance), shown(equivalence->upper - distance)};
  }
  if (alternative != Alternative::greater) effects.lower = shown(null - distance);
  if (alternative != Alternative::less) effects.upper = shown(null + distance);
  return effects;
}

}  // namespace credence
