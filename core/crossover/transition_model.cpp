#include "core/crossover/transition_model.hpp"

#include "core/crossover/patterns.hpp"
#include "core/crossover/predictors.hpp"
#include "core/crossover/trial.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/ranks.hpp"

namespace credence {
namespace {

constexpr Count mostOrder = 12;
constexpr Count mostTerms = 100;
constexpr Count mostCells = 30'000'000;

/// The rows that have a subject and a period, in order of subject and then period.
struct Timeline {
  std::vector<std::uint32_t> rows;
  /// Subject × number of periods + period, each counted from 0.
  std::vector<Count> places;
  Numbers periods;
};

Timeline timelineOf(const TransitionInput& input) {
  const Numbers subjects = scoresOf("subject", input.subject.values, {});
  const Numbers periods = scoresOf("period", input.period, {});
  checkSameLength("subject", subjects, "y", input.y);
  checkSameLength("period", periods, "y", input.y);
  std::vector<std::uint32_t> rows;
  Numbers who;
  Numbers when;
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    if (std::isnan(subjects[row] + periods[row])) continue;
    rows.push_back(row);
    who.push_back(subjects[row]);
    when.push_back(periods[row]);
  }
  if (rows.empty()) refuse("subject", "No row has both a subject and a period.");
  const Levels bySubject = levelsOf(who);
  const Levels byPeriod = levelsOf(when);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    who[i] = static_cast<double>(bySubject.of[i]) * byPeriod.values.size() + byPeriod.of[i];
  }
  Timeline timeline{.periods = byPeriod.values};
  for (const auto& [place, i] : sortedWithPlaces(who)) {
    if (!timeline.places.empty() && timeline.places.back() == place) {
      const std::uint32_t row = std::max(rows[i], timeline.rows.back());
      refuse(text("period[", row, "]"), "This subject has period ", periods[row], " twice.");
    }
    timeline.rows.push_back(rows[i]);
    timeline.places.push_back(static_cast<Count>(place));
  }
  return timeline;
}

/// Writes the history terms of the timeline's `i`th row, at the end of `row`. False if an earlier response is unknown.
bool writeHistory(const TransitionInput& input, const Timeline& timeline, Count i, Numbers& row) {
  const bool withFailures = input.firstPeriods == FirstPeriods::include;
  const Count period = timeline.places[i] % std::ssize(timeline.periods);
  auto term = row.end() - input.order * (withFailures ? 2 : 1);
  for (Count lag = 1; lag <= input.order; ++lag) {
    const bool exists = lag <= period;
    const bool recorded = exists && lag <= i && timeline.places[i - lag] == timeline.places[i] - lag;
    const double earlier = recorded ? input.y[timeline.rows[i - lag]] : missing;
    if (std::isnan(earlier) && (exists || !withFailures)) return false;
    *term++ = earlier == 1 ? 1 : 0;
    if (withFailures) *term++ = earlier == 0 ? 1 : 0;
  }
  return true;
}

/// The timeline's places of the responses that can be fitted. It lists the rest in `result`.
std::vector<Count> usableRows(const TransitionInput& input, const Timeline& timeline, TransitionModel& result) {
  std::vector<const Numbers*> needed{&input.y, &input.period, &input.subject.values};
  if (input.treatment) needed.push_back(&input.treatment->values);
  for (const auto& [name, column] : input.covariates) needed.push_back(&column.values);
  const auto complete = [&](std::size_t row) {
    return std::ranges::none_of(needed, [&](const Numbers* values) { return std::isnan((*values)[row]); });
  };
  for (std::size_t row = 0; row < input.y.size(); ++row) {
    if (!complete(row)) result.dropped.push_back(row);
  }

  std::vector<Count> usable;
  Numbers history(2 * input.order);
  Count lastSubject = -1;
  for (Count i = 0; i < std::ssize(timeline.rows); ++i) {
    if (!complete(timeline.rows[i])) continue;
    if (!writeHistory(input, timeline, i, history)) {
      result.withoutHistory.push_back(timeline.rows[i]);
      continue;
    }
    usable.push_back(i);
    const Count subject = timeline.places[i] / std::ssize(timeline.periods);
    result.subjects += std::exchange(lastSubject, subject) != subject;
    result.successes += input.y[timeline.rows[i]] == 1;
  }
  if (usable.empty()) refuse("y", "No response has all its predictors and earlier responses.");
  result.withoutHistory = sorted(std::move(result.withoutHistory));
  result.n = std::ssize(usable);
  return usable;
}

