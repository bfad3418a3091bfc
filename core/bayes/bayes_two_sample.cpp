#include "core/bayes/bayes_two_sample.hpp"

#include "core/bayes/two_sample_model.hpp"

namespace credence {
namespace {

using enum PriorFamily;

/// The SD of both groups' values taken together.
double overallSd(const Group& x, const Group& y) {
  const double n = x.n + y.n;
  return std::hypot(x.sd * std::sqrt(x.n - 1), y.sd * std::sqrt(y.n - 1),
                    (x.mean - y.mean) * std::sqrt(x.n / n * y.n)) /
         std::sqrt(n - 1);
}

struct Problem {
  explicit Problem(const BayesTwoSampleInput& input)
      : x(modelledSample("x", input.x, input.log)),
        y(modelledSample("y", input.y, input.log)),
        family(familyFor(input.family, !x.ordered.empty() && !y.ordered.empty())) {
    checkSpread(input.equalScales);
    resolvePriors(input.priors, input.equalScales);
    if (family == DataFamily::studentT) checkTies();
  }

  void checkSpread(bool equalScales) const {
    if (x.group.sd == 0 && y.group.sd == 0) refuse(x.field, "Neither group varies, so no scale can be estimated.");
    for (const ModelledSample* sample : {&x, &y}) {
      if (sample->group.sd > 0 || equalScales) continue;
      refuse(sample->field,
             "This group does not vary, so its own scale collapses to 0. Assume equal scales, or use an ordinal "
             "(proportional odds) model.");
    }
  }

  void resolvePriors(const TwoSamplePriors& chosen, bool equalScales) {
    const double spread = overallSd(x.group, y.group);
    const auto resolve = [](const char* field, const std::optional<Prior>& prior, Prior weak, PriorContext context) {
      return prior ? resolvePrior(field, *prior, {normal, studentT, cauchy, flat}, context) : weak;
    };
    priors.delta = resolve("priors.delta", chosen.delta, {normal, 0, 10 * spread}, {.dataSd = spread});
    if (!equalScales) {
      priors.logScaleRatio = resolve("priors.logScaleRatio", chosen.logScaleRatio, {normal, 0, 1.5}, {});
    } else if (chosen.logScaleRatio) {
      refuse("priors.logScaleRatio", "With equal scales there is no ratio of them.");
    }
    priors.logScale = resolve("priors.logScale", chosen.logScale, {studentT, std::log(spread), 2.5, 3}, {});
    priors.nu = resolveNuPrior(chosen.nu, family);
  }

  void checkTies() const {
    const ModelledSample& worse = x.powerNearZero() <= y.powerNearZero() ? x : y;
    // On the log of a scale, a power of 0 is still proper unless the prior is flat too.
    const auto least = [](const Prior& prior) { return prior.family == flat ? 1 : 0; };
    if (x.powerNearZero() + y.powerNearZero() < least(*priors.logScale)) worse.refuseTies();
    if (!priors.logScaleRatio) return;
    // A normal prior on the ratio holds one group's scale to the other's, but only against a mild pull.
    if (worse.powerNearZero() < (priors.logScaleRatio->family == normal ? -2 : least(*priors.logScaleRatio))) {
      worse.refuseTies();
    }
  }

  ModelledSample x;
  ModelledSample y;
  DataFamily family;
  TwoSamplePriors priors;
};

}  // namespace

Plan BayesTwoSampleJob::plan(const Input& input, Count /*attempt*/) {
  const Problem checked(input);
  return planChains(input);
}

Chain BayesTwoSampleJob::run(const Input& input, Task task) {
  const Problem problem(input);
  return sampleTwoSamples({problem.x, problem.family}, {problem.y, problem.family}, problem.priors, input, task);
}

std::optional<BayesTwoSample> BayesTwoSampleJob::combine(const Input& input, Count attempt,
                                                         const std::vector<Chain>& chains) {
  const Problem problem(input);
  const TwoSamplePriors& priors = problem.priors;
  BayesTwoSample fit;
  fit.method = text(priors.nu ? "Student-t" : "Normal", " model with ", input.equalScales ? "equal" : "unequal",
                    " scales, sampled by NUTS");
  fit.family = problem.family;
  fit.level = input.level;
  fit.x = problem.x.group;
  fit.y = problem.y.group;
  fit.priors = priors;

  const Summariser summarise(input.chains, chainSettings(input, attempt).draws, input.level);
  const auto report = [&](TwoSampleModel::Quantity quantity, Numbers& draws, bool hasMoments) {
    draws = joinChains(chains, quantity);
    return summarise(draws, hasMoments);
  };
  // A location or scale has tails like those of a t on the scale's degrees of freedom, unless a normal prior thins
  // them.
  const bool thinTails = (input.equalScales ? fit.x.n + fit.y.n - 2 : std::min(fit.x.n, fit.y.n) - 1) > 2;
  TwoSampleDraws& draws = fit.draws;
  fit.delta = report(TwoSampleModel::delta, draws.delta, thinTails || priors.delta->family == normal);
  fit.muX = report(TwoSampleModel::muX, draws.muX, thinTails);
  fit.muY = report(TwoSampleModel::muY, draws.muY, thinTails);
  fit.scaleX = report(TwoSampleModel::scaleX, draws.scaleX, thinTails);
  fit.scaleY = report(TwoSampleModel::scaleY, draws.scaleY, thinTails);
  if (priors.logScaleRatio) {
    const bool hasMoments = priors.logScaleRatio->family == normal;
    fit.scaleRatio = report(TwoSampleModel::scaleRatio, draws.scaleRatio.emplace(), hasMoments);
  }
  if (priors.nu) fit.nu = report(TwoSampleModel::nu, draws.nu.emplace(), true);

  const auto ifAny = [&](const std::optional<Posterior>& posterior) { return posterior ? &*posterior : &fit.delta; };
  const auto sampling =
      judgeRun(problem.x.field, input, attempt, chains,
               {&fit.delta, &fit.muX, &fit.muY, &fit.scaleX, &fit.scaleY, ifAny(fit.scaleRatio), ifAny(fit.nu)});
  if (!sampling) return std::nullopt;
  fit.sampling = *sampling;
  draws.ratio = fit.derive(summarise, draws.delta, draws.nu, input.log);
  fit.boxX = problem.x.box();
  fit.boxY = problem.y.box();
  return fit;
}

}  // namespace credence
