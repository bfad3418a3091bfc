#include "core/bayes/prior.hpp"

#include <algorithm>

#include <boost/describe/enum_to_string.hpp>

namespace credence {

void checkPrior(std::string_view field, const Prior& prior, std::initializer_list<PriorFamily> allowed) {
  using enum PriorFamily;
  const auto nameOf = [](PriorFamily family) { return boost::describe::enum_to_string(family, ""); };
  const auto isOneOf = [&](std::initializer_list<PriorFamily> families) {
    return std::ranges::find(families, prior.family) != families.end();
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
}

}  // namespace credence