void checkShape(const TransitionInput& input) {
  checkProbability("level", input.level);
  checkCount("order", input.order, 0, mostOrder);
  checkBinary("y", input.y);
  if (input.reference && !input.treatment) refuse("reference", "Needs a treatment.");
  if (input.treatment) checkSameLength("treatment", input.treatment->values, "y", input.y);
  if (std::ssize(input.covariates) > mostTerms) {
    refuse("covariates", "Must be at most ", mostTerms, ", not ", input.covariates.size(), ".");
  }
  for (const auto& [name, column] : input.covariates) {
    checkSameLength(text("covariates.", name), column.values, "y", input.y);
  }
}

/// Undoes the shifting and scaling of the predictors.
void restoreUnits(BinaryRegression& fit, const std::vector<Predictor>& predictors) {
  const std::size_t size = fit.coefficients.size();
  Numbers weights(size);
  weights[0] = 1;
  Coefficient& intercept = fit.coefficients[0];
  for (std::size_t j = 1; j <= predictors.size(); ++j) {
    const Predictor& predictor = predictors[j - 1];
    Coefficient& coefficient = fit.coefficients[j];
    if (predictor.origin != 0) {
      weights[j] = -predictor.origin / predictor.unit;
      intercept.estimate += weights[j] * coefficient.estimate;
      if (!coefficient.isFinite() && fit.converged) intercept.status = FitStatus::undetermined;
    }
    coefficient.estimate /= predictor.unit;
    coefficient.se /= predictor.unit;
  }
  double variance = 0;
  for (std::size_t i = 0; i < size * size; ++i) variance += weights[i / size] * fit.covariance[i] * weights[i % size];
  intercept.se = std::sqrt(variance);
}

}  // namespace

TransitionModel transitionModel(const TransitionInput& input) {
  checkShape(input);
  const Timeline timeline = timelineOf(input);
  TransitionModel result{{}, input};
  result.periods = std::ssize(timeline.periods);
  if (input.order >= result.periods) {
    refuse("order", "Must be below the number of periods, ", result.periods, ", not ", input.order, ".");
  }
  const std::vector<Count> usable = usableRows(input, timeline, result);
  std::vector<std::uint32_t> rows;
  rows.reserve(usable.size());
  for (const Count i : usable) rows.push_back(timeline.rows[i]);

  const std::vector<Predictor> predictors = predictorsOf(input, rows, timeline.periods);
  const TransitionLayout layout{
      static_cast<std::size_t>(std::ranges::count(predictors, TermKind::treatment, &Predictor::kind)),
      static_cast<std::size_t>(input.order), input.firstPeriods == FirstPeriods::include};
  if (layout.treatments != 1 && input.alternative != Alternative::twoSided) {
    refuse("alternative", "A one-sided test needs exactly two treatments.");
  }
  std::vector<TermLabel> labels(1);
  for (const Predictor& predictor : predictors) labels.push_back(predictor);
  for (Count lag = 1; lag <= input.order; ++lag) {
    labels.push_back({TermKind::afterSuccess, toText(lag)});
    if (layout.withFailures) labels.push_back({TermKind::afterFailure, toText(lag)});
  }
  const Count allowed = std::min(mostTerms, mostCells / result.n);
  if (std::ssize(labels) > allowed) {
    refuse("covariates", "A model of ", result.n, " responses may have ", allowed, " terms, not ", labels.size(), ".");
  }

  Patterns patterns(labels.size(), usable.size());
  Numbers row(labels.size(), 1);
  for (std::size_t i = 0; i < usable.size(); ++i) {
    for (std::size_t j = 0; j < predictors.size(); ++j) row[j + 1] = predictors[j].at(rows[i]);
    writeHistory(input, timeline, usable[i], row);
    patterns.add(row, input.y[rows[i]] == 1);
  }
  result.patterns = static_cast<Count>(patterns.size());

  const BinaryDesign design = patterns.design(input.link);
  BinaryRegression fit = fitBinaryRegression(design);
  static_cast<TransitionTests&>(result) = testTransition(design, fit, layout, input.alternative);
  restoreUnits(fit, predictors);
  for (std::size_t j = 0; j < labels.size(); ++j) {
    const Alternative alternative = labels[j].kind == TermKind::treatment ? input.alternative : Alternative::twoSided;
    result.terms.push_back({labels[j], waldTest(fit.coefficients[j], input.level, alternative, input.link)});
  }
  return result;
}

}  // namespace credence
