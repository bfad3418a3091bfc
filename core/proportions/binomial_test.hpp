#pragma once

#include "core/proportions/counts.hpp"

namespace credence {

struct BinomialTestInput {
  Count successes = required;
  Count trials = required;
  double p0 = 0.5;
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(BinomialTestInput, (), (successes, trials, p0, alternative, level))

struct BinomialTest : BinomialTestInput {
  std::string method;
  double estimate = 0;
  /// The exact P-value.
  double p = 0;
  double z = 0;
  double pNormal = 0;
  Interval wilson;
  Interval exact;
  /// Not cut at 0 and 1, so that its failure shows.
  Interval wald;
};
BOOST_DESCRIBE_STRUCT(BinomialTest, (BinomialTestInput), (method, estimate, p, z, pNormal, wilson, exact, wald))

BinomialTest binomialTest(const BinomialTestInput& input);

/// The outcomes that the exact P-value sums: up to `lowerEnd`, and from `upperStart`.
/// An empty tail lies just outside the possible outcomes.
struct Tails {
  Count lowerEnd = 0;
  Count upperStart = 0;
};
BOOST_DESCRIBE_STRUCT(Tails, (), (lowerEnd, upperStart))

struct BinomialNull : Tails {
  /// The probabilities of the outcomes that carry nearly all the mass: of each one if `complete`, else of a spread.
  Curve mass;
  bool complete = false;
};
BOOST_DESCRIBE_STRUCT(BinomialNull, (Tails), (mass, complete))

BinomialNull binomialNull(const BinomialTestInput& input);

}  // namespace credence
