#include "core/ordinal/random_intercept.hpp"

#include "core/mcmc/chain.hpp"
#include "core/numerics/order.hpp"
#include "core/ordinal/log_sum.hpp"

namespace credence {
namespace {

/// Averaged over subjects, the logistic curve is flatter by about √(1 + flattening × τ²).
constexpr double flattening = 0.33;
constexpr double largestTau = 2000;

}  // namespace

RandomInterceptModel::RandomInterceptModel(const PairedLevels& data, const Measures& measures,
                                           const Prior& logOddsRatio, const Prior& subjectSd)
    : data_(data),
      measures_(measures),
      betaPrior_(logOddsRatio),
      tauPrior_(subjectSd),
      levels_(data.outcome.values.size()),
      concentration_(concentrationFor(levels_)) {
  for (Numbers* list : {&weights_, &below_, &above_, &cuts_, &byCut_}) list->resize(levels_ + 1);
  cuts_.front() = -infinity;
  cuts_.back() = infinity;

  Numbers keys;
  keys.reserve(data.pairs.size());
  for (const auto [x, y] : data.pairs) keys.push_back((x + 1.0) * (levels_ + 1) + y + 1);
  double previous = -1;
  for (const double key : sorted(std::move(keys))) {
    if (std::exchange(previous, key) != key) {
      const std::size_t x = static_cast<std::size_t>(key) / (levels_ + 1);
      const std::size_t y = static_cast<std::size_t>(key) % (levels_ + 1);
      cells_.push_back({{x == 0 ? 0 : x - 1, x == 0 ? levels_ : x, y == 0 ? 0 : y - 1, y == 0 ? levels_ : y}});
    }
    cells_.back().count += 1;
  }
}

std::optional<RandomInterceptModel::Parameters> RandomInterceptModel::unpack(const Vector& position) const {
  const double tau = std::abs(position[1]);
  const double stretch = std::sqrt(1 + flattening * tau * tau);
  const double beta = stretch * position[0];
  for (std::size_t k = 0; k < levels_; ++k) below_[k + 1] = below_[k] + (weights_[k] = std::exp(position[k + 2]));
  for (std::size_t k = levels_ - 1; k > 0; --k) {
    above_[k] = above_[k + 1] + weights_[k];
    cuts_[k] = stretch * std::log(below_[k] / above_[k]);
  }
  const double furthest = std::abs(beta) / 2 + std::max(-cuts_[1], cuts_[levels_ - 1]);
  if (!(tau < largestTau && std::isfinite(furthest + cuts_[levels_ - 1]))) return std::nullopt;
  effect_.prepare(tau, furthest);
  return Parameters{stretch, beta, tau};
}

double RandomInterceptModel::logDensity(const Vector& position, Vector& gradient) const {
  const auto parameters = unpack(position);
  if (!parameters) return -infinity;
  const auto [stretch, beta, tau] = *parameters;
  auto [value, byBeta] = betaPrior_(beta);
  auto [tauDensity, byTau] = tauPrior_(tau);
  LogSum logs;

  // A level's probability is (1 − e^−gap) times two logistic curves, both in the likelihood and in the Dirichlet
  // prior. The prior's curves combine with its Jacobian.
  LogSum curves;
  LogSum gaps;
  std::ranges::fill(byCut_, 0);
  for (std::size_t k = 1; k < levels_; ++k) {
    const double odds = std::exp(-std::abs(cuts_[k]));
    curves.add(1, 1 + odds);
    value -= concentration_ * std::abs(cuts_[k]);
    byCut_[k] -= concentration_ * std::copysign((1 - odds) / (1 + odds), cuts_[k]);
    if (k + 1 == levels_) break;
    const double share = -std::expm1(cuts_[k] - cuts_[k + 1]);
    const double count = data_.outcome.counts[k];
    gaps.add(1, share);
    if (count > 1) logs.add(count - 1, share);
    const double pull = (count - 1 + concentration_) * (1 - share) / share;
    byCut_[k] -= pull;
    byCut_[k + 1] += pull;
  }

  for (const auto& [edges, count] : cells_) {
    const auto [chance, byEdge, bySd] = effect_.ofPair({cuts_[edges[0]] - beta / 2, cuts_[edges[1]] - beta / 2,
                                                        cuts_[edges[2]] + beta / 2, cuts_[edges[3]] + beta / 2});
    logs.add(count, chance);
    for (std::size_t i = 0; i < edges.size(); ++i) byCut_[edges[i]] += count * byEdge[i];
    byBeta += count * (byEdge[2] + byEdge[3] - byEdge[0] - byEdge[1]) / 2;
    byTau += count * bySd;
  }

  // The change of variables. The weights' total is free, so it gets a gamma density that leaves them independent.
  const double total = below_[levels_];
  const double power = static_cast<double>(levels_ + data_.outcome.of.size()) - 2;
  double byStretch = byBeta * position[0] + levels_ / stretch;
  double byWeight = power / total - 1;
  for (std::size_t k = 1; k < levels_; ++k) {
    logs.add(1, 1 / (below_[k] * above_[k]));
    byStretch += byCut_[k] * cuts_[k] / stretch;
    // From here on, how the slope along a weight changes from level k − 1 to level k.
    const double byBelow = (stretch * byCut_[k] - 1) / below_[k];
    byWeight += byBelow;
    byCut_[k] = -byBelow - (stretch * byCut_[k] + 1) / above_[k];
  }
  for (std::size_t k = 0; k < levels_; byWeight += byCut_[++k]) {
    value += position[k + 2];
    gradient[k + 2] = 1 + weights_[k] * byWeight;
  }
  gradient[0] = stretch * byBeta;
  gradient[1] = (position[1] < 0 ? -byTau : byTau) + byStretch * flattening * position[1] / stretch;
  return value + tauDensity + logs.total() + concentration_ * (gaps.total() - 2 * curves.total()) +
         levels_ * std::log(stretch) + power * std::log(total) - total;
}

Guess<RandomInterceptModel::Vector> RandomInterceptModel::guess() const {
  // Ranks, as shares about 0, give the shift and the correlation roughly.
  const Numbers midranks = midranksOf(data_.outcome);
  const auto rows = static_cast<double>(data_.outcome.of.size());
  double pairs = 1;
  double shifts = 0;
  double squares = 1.0 / 6;
  for (const auto [x, y] : data_.pairs) {
    if (x < 0 || y < 0) continue;
    const double shift = (midranks[x] - midranks[y]) / rows;
    pairs += 1;
    shifts += shift;
    squares += shift * shift;
  }
  const double shift = shifts / pairs;
  const double unshared = std::clamp(6 * (squares / pairs - shift * shift), 1e-4, 0.9);
  const double tau = std::sqrt((1 / unshared - 1) / flattening);

  Guess<Vector> guess{Vector(levels_ + 2), Vector(levels_ + 2)};
  guess.centre[0] = 6 * shift;
  guess.spread[0] = std::sqrt(6 * unshared / pairs);
  guess.centre[1] = tau;
  guess.spread[1] = (2 + tau / 2) / std::sqrt(pairs + 3);
  for (std::size_t k = 0; k < levels_; ++k) {
    guess.centre[k + 2] = std::log(data_.outcome.counts[k]);
    guess.spread[k + 2] = 1 / std::sqrt(data_.outcome.counts[k] + 0.5);
  }
  return guess;
}

Numbers RandomInterceptModel::quantities(const Vector& position) const {
  const auto [stretch, beta, tau] = unpack(position).value_or(Parameters{});
  Numbers values{beta, tau};
  values.reserve(2 + 2 * measures_.list().size());
  Numbers& exceedance = byCut_;
  exceedance[0] = 1;
  for (const double shift : {beta / 2, -beta / 2}) {
    for (std::size_t k = 1; k < levels_; ++k) {
      exceedance[k] = std::min(exceedance[k - 1], effect_.chanceAbove(cuts_[k] - shift));
    }
    measures_.append(data_.outcome.values, std::span(exceedance).first(levels_), values);
  }
  return values;
}

Chain RandomInterceptModel::sample(const SamplingOptions& options, Task task) const {
  return sampleChain(*this, options, task);
}

}  // namespace credence
