#include "core/planning/power_t.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/quadrature.hpp"
#include "core/planning/power_solver.hpp"
#include "core/planning/t_power.hpp"

namespace credence {
namespace {

/// The chance that both one-sided tests reject, for an effect `nearer` and `further` standard errors inside the bounds.
/// It is the difference of two of Owen's Q functions, taken here as one integral over S, the observed SD over the true.
double equivalencePower(double nearer, double further, const TStatistic& t) {
  // With a larger S the interval is wider than the bounds.
  const double widest = (nearer + further) / (2 * t.critical);
  const double reach = 8 / std::sqrt(2 * t.df);
  if (widest > 1 + reach) {
    const double both = noncentralTAbove(t.critical, t.df, nearer) - noncentralTBelow(t.critical, t.df, further);
    return std::max(0.0, both);
  }
  const double least = std::max(0.0, 1 - reach);
  // Between bounds so close there is no power to speak of, and the integrand would be mostly rounding.
  if (!(widest > least + 1e-9) || nearer + further < 1e-6) return 0;
  // Over 0 to 1, because the quadrature overstates its error on a short range and would split it without end.
  const auto integrand = [&](double along) {
    const double s = std::lerp(least, widest, along);
    const double density = std::exp((t.df - 1) * std::log(s) - t.df * (s - 1) * (s + 1) / 2);
    return density * (normalBelow(nearer - t.critical * s) - normalBelow(t.critical * s - further));
  };
  const double scale = 2 * t.df * chiSquareDensity(t.df, t.df) * (widest - least);
  return std::clamp(scale * integrate(integrand, 0, 1, 1e-7), 0.0, 1.0);
}

class TModel : public PowerModel {
 public:
  TModel(const TestTraits& traits, const MeanDesign& design) : PowerModel(traits), design_(design) {}

  [[nodiscard]] StandardErrors errors(const Study& study) const override {
    const double se = design_.se(study);
    return {se, se};
  }

  [[nodiscard]] Power power(const Study& study) const override {
    return {design_.average(study, tail(study), [&](TStatistic t) {
      if (!equivalence) {
        const double ncp = (study.effect - null) / t.se;
        // The far tail holds less than Φ(−|ncp|).
        const bool nearTailOnly = alternative == Alternative::twoSided && std::abs(ncp) > (study.rough ? 3.5 : 8.5);
        if (nearTailOnly) return tPowerBeyond(t.critical, t.df, std::abs(ncp), Alternative::greater);
        return tPowerBeyond(t.critical, t.df, ncp, alternative);
      }
      const double fromLower = (study.effect - equivalence->lower) / t.se;
      const double fromUpper = (equivalence->upper - study.effect) / t.se;
      return equivalencePower(std::min(fromLower, fromUpper), std::max(fromLower, fromUpper), t);
    })};
  }

  [[nodiscard]] double margin(const Study& study, double tail) const override {
    const TStatistic t = design_.typical(study, tail);
    return t.critical * t.se;
  }

  [[nodiscard]] CriticalEffects critical(const Study& study) const override {
    return criticalAt(margin(study, tail(study)));
  }

  [[nodiscard]] Nuisances nuisances(const Study& /*study*/) const override { return design_.nuisances(); }

 private:
  const MeanDesign& design_;
};

/// A value on the scale of the analysis, which may be given as a ratio instead.
std::optional<double> onScale(const PowerTInput& input, std::string_view field, std::optional<double> difference,
                              std::string_view ratioField, std::optional<double> ratio) {
  if (!ratio) {
    if (difference) checkFinite(field, input.log ? std::exp(std::abs(*difference)) : *difference);
    return difference;
  }
  if (!input.log) refuse(ratioField, "A ratio needs the log scale.");
  if (difference) refuse(ratioField, "Give this as a difference or as a ratio, not both.");
  return std::log(checkPositive(ratioField, *ratio));
}

std::optional<Interval> equivalenceOf(const PowerTInput& input) {
  if (!input.equivalence && !input.equivalenceRatio) return std::nullopt;
  const auto bound = [&](double Interval::* end) {
    const auto of = [&](const std::optional<Interval>& bounds) {
      return bounds.transform([&](Interval both) { return both.*end; });
    };
    return *onScale(input, "equivalence", of(input.equivalence), "equivalenceRatio", of(input.equivalenceRatio));
  };
  const Interval bounds{bound(&Interval::lower), bound(&Interval::upper)};
  if (bounds.lower >= bounds.upper) {
    refuse(input.equivalence ? "equivalence" : "equivalenceRatio", "The lower bound must be below the upper.");
  }
  if (input.alternative != Alternative::twoSided) refuse("alternative", "Equivalence is tested on both sides.");
  return bounds;
}

TestTraits traitsOf(const PowerTInput& input, const MeanDesign& design) {
  TestTraits traits{design.name(), design.arms(), input.alternative,
                    input.log && !input.delta ? "foldChange" : "delta"};
  traits.ratioScale = input.log;
  traits.equivalence = equivalenceOf(input);
  if (traits.equivalence) traits.method = "Owen's Q function";
  const auto limit =
      onScale(input, "nonInferiority", input.nonInferiority, "nonInferiorityRatio", input.nonInferiorityRatio);
  if (!limit) return traits;
  const std::string_view field = input.nonInferiority ? "nonInferiority" : "nonInferiorityRatio";
  if (traits.equivalence) refuse(field, "Plan for non-inferiority or for equivalence, not both.");
  if (*limit == 0) refuse(field, "Must allow some loss. With none, this is a one-sided test of a difference.");
  traits.null = *limit;
  traits.alternative = *limit < 0 ? Alternative::greater : Alternative::less;
  if (input.alternative != Alternative::twoSided && input.alternative != traits.alternative) {
    refuse("alternative", "The non-inferiority limit sets the test's side, and it is the other one.");
  }
  return traits;
}

}  // namespace

PowerT powerT(const PowerTInput& input) {
  const MeanDesign design(input);
  const TModel model(traitsOf(input, design), design);
  const auto effect = input.solveFor == SolveFor::delta
                          ? std::nullopt
                          : onScale(input, "delta", input.delta, "foldChange", input.foldChange);
  auto [plan, study] = solvePlan(model, input, effect, input.sd);
  const TStatistic t = design.typical(study, model.tail(study));
  const double ncp = (study.effect - model.nullNear(study.effect)) / t.se;
  return {std::move(plan), study.effect, input.sd, design.sdInterval(), t.df, ncp, t.critical};
}

}  // namespace credence
