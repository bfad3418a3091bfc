#include "core/planning/power_ordinal.hpp"

#include "core/planning/power_solver.hpp"

namespace credence {
namespace {

constexpr Count mostCategories = 200;

Numbers normalised(Numbers shares) {
  if (std::ssize(shares) > mostCategories) refuse("probabilities", "Give at most ", mostCategories, " categories.");
  double sum = 0;
  double largest = 0;
  bool counts = true;
  for (const double share : shares) {
    if (!(share >= 0)) refuse("probabilities", "Each must be 0 or more, not ", share, ".");
    sum += checkFinite("probabilities", share);
    largest = std::max(largest, share);
    counts = counts && share == std::floor(share);
  }
  if (largest >= sum * (1 - 1e-9)) refuse("probabilities", "At least two categories must be possible.");
  // Rounded shares may miss their total a little; more than that is a slip.
  if (!counts && std::abs(sum - 1) > 0.0201 && std::abs(sum - 100) > 2.01) {
    refuse("probabilities", "Must be counts, or add up to 1 or to 100, not to ", sum, ".");
  }
  for (double& share : shares) share /= sum;
  return shares;
}

/// The distribution whose odds of exceeding each category are `oddsRatio` times these.
Numbers shiftedBy(Numbers shares, double oddsRatio) {
  double atMost = 0;
  double before = 0;
  for (double& share : shares) {
    atMost = &share == &shares.back() ? 1 : std::min(1.0, atMost + share);
    const double shifted = atMost / (atMost + oddsRatio * (1 - atMost));
    share = shifted - before;
    before = shifted;
  }
  return shares;
}

class OrdinalModel : public PowerModel {
 public:
  explicit OrdinalModel(const PowerOrdinalInput& input)
      : PowerModel({.method = "Whitehead's approximation",
                    .arms = {.two = true},
                    .alternative = input.alternative,
                    .effectField = "oddsRatio",
                    .ratioScale = true}),
        shares_(normalised(input.probabilities)),
        averaged_(input.averaged) {}

  [[nodiscard]] const Numbers& shares() const { return shares_; }

  [[nodiscard]] double efficiency(const Study& study) const {
    const Numbers first = averaged_ ? shares_ : shiftedBy(shares_, std::exp(study.effect));
    double kept = 1;
    for (std::size_t i = 0; i < first.size(); ++i) {
      const double both = std::lerp(first[i], shares_[i], study.n2 / (study.n + study.n2));
      kept -= both * both * both;
    }
    return std::max(kept, 1e-15);
  }

  [[nodiscard]] StandardErrors errors(const Study& study) const override {
    const double se = std::sqrt(3 * (1 / study.n + 1 / study.n2) / efficiency(study));
    return {se, se};
  }

  /// Whitehead's variance has a factor of (N / (N + 1))², which his formula for N leaves out.
  [[nodiscard]] Power power(const Study& study) const override {
    const double se = errors(study).underNull * (1 + 1 / (study.n + study.n2));
    return {normalPower(study, {se, se})};
  }

 private:
  Numbers shares_;
  bool averaged_;
};

}  // namespace

PowerOrdinal powerOrdinal(const PowerOrdinalInput& input) {
  const OrdinalModel model(input);
  std::optional<double> effect;
  if (input.oddsRatio && input.solveFor != SolveFor::delta) {
    effect = std::log(checkPositive("oddsRatio", *input.oddsRatio));
  }
  auto [plan, study] = solvePlan(model, input, effect, 0);
  PowerOrdinal result{std::move(plan), model.shares(), std::nullopt, model.efficiency(study)};
  if (!input.averaged) result.shifted = shiftedBy(model.shares(), result.effect);
  return result;
}

}  // namespace credence
