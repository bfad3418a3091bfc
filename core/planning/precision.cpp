#include "core/planning/precision.hpp"

#include "core/api/deadline.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

constexpr Count mostPlannedTrials = 10'000'000;

class MeanPrecision : public PrecisionModel {
 public:
  MeanPrecision(const PrecisionMeanInput& input, const MeanDesign& design)
      : PrecisionModel({"t interval", design.arms(), input.sd, design.nuisances(), input.log}), design_(design) {}

  [[nodiscard]] double se(const Study& study) const override { return design_.se(study); }

  [[nodiscard]] double margin(const Study& study) const override {
    const TStatistic t = design_.typical(study, study.alpha / 2);
    return t.critical * t.se;
  }

  [[nodiscard]] std::optional<double> chance(const Study& study, double margin) const override {
    return design_.average(study, study.alpha / 2, [&](TStatistic t) {
      return chiSquareBelow(t.df * std::pow(margin / (t.critical * t.se), 2), t.df);
    });
  }

 private:
  const MeanDesign& design_;
};

Nuisances otherProportions(double p) {
  Numbers values{0.125, 0.25, 0.5};
  const auto place = std::ranges::lower_bound(values, p);
  if (place == values.end() || *place != p) values.insert(place, p);
  return {values, {std::min(p, 0.01), std::max(p, 0.99)}};
}

std::string_view methodOf(ProportionInterval interval) {
  if (interval == ProportionInterval::odds) return "Wald interval of the log odds";
  return interval == ProportionInterval::credible ? "Equal-tailed credible interval"
                                                  : "The wider of Wald's and Wilson's intervals";
}

class ProportionPrecision : public PrecisionModel {
 public:
  ProportionPrecision(const PrecisionProportionInput& input, ProportionInterval interval)
      : PrecisionModel({methodOf(interval),
                        {false, 1, mostPlannedTrials},
                        input.p,
                        otherProportions(input.p),
                        interval == ProportionInterval::odds}),
        interval_(interval),
        prior_(input.prior) {}

  [[nodiscard]] double se(const Study& study) const override {
    const double variance = study.nuisance * (1 - study.nuisance);
    return std::sqrt((ratioScale ? 1 / variance : variance) / study.n);
  }

  /// Wilson's half-width, the credible interval's or that of the log odds, at this share of successes.
  [[nodiscard]] double halfWidth(const Study& study, double share, ProportionInterval interval) const {
    const double tail = study.alpha / 2;
    if (interval == ProportionInterval::credible) {
      checkDeadline();
      const double a = prior_.alpha + study.n * share;
      const double b = prior_.beta + study.n * (1 - share);
      // The width is symmetric, and limits near 0 keep more digits than limits near 1.
      const auto limit = [&](double below) { return betaQuantile(below, std::min(a, b), std::max(a, b)); };
      return (limit(1 - tail) - limit(tail)) / 2;
    }
    const double z = -normalQuantile(tail);
    const double spread = study.n * share * (1 - share);
    if (interval == ProportionInterval::odds) return z / std::sqrt(spread);
    return z * std::sqrt(spread + z * z / 4) / (study.n + z * z);
  }

  /// Wald's interval is the textbook's, but far too narrow when few successes or failures are expected.
  [[nodiscard]] double margin(const Study& study) const override {
    const double own = halfWidth(study, study.nuisance, interval_);
    if (interval_ != ProportionInterval::confidence) return own;
    return std::max(own, -normalQuantile(study.alpha / 2) * se(study));
  }

  /// A proportion's interval is widest at a central count, and that of the odds is narrowest there.
  [[nodiscard]] std::optional<double> chance(const Study& study, double margin) const override {
    const auto n = static_cast<Count>(study.n);
    const double lean = interval_ == ProportionInterval::credible ? prior_.beta - prior_.alpha : 0;
    const Count centre = std::clamp(std::round((study.n + lean) / 2), 0.0, study.n);
    const auto isCentral = [&](Count k) {
      return (halfWidth(study, k / study.n, interval_) <= margin * (1 + 1e-12)) == ratioScale;
    };
    double central = 0;
    if (isCentral(centre)) {
      const Count rarer = study.n * std::min(study.nuisance, 1 - study.nuisance);
      const Count first = *firstCount(isCentral, rarer, 0, centre);
      const Count beyond = firstCount(std::not_fn(isCentral), 2 * centre - first, centre, n).value_or(n + 1);
      central = binomialAtMost(beyond - 1, n, study.nuisance) - binomialAtMost(first - 1, n, study.nuisance);
    }
    return ratioScale ? central : 1 - central;
  }

 private:
  ProportionInterval interval_;
  BetaShape prior_;
};

class SdPrecision : public PrecisionModel {
 public:
  explicit SdPrecision(bool pooled)
      : PrecisionModel({.method = "Chi-square interval", .arms = {pooled}, .ratioScale = true}) {}

  static Interval limits(const Study& study) {
    return unitSdLimits(study.n + study.n2 - (study.n2 > 0 ? 2 : 1), study.alpha / 2);
  }

  [[nodiscard]] double se(const Study& study) const override { return 1 / std::sqrt(2 * (study.n + study.n2)); }

  [[nodiscard]] double margin(const Study& study) const override {
    const auto [lower, upper] = limits(study);
    return std::log(std::max(upper, 1 / lower));
  }

  [[nodiscard]] std::optional<double> chance(const Study& /*study*/, double /*margin*/) const override {
    return std::nullopt;
  }
};

Study studyOf(const PrecisionPlan& plan, const PrecisionInput& input) {
  return {.n = static_cast<double>(plan.n), .n2 = static_cast<double>(plan.n2.value_or(0)), .alpha = 1 - input.level};
}

void checkPriorCount(std::string_view field, double value) {
  if (!(value >= 1e-3 && value <= 1e6)) refuse(field, "Must be from 0.001 to 1000000, not ", value, ".");
}

}  // namespace

PrecisionMean precisionMean(const PrecisionMeanInput& input) {
  const MeanDesign design(input);
  return {solvePrecision(MeanPrecision(input, design), input), design.sdInterval()};
}

PrecisionProportion precisionProportion(const PrecisionProportionInput& input) {
  using enum ProportionInterval;
  const double p = checkProbability("p", input.p);
  checkPriorCount("prior.alpha", input.prior.alpha);
  checkPriorCount("prior.beta", input.prior.beta);
  const ProportionPrecision model(input, input.interval.value_or(input.mmoe ? odds : confidence));
  if (input.margin && !model.ratioScale) checkProbability("margin", *input.margin);
  PrecisionProportion result{solvePrecision(model, input)};
  const Study study = studyOf(result, input);
  result.waldHalfWidth = -normalQuantile(study.alpha / 2) * std::sqrt(p * (1 - p) / study.n);
  result.wilsonHalfWidth = model.halfWidth(study, p, confidence);
  result.credibleHalfWidth = model.halfWidth(study, p, credible);
  result.oddsMmoe = std::exp(model.halfWidth(study, p, odds));
  return result;
}

PrecisionSd precisionSd(const PrecisionSdInput& input) {
  if (input.chance) refuse("chance", "An SD's margin depends on the size alone, so it is always achieved.");
  if (input.margin) refuse("margin", "An SD's margin is a factor: give it as mmoe.");
  if (input.n2) refuse("n2", "Give the second group's size as a ratio.");
  PrecisionSd result{solvePrecision(SdPrecision(input.pooled), input)};
  result.limits = SdPrecision::limits(studyOf(result, input));
  return result;
}

}  // namespace credence
