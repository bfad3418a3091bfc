#pragma once

#include "core/ordinal/column.hpp"
#include "core/ordinal/hodges_lehmann.hpp"
#include "core/ordinal/rank_statistics.hpp"

namespace credence {

struct SignedRankInput {
  Numbers x;
  /// Left out for one sample.
  std::optional<Numbers> y;
  double mu = 0;
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(SignedRankInput, (), (x, y, mu, alternative, level))

/// Two lists on one ordered scale. `levels` orders labels, lowest first.
struct OrderedSamples {
  Column x;
  Column y;
  std::optional<Labels> levels;
};
BOOST_DESCRIBE_STRUCT(OrderedSamples, (), (x, y, levels))

struct RankDifferenceInput : OrderedSamples {
  Alternative alternative = Alternative::twoSided;
};
BOOST_DESCRIBE_STRUCT(RankDifferenceInput, (OrderedSamples), (alternative))

struct RankSumInput : RankDifferenceInput {
  double mu = 0;
  double level = 0.95;
  /// A bound on each value's rounding error, for C++ callers whose values are sums or differences. Closer ones tie.
  double noise = 0;
};
BOOST_DESCRIBE_STRUCT(RankSumInput, (RankDifferenceInput), (mu, level))

struct PairedRankTest : SignedRanks {
  std::string method;
  /// Complete pairs, of which `zeros` do not differ and so leave the test.
  Count n = 0;
  Count zeros = 0;
  /// Pairs that lack a member.
  Count missing = 0;
  /// The Hodges-Lehmann estimate of x − y. A difference of ranks has none.
  std::optional<Shift> shift;
};
BOOST_DESCRIBE_STRUCT(PairedRankTest, (SignedRanks), (method, n, zeros, missing, shift))

struct RankSum : RankStatistic {
  std::string method;
  Count nX = 0;
  Count nY = 0;
  Count missing = 0;
  /// The share of all (x, y) in which x is the higher, ties counting half.
  double concordance = 0;
  /// The Hodges-Lehmann estimate of x − y. Labels have none.
  std::optional<Shift> shift;
};
BOOST_DESCRIBE_STRUCT(RankSum, (RankStatistic), (method, nX, nY, missing, concordance, shift))

PairedRankTest signedRank(const SignedRankInput& input);

/// The signed-rank test of the differences in rank among all 2n values (Kornbrot 1990).
PairedRankTest rankDifference(const RankDifferenceInput& input);

RankSum rankSum(const RankSumInput& input);

}  // namespace credence
