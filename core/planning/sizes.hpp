#pragma once
// What every plan shares: the sizes of its arms, and the subjects to recruit for them.

#include "core/numerics/inference.hpp"

namespace credence {

inline constexpr Count largestPlannedN = 1'000'000'000;

struct SizeInput {
  /// Subjects, pairs, or subjects in the first arm: those who complete the study.
  std::optional<Count> n;
  /// The second arm's size: fixed, or as a multiple of n.
  std::optional<Count> n2;
  double ratio = 1;
  /// The share of recruits who will give no result.
  double dropout = 0;
  /// Of the interval whose margin of error is reported.
  double level = 0.95;
  /// Adds curves and a table of other assumptions to the result.
  bool sensitivity = false;
};
BOOST_DESCRIBE_STRUCT(SizeInput, (), (n, n2, ratio, dropout, level, sensitivity))

struct Sizes {
  Count n = 0;
  std::optional<Count> n2;
  Count total = 0;
};
BOOST_DESCRIBE_STRUCT(Sizes, (), (n, n2, total))

struct PlannedSize : Sizes {
  std::string method;
  /// Present if there is dropout.
  std::optional<Sizes> recruits;
  /// The textbook's n, from the normal distribution and unrounded.
  std::optional<double> nNormal;
};
BOOST_DESCRIBE_STRUCT(PlannedSize, (Sizes), (method, recruits, nNormal))

/// One cell of a sensitivity table. It is empty where its assumptions are impossible.
struct Scenario {
  /// With the plan's own size.
  std::optional<double> power;
  /// The size that meets the plan's target, and its textbook approximation.
  std::optional<Count> n;
  std::optional<double> nNormal;
};
BOOST_DESCRIBE_STRUCT(Scenario, (), (power, n, nNormal))

/// A study whose sizes may be fractional, as they are while solving. One arm has an n2 of 0.
struct Study {
  double n = 0;
  double n2 = 0;
  /// On the scale of the analysis, so a ratio is its logarithm.
  double effect = 0;
  /// What sets the noise: an SD, the control group's proportion, or the share of discordant pairs.
  double nuisance = 0;
  double alpha = 0;
  /// Three decimals will do, as for a curve.
  bool rough = false;
};

void checkDropout(double dropout);

/// Absent if there is no dropout.
std::optional<Sizes> recruitsFor(const Study& study, double dropout);

/// Other values of the nuisance to try: a few for a table, and a span for a curve. None if a design has no nuisance.
struct Nuisances {
  Numbers values;
  Interval span;
};

/// How many arms a design has, and the limits of each one's size.
struct Arms {
  bool two = false;
  Count least = 2;
  Count most = largestPlannedN;
};

/// How subjects are shared between the arms.
class Allocation {
 public:
  /// Checks the input.
  Allocation(const SizeInput& input, Arms arms);

  /// The range of n that keeps both arms within their limits.
  [[nodiscard]] Count least() const { return least_; }
  [[nodiscard]] Count most() const { return most_; }
  [[nodiscard]] bool fixesSecondArm() const { return input_.n2.has_value(); }
  [[nodiscard]] Count givenN() const;

  [[nodiscard]] Study whole(Study study, Count n) const;
  [[nodiscard]] Study fractional(Study study, double n) const;

  /// A guess at n, brought within the range.
  [[nodiscard]] Count within(double n) const;
  [[nodiscard]] PlannedSize planned(const Study& study, std::string_view method) const;

  /// Refuses a target that no size meets, at `field` unless a fixed second arm is to blame.
  [[noreturn]] void refuseUnreachable(std::string_view field, std::string_view remedy) const;

 private:
  SizeInput input_;
  bool twoArms_;
  Count least_;
  Count most_;
};

}  // namespace credence
