#pragma once

#include "core/api/input.hpp"

namespace credence {

/// Each list has one entry for each endpoint, in the planned order. Give `p`, `posterior` or both.
struct EndpointsInput {
  std::optional<Numbers> p;
  /// The α that each endpoint was allotted.
  std::optional<Numbers> split;
  /// The posterior probability that each target is hit.
  std::optional<Numbers> posterior;
};
BOOST_DESCRIBE_STRUCT(EndpointsInput, (), (p, split, posterior))

struct Endpoints {
  /// Adjusted P-values, each to be read against the α of the whole family.
  std::optional<Numbers> holm;
  std::optional<Numbers> bonferroni;
  /// An endpoint is tested only if all before it were rejected.
  std::optional<Numbers> fixedSequence;
  std::optional<Numbers> split;
  /// The sum of the split.
  std::optional<double> alpha;
  /// This holds however the endpoints are related.
  std::optional<double> expectedHits;
  /// The probability of at least 1, 2 and so on hits: if the targets are independent, and the least and the most that
  /// any dependence allows.
  std::optional<Numbers> atLeast;
  std::optional<Numbers> atLeastLower;
  std::optional<Numbers> atLeastUpper;
};
BOOST_DESCRIBE_STRUCT(Endpoints, (),
                      (holm, bonferroni, fixedSequence, split, alpha, expectedHits, atLeast, atLeastLower,
                       atLeastUpper))

Endpoints endpoints(const EndpointsInput& input);

}  // namespace credence
