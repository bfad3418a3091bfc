#include "core/ordinal/subject_effect.hpp"

#include <algorithm>
#include <numbers>

#include "core/numerics/lanes.hpp"

namespace credence {
namespace {

/// The spacing is 1 / √(1 + crowding × τ²) SDs, which keeps the relative error below 1e-4.
constexpr double crowding = 0.8;
/// Tails are cut where the integrand has fallen by this many natural logarithms.
constexpr double fall = 15;

}  // namespace

void SubjectEffect::prepare(double sd, double furthest) {
  sd_ = sd;
  spacing_ = 1 / std::sqrt(1 + crowding * sd * sd);
  step_ = spacing_ * sd;
  // Two extreme values draw the integrand's peak out towards them, but never beyond 2τ SDs.
  const double peak = 2 * sd * sd <= furthest ? 2 * sd : std::min(furthest / sd, 30.0);
  middle_ = static_cast<int>(std::lround((std::sqrt(2 * fall) + peak) / spacing_));
  last_ = 2 * middle_;
  for (Numbers* list : {&weights_, &weightsAbove_, &scores_}) list->resize(last_ + 2);
  for (Numbers* list : {&rising_, &falling_}) list->resize(2 * last_ + 2);

  double weight = spacing_ * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  double ratio = std::exp(-spacing_ * spacing_ / 2);
  const double decay = ratio * ratio;
  for (int j = 0; j <= middle_; ++j, weight *= ratio, ratio *= decay) {
    weights_[middle_ - j] = weights_[middle_ + j] = weight;
    scores_[middle_ - j] = -(scores_[middle_ + j] = j * spacing_);
  }
  weights_.back() = weightsAbove_.back() = 0;
  for (int j = last_; j >= 0; --j) weightsAbove_[j] = weightsAbove_[j + 1] + weights_[j];

  const double growth = std::exp(step_);
  const double shrinkage = 1 / growth;
  double up = 1;
  double down = 1;
  for (int j = 0; j <= last_; ++j) {
    rising_[last_ + j] = falling_[last_ - j] = up;
    rising_[last_ - j] = falling_[last_ + j] = down;
    if (up > 1e150) continue;
    up *= growth;
    down *= shrinkage;
  }
  rising_.back() = falling_.back() = 1;
}

int SubjectEffect::nodeAt(double u) const {
  const double place = u / step_ + middle_ + 0.5;
  return place > 0 ? static_cast<int>(std::min<double>(place, last_)) : 0;
}

SubjectEffect::PairIntegral SubjectEffect::ofPair(const Edges& edges) const {
  int from = 0;
  int to = last_;
  int anchor = middle_;
  if (step_ * middle_ > fall) {
    double least = infinity;
    double most = -infinity;
    std::array<double, 2> closed{};
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (std::isinf(edges[i])) continue;
      least = std::min(least, edges[i]);
      most = std::max(most, edges[i]);
      closed[i % 2] += 1;
    }
    // Past all the edges, each closed side makes the integrand fall at a rate of 1, less what the normal gains.
    const double rateBelow = closed[0] - std::max(least, 0.0) / (sd_ * sd_);
    const double rateAbove = closed[1] + std::min(most, 0.0) / (sd_ * sd_);
    if (rateBelow > 0) from = nodeAt(least - fall / rateBelow);
    if (rateAbove > 0) to = nodeAt(most + fall / rateAbove);
    anchor = nodeAt((least + most) / 2);
  }
  const double origin = (anchor - middle_) * step_;
  const Edges odds{std::exp(edges[0] - origin), std::exp(origin - edges[1]), std::exp(edges[2] - origin),
                   std::exp(origin - edges[3])};

  Lanes total{};
  Lanes bySd{};
  std::array<Lanes, 4> shares{};
  for (int j = from; j <= to; j += 2) {
    const Lanes up = loadLanes(&rising_[last_ + j - anchor]);
    const Lanes down = loadLanes(&falling_[last_ + j - anchor]);
    const Lanes lowX = 1 + odds[0] * down;
    const Lanes highX = 1 + odds[1] * up;
    const Lanes lowY = 1 + odds[2] * down;
    const Lanes highY = 1 + odds[3] * up;
    // One division serves all four logistic curves.
    const Lanes height = 1 / (lowX * highX * (lowY * highY));
    const Lanes term = loadLanes(&weights_[j]) * height;
    const Lanes overX = term * (height * (lowY * highY));
    const Lanes overY = term * (height * (lowX * highX));
    total += term;
    shares[0] += overX * highX;
    shares[1] += overX * lowX;
    shares[2] += overY * highY;
    shares[3] += overY * lowY;
    // The nodes move with τ, and so do their weights.
    const Lanes z = loadLanes(&scores_[j]);
    bySd += z * (overX * (lowX - highX) + overY * (lowY - highY)) + crowding * sd_ * (z * z - 1) * term;
  }
  const double value = sumOf(total);
  const double unit = 1 / value;
  return {value,
          {sumOf(shares[0]) * unit - 1, 1 - sumOf(shares[1]) * unit, sumOf(shares[2]) * unit - 1,
           1 - sumOf(shares[3]) * unit},
          sumOf(bySd) * unit * spacing_ * spacing_};
}

double SubjectEffect::chanceAbove(double edge) const {
  const int anchor = nodeAt(edge);
  const int to = nodeAt(edge + fall);
  const double odds = std::exp(edge - (anchor - middle_) * step_);
  Lanes total{};
  int j = nodeAt(edge - fall);
  for (; j <= to; j += 2) total += loadLanes(&weights_[j]) / (1 + odds * loadLanes(&falling_[last_ + j - anchor]));
  return (sumOf(total) + weightsAbove_[std::min(j, last_ + 1)]) / weightsAbove_[0];
}

}  // namespace credence
