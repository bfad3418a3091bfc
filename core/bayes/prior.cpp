#include "core/bayes/prior.hpp"

#include <algorithm>

#include <boost/describe/enum_to_string.hpp>

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

using enum PriorFamily;

bool hasRate(const Prior& prior) { return prior.family == gamma || prior.family == exponential; }

/// A proper prior as a standard distribution, shifted and stretched.
struct Standardised {
  explicit Standardised(const Prior& prior)
      : family(prior.family),
        location(prior.location.value_or(0)),
        scale(prior.scale ? *prior.scale : 1 / *prior.rate),
        form(prior.df.value_or(prior.shape.value_or(1))),
        isGamma(hasRate(prior)) {}

  [[nodiscard]] double above(double value) const {
    const double z = (value - location) / scale;
    if (isGamma) return z > 0 ? gammaAbove(z, form) : 1;
    return z == -infinity ? 1 : family == normal ? normalAbove(z) : tAbove(z, form);
  }

  [[nodiscard]] double density(double value) const {
    const double z = (value - location) / scale;
    if (isGamma) return z > 0 ? gammaDensity(z, form) / scale : 0;
    return (family == normal ? normalDensity(z) : tDensity(z, form)) / scale;
  }

  PriorFamily family;
  double location;
  double scale;
  /// The degrees of freedom or the shape.
  double form;
  bool isGamma;
};

/// The scale at which a prior that is cut off at `least` has the stated chance.
double scaleOfStatement(std::string_view field, const Prior& statement, Standardised prior, double least) {
  const std::string chanceField = text(field, ".chance");
  const std::string limitField = text(field, statement.aboveRatio ? ".aboveRatio" : ".above");
  const double chance = checkProbability(chanceField, given(chanceField, statement.chance));
  if (statement.above && statement.aboveRatio) refuse(limitField, "Give a value or a ratio, not both.");
  const double limit = statement.aboveRatio ? std::log(checkPositive(limitField, *statement.aboveRatio))
                                            : checkFinite(limitField, given(limitField, statement.above));
  const double floor = std::max(least, prior.location);
  if ((prior.isGamma || least > -infinity) && limit <= floor) {
    refuse(limitField, "Must be above ", floor, ", not ", limit, ".");
  }
  if (limit == prior.location) refuse(limitField, "Must differ from the prior's centre.");

  const bool upper = limit > prior.location;
  const auto surplus = [&](double logScale) {
    prior.scale = std::exp(logScale);
    const double kept = prior.above(least);
    return (upper ? 1 : -1) * ((kept > 0 ? prior.above(limit) / kept : 0) - chance);
  };
  const double guess = std::log(std::abs(limit - prior.location));
  const auto logScale = findCrossing(surplus, {guess, 1, guess - 30, guess + 30});
  if (!logScale) {
    refuse(chanceField, "Must be ", upper ? "below" : "above", " 0.5 for a value ", upper ? "above" : "below",
           " the prior's centre, and within this family's reach; not ", chance, ".");
  }
  return std::exp(*logScale);
}

}  // namespace

void checkPrior(std::string_view field, const Prior& prior, std::initializer_list<PriorFamily> allowed) {
  const auto nameOf = [](PriorFamily family) { return boost::describe::enum_to_string(family, ""); };
  const auto isOneOf = [&](std::initializer_list<PriorFamily> families) {
    return std::ranges::contains(families, prior.family);
  };
  if (!isOneOf(allowed)) {
    std::string names;
    for (const PriorFamily family : allowed) names += text(names.empty() ? "" : ", ", nameOf(family));
    refuse(text(field, ".family"), "Must be one of ", names, "; not ", nameOf(prior.family), ".");
  }

  const auto checkParameter = [&](const char* name, std::optional<double> value, bool needed, auto check) {
    const std::string path = text(field, ".", name);
    if (needed) check(path, given(path, value));
    if (!needed && value) refuse(path, "The ", nameOf(prior.family), " prior has no ", name, ".");
  };
  checkParameter("location", prior.location, isOneOf({normal, studentT, cauchy}), checkFinite);
  checkParameter("scale", prior.scale, isOneOf({normal, studentT, cauchy}), checkPositive);
  checkParameter("df", prior.df, isOneOf({studentT}), checkPositive);
  checkParameter("shape", prior.shape, isOneOf({gamma}), checkPositive);
  checkParameter("rate", prior.rate, isOneOf({gamma, exponential}), checkPositive);
  if (prior.chance || prior.above || prior.aboveRatio || prior.sds) refuse(field, "Give this prior by its parameters.");
}

Prior resolvePrior(std::string_view field, Prior prior, std::initializer_list<PriorFamily> allowed,
                   PriorContext context) {
  const Prior stated = prior;
  const bool hasStatement = stated.chance || stated.above || stated.aboveRatio;
  prior.chance = prior.above = prior.aboveRatio = prior.sds = std::nullopt;
  if (hasStatement || stated.sds) {
    std::optional<double>& width = hasRate(prior) ? prior.rate : prior.scale;
    if (width || (hasStatement && stated.sds)) refuse(field, "Give the prior's width in one way only.");
    width = 1;
    checkPrior(field, prior, allowed);
    const std::string sdsField = text(field, ".sds");
    if (stated.sds && !context.dataSd) refuse(sdsField, "This quantity is not in the units of the data.");
    const double scale = stated.sds ? checkPositive(sdsField, *stated.sds) * *context.dataSd
                                    : scaleOfStatement(field, stated, Standardised(prior), context.least);
    width = hasRate(prior) ? 1 / scale : scale;
  }
  checkPrior(field, prior, allowed);
  return prior;
}

double tailPower(const Prior& prior) {
  if (prior.family == flat) return 0;
  return prior.family == studentT || prior.family == cauchy ? prior.df.value_or(1) + 1 : infinity;
}

Curve priorCurve(const PriorCurveInput& input) {
  checkPrior("prior", input.prior, {normal, studentT, cauchy, gamma, exponential});
  const Standardised prior(input.prior);
  const double least = input.least.value_or(-infinity);
  const double kept = prior.above(least);
  return sampleCurve(checkFinite("from", input.from), checkFinite("to", input.to), 160, [&](double place) {
    const double value = input.ratio ? std::log(place) : place;
    if (!(value >= least && value > -infinity && kept > 0)) return 0.0;
    return prior.density(value) / kept / (input.ratio ? place : 1);
  });
}

}  // namespace credence
