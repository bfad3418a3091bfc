#include "core/bayes/bayes_two_sample.hpp"

#include "core/bayes/two_sample_model.hpp"
#include "core/mcmc/chain.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

constexpr Count mostValues = 1'000'000;

struct Groups {
  Group x;
  Group y;
};

Groups groupsOf(const BayesTwoSampleInput& input) {
  const auto checked = [&](std::string_view field, const Numbers& values) {
    if (std::ssize(values) > mostValues)
      refuse(field, "Must have at most ", mostValues, " values, not ", values.size(), ".");
    return groupOf(field, values, input.log);
  };
  return {checked("x", input.x), checked("y", input.y)};
}

/// The SD of both groups' values taken together.
double overallSd(const Groups& groups) {
  const auto& [x, y] = groups;
  const double n = x.n + y.n;
  return std::hypot(x.sd * std::sqrt(x.n - 1), y.sd * std::sqrt(y.n - 1),
                    (x.mean - y.mean) * std::sqrt(x.n * y.n / n)) /
         std::sqrt(n - 1);
}

TwoSamplePriors withDefaults(const TwoSamplePriors& priors, const Groups& groups) {
  using enum PriorFamily;
  if (priors.delta) checkPrior("priors.delta", *priors.delta, {normal, studentT, cauchy, flat});
  if (priors.logScaleRatio) checkPrior("priors.logScaleRatio", *priors.logScaleRatio, {normal, studentT, cauchy});
  if (priors.logScale) checkPrior("priors.logScale", *priors.logScale, {normal, studentT, cauchy});
  if (priors.nu) checkPrior("priors.nu", *priors.nu, {gamma, exponential});
  const double spread = overallSd(groups);
  return {priors.delta.value_or(Prior{.family = normal, .location = 0, .scale = 10 * spread}),
          priors.logScaleRatio.value_or(Prior{.family = normal, .location = 0, .scale = 1.5}),
          priors.logScale.value_or(Prior{.family = studentT, .location = std::log(spread), .scale = 2.5, .df = 3}),
          priors.nu.value_or(Prior{.family = gamma, .shape = 2, .rate = 0.1})};
}

/// With k of n values tied and ν near 1, the likelihood behaves as σ^(n + 1 − 2k) when σ goes to 0.
struct Ties {
  Ties(std::string_view name, const Numbers& values, const Group& group) : field(name), n(group.n) {
    const Numbers ordered = sorted(observed(field, values));
    // Ties that matter are a majority, so they include the middle value.
    value = ordered[ordered.size() / 2];
    count = group.sd == 0 ? n : std::ssize(std::ranges::equal_range(ordered, value));
  }
  [[nodiscard]] Count exponent() const { return n + 1 - 2 * count; }

  std::string_view field;
  Count n;
  double value = 0;
  Count count = 0;
};

void checkTies(const BayesTwoSampleInput& input, const Groups& groups) {
  const Ties x("x", input.x, groups.x);
  const Ties y("y", input.y, groups.y);
  const bool improper = x.exponent() + y.exponent() < 0;
  // A normal prior on the ratio holds one group's scale to the other's, but only against a mild pull.
  const bool held = !input.priors.logScaleRatio || input.priors.logScaleRatio->family == PriorFamily::normal;
  for (const Ties& ties : {x, y}) {
    if (ties.count == ties.n || ties.exponent() < (held && !improper ? -2 : 0)) {
      refuse(ties.field, ties.count, " of these ", ties.n, " values are ", ties.value,
             ". With so many ties the Student-t model's scale collapses to 0. An ordinal (proportional odds) model "
             "fits such data.");
    }
  }
}

Numbers exponentials(Numbers values) {
  for (double& value : values) value = std::exp(value);
  return values;
}

}  // namespace

Plan BayesTwoSampleJob::plan(const Input& input, Count /*attempt*/) {
  const Groups groups = groupsOf(input);
  checkTies(input, groups);
  withDefaults(input.priors, groups);
  return planChains(input);
}

Chain BayesTwoSampleJob::run(const Input& input, Task task) {
  const TwoSampleModel model(sorted(observed("x", input.x, input.log)), sorted(observed("y", input.y, input.log)),
                             withDefaults(input.priors, groupsOf(input)));
  return sampleChain(model, input, task);
}

std::optional<BayesTwoSample> BayesTwoSampleJob::combine(const Input& input, Count attempt,
                                                         const std::vector<Chain>& chains) {
  const Groups groups = groupsOf(input);
  BayesTwoSample result{"Student-t model with unequal scales, sampled by NUTS", input.level, groups.x, groups.y,
                        withDefaults(input.priors, groups)};
  const Summariser summarise(input.chains, chainSettings(input, attempt).draws, input.level);
  const auto report = [&](TwoSampleModel::Quantity quantity, Numbers& draws, bool hasMoments) {
    draws = joinChains(chains, quantity);
    return summarise(draws, hasMoments);
  };
  // A location's posterior has tails like those of a t with n − 1 degrees of freedom, unless a normal prior thins them.
  const auto isNormal = [](const std::optional<Prior>& prior) { return prior->family == PriorFamily::normal; };
  const bool thinTails = std::min(groups.x.n, groups.y.n) >= 4;
  TwoSampleDraws& draws = result.draws;
  result.delta = report(TwoSampleModel::delta, draws.delta, thinTails || isNormal(result.priors.delta));
  result.scaleRatio = report(TwoSampleModel::scaleRatio, draws.scaleRatio, isNormal(result.priors.logScaleRatio));
  result.nu = report(TwoSampleModel::nu, draws.nu, true);
  result.muX = report(TwoSampleModel::muX, draws.muX, thinTails);
  result.muY = report(TwoSampleModel::muY, draws.muY, thinTails);
  result.scaleX = report(TwoSampleModel::scaleX, draws.scaleX, false);
  result.scaleY = report(TwoSampleModel::scaleY, draws.scaleY, false);

  const auto sampling = judgeRun(
      "x", input, attempt, chains,
      {&result.delta, &result.scaleRatio, &result.nu, &result.muX, &result.muY, &result.scaleX, &result.scaleY});
  if (!sampling) return std::nullopt;
  result.sampling = *sampling;

  if (input.log) result.ratio = summarise(draws.ratio.emplace(exponentials(draws.delta)), false);
  const auto size = static_cast<double>(draws.delta.size());
  const auto above = static_cast<double>(std::ranges::count_if(draws.delta, [](double draw) { return draw > 0; }));
  result.probabilityAbove = above / size;
  result.probabilityBelow = (size - above) / size;
  return result;
}

}  // namespace credence
