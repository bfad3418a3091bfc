#pragma once

#include "core/crossover/exact_tests.hpp"
#include "core/crossover/model_tests.hpp"
#include "core/crossover/trial.hpp"

namespace credence {

/// Give `ab` and `ba`, or the subjects' rows as in `TrialData`, with outcomes of 0 and 1.
struct BinaryCrossoverInput : WaldOptions {
  /// The numbers of subjects whose outcomes in periods 1 and 2 were (0, 0), (0, 1), (1, 0) and (1, 1).
  std::optional<std::vector<Count>> ab;
  std::optional<std::vector<Count>> ba;
  std::optional<Column> sequence;
  std::optional<Numbers> period1;
  std::optional<Numbers> period2;
  std::optional<Labels> sequences;
};
BOOST_DESCRIBE_STRUCT(BinaryCrossoverInput, (WaldOptions), (ab, ba, sequence, period1, period2, sequences))

struct CrossoverTransition : TransitionTests {
  ModelTerm intercept;
  ModelTerm treatment;
  ModelTerm afterSuccess;
  ModelTerm afterFailure;
};
BOOST_DESCRIBE_STRUCT(CrossoverTransition, (TransitionTests), (intercept, treatment, afterSuccess, afterFailure))

/// A against B, period 1 against period 2, and sequence AB against BA.
struct CrossoverModel {
  ModelTerm treatment;
  ModelTerm period;
  /// Conditioning removes it.
  std::optional<ModelTerm> sequence;
  /// Of the random intercept, where it is finite.
  std::optional<double> subjectSd;
};
BOOST_DESCRIBE_STRUCT(CrossoverModel, (), (treatment, period, sequence, subjectSd))

struct BinarySequence {
  Numbers counts;
  Count n = 0;
  /// The share of successes in each period.
  Numbers shares;
};
BOOST_DESCRIBE_STRUCT(BinarySequence, (), (counts, n, shares))

struct BinaryCrossover : WaldOptions {
  /// Its odds ratio is conditional on the last response.
  CrossoverTransition transition;
  /// Within-subject.
  CrossoverModel conditional;
  CrossoverModel glmm;
  /// Population-averaged.
  CrossoverModel gee;
  CrossoverTest mainlandGart;
  CrossoverTest prescott;
  BinarySequence ab;
  BinarySequence ba;
  /// The subjects analysed, and the places, from 0, of those left out.
  Count n = 0;
  Numbers dropped;
};
BOOST_DESCRIBE_STRUCT(BinaryCrossover, (WaldOptions),
                      (transition, conditional, glmm, gee, mainlandGart, prescott, ab, ba, n, dropped))

/// Every method for a binary AB/BA trial, from the subjects who have both periods.
BinaryCrossover binaryCrossover(const BinaryCrossoverInput& input);

}  // namespace credence
