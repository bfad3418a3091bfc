#include "core/planning/power_proportions.hpp"

#include "core/planning/exact_power.hpp"
#include "core/planning/power_solver.hpp"

namespace credence {
namespace {

constexpr Count mostExactTrials = 1'000'000;
constexpr Count mostExactInGroup = 50'000;
constexpr Count mostExactPairs = 100'000;

double variance(double p) { return p * (1 - p); }

/// A test of counts, which is exact if its traits say that it is discrete.
class CountModel : public PowerModel {
 public:
  using PowerModel::PowerModel;

  [[nodiscard]] Power power(const Study& study) const override {
    if (!discrete) return PowerModel::power(study);
    const ExactPower exact = enumerate(study);
    return {exact.power, exact.tooth};
  }

  [[nodiscard]] CriticalEffects critical(const Study& study) const override {
    if (!discrete) return PowerModel::critical(study);
    const ExactPower exact = enumerate(study);
    CriticalEffects effects;
    if (exact.lowerEnd) effects.lower = observed(study, *exact.lowerEnd, exact.total);
    if (exact.upperStart) effects.upper = observed(study, *exact.upperStart, exact.total);
    return effects;
  }

  [[nodiscard]] virtual ExactPower enumerate(const Study& study) const = 0;
  /// The effect that is seen when `count` of the `total` fall on the first side.
  [[nodiscard]] virtual double observed(const Study& study, double count, double total) const = 0;
};

class BinomialModel : public CountModel {
 public:
  using CountModel::CountModel;

  [[nodiscard]] StandardErrors errors(const Study& study) const override {
    return {std::sqrt(variance(null) / study.n), std::sqrt(variance(study.effect) / study.n)};
  }
  [[nodiscard]] ExactPower enumerate(const Study& study) const override {
    return binomialPower(study.n, null, study.effect, {study.alpha, alternative, study.rough});
  }
  [[nodiscard]] double observed(const Study& /*study*/, double count, double total) const override {
    return count / total;
  }
  [[nodiscard]] Interval possibleEffects(double /*nuisance*/) const override { return {0, 1}; }
};

double firstProportion(const Study& study) { return std::clamp(study.nuisance + study.effect, 0.0, 1.0); }

class TwoProportionsModel : public CountModel {
 public:
  using CountModel::CountModel;

  [[nodiscard]] StandardErrors errors(const Study& study) const override {
    const double p1 = firstProportion(study);
    const double pooled = std::lerp(p1, study.nuisance, study.n2 / (study.n + study.n2));
    return {std::sqrt(variance(pooled) * (1 / study.n + 1 / study.n2)),
            std::sqrt(variance(p1) / study.n + variance(study.nuisance) / study.n2)};
  }
  [[nodiscard]] ExactPower enumerate(const Study& study) const override {
    return fisherPower(study.n, firstProportion(study), study.n2, study.nuisance,
                       {study.alpha, alternative, study.rough});
  }
  [[nodiscard]] double observed(const Study& study, double count, double total) const override {
    return count / study.n - (total - count) / study.n2;
  }
  [[nodiscard]] Interval possibleEffects(double p2) const override { return {-p2, 1 - p2}; }
  [[nodiscard]] Nuisances nuisances(const Study& study) const override {
    const double p2 = study.nuisance;
    const double room = std::min(p2, 1 - p2);
    const double furthest = std::max(3 * room, std::abs(study.effect));
    return {{p2 - room / 4, p2, p2 + room / 4},
            {std::max({p2 - furthest, -study.effect, 0.0}), std::min({p2 + furthest, 1 - study.effect, 1.0})}};
  }
};

class McNemarModel : public CountModel {
 public:
  using CountModel::CountModel;

  [[nodiscard]] StandardErrors errors(const Study& study) const override {
    return {std::sqrt(study.nuisance / study.n), std::sqrt((study.nuisance - study.effect * study.effect) / study.n)};
  }
  [[nodiscard]] ExactPower enumerate(const Study& study) const override {
    return mcNemarPower(study.n, (study.nuisance + study.effect) / 2, (study.nuisance - study.effect) / 2,
                        {study.alpha, alternative, study.rough});
  }
  [[nodiscard]] double observed(const Study& study, double count, double total) const override {
    return (2 * count - total) / study.n;
  }
  [[nodiscard]] Interval possibleEffects(double discordant) const override { return {-discordant, discordant}; }
  [[nodiscard]] Nuisances nuisances(const Study& study) const override {
    const double share = study.nuisance;
    Nuisances others{{0.8 * share, share}, {std::max(share / 2, std::abs(study.effect)), std::min(2 * share, 1.0)}};
    if (share < 1) others.values.push_back(std::min(1.25 * share, 1.0));
    return others;
  }
};

TestTraits countTraits(const PowerInput& input, bool exact, std::string_view exactMethod, Arms exactArms,
                       std::string_view effectField) {
  TestTraits traits{exact ? exactMethod : "Normal approximation", exactArms, input.alternative, effectField};
  if (!exact) traits.arms.most = largestPlannedN;
  traits.discrete = exact;
  return traits;
}

/// A true proportion may be 0 or 1. It is not used if it is to be found.
std::optional<double> givenP1(const PowerInput& input, std::optional<double> p1) {
  if (!p1 || input.solveFor == SolveFor::delta) return std::nullopt;
  return *p1 == 0 || *p1 == 1 ? *p1 : checkProbability("p1", *p1);
}

}  // namespace

PowerProportion powerBinomial(const PowerBinomialInput& input) {
  TestTraits traits = countTraits(input, input.exact, "Exact binomial test", {false, 1, mostExactTrials}, "p1");
  traits.null = checkProbability("p0", input.p0);
  const BinomialModel model(traits);
  auto [plan, study] = solvePlan(model, input, givenP1(input, input.p1), 0);
  const ExactPower exact = input.exact ? model.enumerate(study) : ExactPower{};
  return {std::move(plan), study.effect, exact.lowerEnd, exact.upperStart};
}

PowerProportion powerTwoProportions(const PowerTwoProportionsInput& input) {
  TestTraits traits = countTraits(input, input.exact, "Fisher's exact test", {true, 1, mostExactInGroup}, "p1");
  traits.fieldOffset = checkProbability("p2", input.p2);
  const auto p1 = givenP1(input, input.p1);
  const auto difference = p1.transform([&](double p) { return p - input.p2; });
  auto [plan, study] = solvePlan(TwoProportionsModel(traits), input, difference, input.p2);
  return {std::move(plan), p1.value_or(firstProportion(study))};
}

PowerPlan powerMcNemar(const PowerMcNemarInput& input) {
  const double discordant = input.discordant == 1 ? 1 : checkProbability("discordant", input.discordant);
  if (input.solveFor != SolveFor::delta && !(std::abs(input.delta.value_or(0)) <= discordant)) {
    refuse("delta", "Only discordant pairs make a difference, so its size is at most ", discordant, ", not ",
           *input.delta, ".");
  }
  const McNemarModel model(countTraits(input, input.exact, "Exact McNemar test", {false, 1, mostExactPairs}, "delta"));
  return solvePlan(model, input, input.delta, discordant).plan;
}

}  // namespace credence
