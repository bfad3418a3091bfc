#pragma once
// Standard errors and Wald tests of a fitted ordinal model.

#include "core/ordinal/study.hpp"

namespace credence {

/// A log odds ratio. All but the estimate are absent where the subjects cannot support a sandwich.
struct OrdinalEffect : Derived {
  std::optional<double> se;
  std::optional<double> z;
  std::optional<double> p;
  /// How many equally informative subjects it rests on. Absent for independent rows.
  std::optional<double> effectiveSubjects;
};
BOOST_DESCRIBE_STRUCT(OrdinalEffect, (Derived), (se, z, p, effectiveSubjects))

BOOST_DEFINE_ENUM_CLASS(TermPart, overall, nonlinear, interaction)

/// That several coefficients are all 0. A predictor's tests include its interactions, as in rms's anova.
struct TermTest {
  std::string name;
  TermPart part = TermPart::overall;
  Count df = 0;
  std::optional<double> chiSquare;
  std::optional<double> p;
};
BOOST_DESCRIBE_STRUCT(TermTest, (), (name, part, df, chiSquare, p))

class Wald {
 public:
  Wald(const OrdinalStudy& study, const OrdinalFit& fit, double level);

  /// Σ weight × slope, over `unit`.
  [[nodiscard]] OrdinalEffect effectOf(const Numbers& weights, double unit = 1) const;
  /// In the predictors' own units.
  [[nodiscard]] const Named<OrdinalEffect>& coefficients() const { return coefficients_; }
  [[nodiscard]] std::vector<TermTest> termTests() const;

 private:
  [[nodiscard]] double effectiveSubjects(const Numbers& weights) const;
  [[nodiscard]] TermTest testOf(std::string name, TermPart part, std::uint64_t involves) const;

  const OrdinalStudy& study_;
  const OrdinalFit& fit_;
  double critical_;
  Numbers covariance_;
  Numbers inverseCrossProducts_;
  Named<OrdinalEffect> coefficients_;
};

}  // namespace credence
