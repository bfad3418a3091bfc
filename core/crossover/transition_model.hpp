#pragma once

#include "core/crossover/model_tests.hpp"
#include "core/ordinal/column.hpp"

namespace credence {

/// The first periods have no full history. `include` keeps them, with history terms of 0 where there was no earlier
/// period. `condition` uses them as history only, and then an earlier failure is the baseline.
BOOST_DEFINE_ENUM_CLASS(FirstPeriods, include, condition)

/// One entry for each subject and period, in any order.
struct TransitionInput : WaldOptions {
  Column subject;
  /// The periods are the distinct values here, in increasing order.
  Numbers period;
  /// 0 or 1.
  Numbers y;
  std::optional<Column> treatment;
  /// The treatment that the others are compared with: by default the last label in order, or the lowest number.
  std::optional<std::string> reference;
  /// Numbers enter as they are, and labels are compared with the first in order.
  std::vector<std::pair<std::string, Column>> covariates;
  /// How many earlier responses the model uses.
  Count order = 1;
  BinaryLink link = BinaryLink::logit;
  FirstPeriods firstPeriods = FirstPeriods::include;
  /// Gives its own level to each period that the history terms do not already set apart.
  bool periodEffects = false;
};
BOOST_DESCRIBE_STRUCT(TransitionInput, (WaldOptions),
                      (subject, period, y, treatment, reference, covariates, order, link, firstPeriods, periodEffects))

BOOST_DEFINE_ENUM_CLASS(TermKind, intercept, treatment, covariate, period, afterSuccess, afterFailure)

struct TermLabel {
  TermKind kind = TermKind::intercept;
  /// A covariate's name, or the lag of a history term.
  std::string name;
  /// What is compared with what. Empty for a number.
  std::string level;
  std::string reference;
};
BOOST_DESCRIBE_STRUCT(TermLabel, (), (kind, name, level, reference))

struct TransitionCoefficient : TermLabel, ModelTerm {};
BOOST_DESCRIBE_STRUCT(TransitionCoefficient, (TermLabel, ModelTerm), ())

struct TransitionModel : TransitionTests, WaldOptions {
  std::vector<TransitionCoefficient> terms;
  /// The responses fitted, their successes, and their distinct patterns of predictors.
  Count n = 0;
  Count successes = 0;
  Count patterns = 0;
  Count subjects = 0;
  Count periods = 0;
  /// The places, from 0, of the rows with a missing value, and of complete ones that lack an earlier response.
  Numbers dropped;
  Numbers withoutHistory;
};
BOOST_DESCRIBE_STRUCT(TransitionModel, (TransitionTests, WaldOptions),
                      (terms, n, successes, patterns, subjects, periods, dropped, withoutHistory))

/// Regresses each binary response on its treatment, its covariates and the subject's earlier responses.
TransitionModel transitionModel(const TransitionInput& input);

}  // namespace credence
