// A row at level k has the probability A·(1 − B)·(1 − e^−gap), where A = P(Y ≥ k), B = P(Y > k) and the gap is between
// the intercepts k and k + 1. So the intercepts' information is tridiagonal, and the slopes add a border to it.
#include "core/ordinal/fit.hpp"

#include <algorithm>
#include <array>

#include "core/api/deadline.hpp"
#include "core/numerics/exponentiate.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/newton.hpp"
#include "core/ordinal/log_sum.hpp"

namespace credence {
namespace {

/// Adds Σ weight × column × column to a symmetric matrix, in blocks of rows that stay in the processor's cache.
void addCrossProducts(Numbers& matrix, std::size_t width, auto weightAt, auto columnAt) {
  std::array<double, 1024> block;
  const std::size_t rows = width > 0 ? columnAt(0).size() : 0;
  for (std::size_t from = 0; from < rows; from += block.size()) {
    const auto weighted = std::span(block).first(std::min(block.size(), rows - from));
    for (std::size_t j = 0; j < width; ++j) {
      const auto column = columnAt(j).subspan(from);
      for (std::size_t i = 0; i < weighted.size(); ++i) weighted[i] = weightAt(from + i) * column[i];
      for (std::size_t other = 0; other <= j; ++other) {
        matrix[other * width + j] = matrix[j * width + other] += dotProduct(weighted, columnAt(other).subspan(from));
      }
    }
  }
}

/// Newton's method. Lists over intercepts also hold the fixed ones, +∞ at 0 and −∞ at `levels`, to spare branches.
class Fitter {
 public:
  explicit Fitter(const OrdinalCells& cells);
  OrdinalFit fit();

 private:
  using List = std::span<double>;

  double evaluate();
  double solve();
  bool advance(double& logLikelihood);
  [[nodiscard]] bool stepSeparates(double reach) const;
  void eliminate(List right) const;
  void substitute(List right) const;
  [[nodiscard]] std::vector<Numbers> influence();
  List border(std::size_t column) { return borders_.subspan(column * (levels_ + 1), levels_ + 1); }

  const OrdinalCells& cells_;
  std::size_t levels_;
  std::size_t size_;
  std::size_t width_;
  /// One allocation holds every list, since a simulation fits thousands of small studies.
  Numbers store_;
  // For each intercept. `link` is the information that joins it to the next, and `pull` that gap's score for one row.
  List counts_, intercepts_, interceptScore_, interceptStep_, own_, link_, pull_, inversePivot_, borders_, spare_;
  // For each cell: x·slopes and its step, 1 − A, B, and the information that A and B carry.
  List predictor_, predictorStep_, under_, over_, lowInformation_, highInformation_, weighted_;
  List slopes_, slopeScore_, slopeStep_;
  Numbers covariance_;
};

Fitter::Fitter(const OrdinalCells& cells)
    : cells_(cells),
      levels_(cells.levels),
      size_(cells.level.size()),
      width_(cells.columns.size()),
      store_((9 + width_) * (levels_ + 1) + 7 * size_ + 3 * width_) {
  List free = store_;
  const auto share = [&](std::initializer_list<List*> lists, std::size_t length) {
    for (List* list : lists) *list = std::exchange(free, free.subspan(length)).first(length);
  };
  share({&counts_, &intercepts_, &interceptScore_, &interceptStep_, &own_, &link_, &pull_, &inversePivot_, &spare_},
        levels_ + 1);
  share({&borders_}, width_ * (levels_ + 1));
  share({&predictor_, &predictorStep_, &under_, &over_, &lowInformation_, &highInformation_, &weighted_}, size_);
  share({&slopes_, &slopeScore_, &slopeStep_}, width_);

  for (std::size_t i = 0; i < size_; ++i) counts_[cells.level[i]] += cells.weight[i];
  const double total = sumOf(counts_);
  double below = 0;
  for (std::size_t k = 0; k <= levels_; below += counts_[k++]) intercepts_[k] = std::log((total - below) / below);
}

/// The log-likelihood, with the intercepts' scores and information. −∞ if the intercepts are out of order.
double Fitter::evaluate() {
  LogSum logs;
  for (std::size_t k = 1; k + 1 < levels_; ++k) {
    const double gap = intercepts_[k] - intercepts_[k + 1];
    if (!(gap > 0)) return -infinity;
    pull_[k] = 1 / std::expm1(gap);
    link_[k] = counts_[k] * pull_[k] * (1 + pull_[k]);
    logs.add(counts_[k], 1 + pull_[k]);
  }
  for (std::size_t k = 1; k < levels_; ++k) {
    interceptScore_[k] = counts_[k] * pull_[k] - counts_[k - 1] * pull_[k - 1];
    own_[k] = 0;
  }
  // Odds of at most 1 cannot overflow, and keep the digits of both tails. They wait in the lists that they will fill.
  for (std::size_t i = 0; i < size_; ++i) {
    under_[i] = std::min(std::abs(intercepts_[cells_.level[i]] + predictor_[i]), 700.0);
    over_[i] = std::min(std::abs(intercepts_[cells_.level[i] + 1] + predictor_[i]), 700.0);
  }
  exponentiate(under_, -1);
  exponentiate(over_, -1);
  double linear = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const std::size_t k = cells_.level[i];
    const double weight = cells_.weight[i];
    const double low = intercepts_[k] + predictor_[i];
    const double high = intercepts_[k + 1] + predictor_[i];
    const double lowOdds = under_[i];
    const double highOdds = over_[i];
    const double lowShare = 1 / (1 + lowOdds);
    const double highShare = 1 / (1 + highOdds);
    logs.add(weight, (1 + lowOdds) * (1 + highOdds));
    linear += weight * (std::min(low, 0.0) - std::max(high, 0.0));
    under_[i] = low > 0 ? lowOdds * lowShare : lowShare;
    over_[i] = high < 0 ? highOdds * highShare : highShare;
    lowInformation_[i] = weight * lowOdds * lowShare * lowShare;
    highInformation_[i] = weight * highOdds * highShare * highShare;
    interceptScore_[k] += weight * under_[i];
    interceptScore_[k + 1] -= weight * over_[i];
    own_[k] += lowInformation_[i];
    own_[k + 1] += highInformation_[i];
  }
  return linear - logs.total();
}

/// The first and second halves of a tridiagonal solve.
void Fitter::eliminate(List right) const {
  right[0] = right[levels_] = 0;
  for (std::size_t k = 2; k < levels_; ++k) right[k] += link_[k - 1] * inversePivot_[k - 1] * right[k - 1];
}

void Fitter::substitute(List right) const {
  for (std::size_t k = levels_ - 1; k > 0; --k) {
    right[k] = right[k] * inversePivot_[k] + link_[k] * inversePivot_[k] * right[k + 1];
  }
}

/// Finds Newton's step and returns its squared length in standard errors: NaN if the information is singular.
double Fitter::solve() {
  // The links dwarf the rest when levels are many. This form of the pivots never subtracts them.
  double carried = 0;
  for (std::size_t k = 1; k < levels_; ++k) {
    const double rest = own_[k] + carried;
    inversePivot_[k] = 1 / (rest + link_[k]);
    carried = rest * link_[k] * inversePivot_[k];
  }
  eliminate(interceptScore_);

  // The slopes' score and information, less what the intercepts account for.
  Numbers information(width_ * width_);
  for (std::size_t j = 0; j < width_; ++j) {
    const Numbers& x = cells_.columns[j];
    const List edge = border(j);
    std::ranges::fill(edge, 0);
    double score = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      edge[cells_.level[i]] += lowInformation_[i] * x[i];
      edge[cells_.level[i] + 1] += highInformation_[i] * x[i];
      score += cells_.weight[i] * (under_[i] - over_[i]) * x[i];
    }
    eliminate(edge);
    for (std::size_t k = 0; k <= levels_; ++k) spare_[k] = edge[k] * inversePivot_[k];
    slopeScore_[j] = score - dotProduct(spare_, interceptScore_);
  }
  const auto ofCell = [&](std::size_t i) { return lowInformation_[i] + highInformation_[i]; };
  addCrossProducts(information, width_, ofCell, [&](std::size_t j) { return std::span(cells_.columns[j]); });
  addCrossProducts(
      information, width_, [&](std::size_t k) { return -inversePivot_[k]; }, [&](std::size_t j) { return border(j); });
  InverseInformation inverse = invertInformation(std::move(information), width_);
  if (!inverse.positive || std::cmp_less(inverse.rank, width_)) return missing;
  covariance_ = std::move(inverse.covariance);

  for (std::size_t k = 0; k <= levels_; ++k) spare_[k] = interceptScore_[k] * inversePivot_[k];
  std::ranges::copy(interceptScore_, interceptStep_.begin());
  std::ranges::fill(predictorStep_, 0);
  for (std::size_t j = 0; j < width_; ++j) {
    const double step = slopeStep_[j] = dotProduct(slopeScore_, List(covariance_).subspan(j * width_));
    const List edge = border(j);
    for (std::size_t k = 1; k < levels_; ++k) interceptStep_[k] -= step * edge[k];
    for (std::size_t i = 0; i < size_; ++i) predictorStep_[i] += step * cells_.columns[j][i];
  }
  substitute(interceptStep_);
  return dotProduct(spare_, interceptScore_) + dotProduct(slopeStep_, slopeScore_);
}

/// Takes the step, halved until the likelihood does not fall.
bool Fitter::advance(double& logLikelihood) {
  const auto move = [](List at, List step, double share) {
    for (std::size_t i = 0; i < at.size(); ++i) at[i] += share * step[i];
  };
  for (int halvings = 0; halvings < 40; ++halvings) {
    const double share = halvings == 0 ? 1 : -std::ldexp(1.0, -halvings);
    move(intercepts_, interceptStep_, share);
    move(predictor_, predictorStep_, share);
    move(slopes_, slopeStep_, share);
    if (const double reached = evaluate(); reached >= logLikelihood - 1e-11 * (1 - logLikelihood)) {
      logLikelihood = reached;
      return true;
    }
  }
  return false;
}

/// Whether the step puts the rows in the order of their levels, so that following it for ever lowers no probability.
bool Fitter::stepSeparates(double reach) const {
  std::ranges::fill(spare_, -infinity);
  for (std::size_t i = 0; i < size_; ++i) {
    double& highestBelow = spare_[cells_.level[i] + 1];
    highestBelow = std::max(highestBelow, predictorStep_[i]);
  }
  for (std::size_t i = 0; i < size_; ++i) {
    if (predictorStep_[i] < spare_[cells_.level[i]] - 1e-9 * reach) return false;
  }
  return true;
}

std::vector<Numbers> Fitter::influence() {
  std::vector<Numbers> pulls(width_, Numbers(size_));
  for (std::size_t j = 0; j < width_; ++j) {
    // How far each intercept falls when this slope rises.
    const List fall = border(j);
    substitute(fall);
    for (std::size_t i = 0; i < size_; ++i) {
      const std::size_t k = cells_.level[i];
      const double x = cells_.columns[j][i];
      weighted_[i] = under_[i] * (x - fall[k]) - over_[i] * (x - fall[k + 1]) - pull_[k] * (fall[k] - fall[k + 1]);
    }
    for (std::size_t other = 0; other < width_; ++other) {
      const double factor = covariance_[other * width_ + j];
      for (std::size_t i = 0; i < size_; ++i) pulls[other][i] += factor * weighted_[i];
    }
  }
  return pulls;
}

OrdinalFit Fitter::fit() {
  constexpr int mostSteps = 200;
  OrdinalFit fit{.status = OrdinalStatus::separated};
  fit.logLikelihood = fit.nullLogLikelihood = evaluate();
  double previous = infinity;
  for (int count = 0; count < mostSteps; ++count) {
    checkDeadline();
    const double decrement = solve();
    if (std::isnan(decrement)) {
      if (count == 0) fit.status = OrdinalStatus::collinear;
      break;
    }
    if (decrement < 1e-6) {
      // The likelihood has levelled off: at its maximum if the steps have shrunk too, else on the way to infinity.
      const auto [least, most] = std::ranges::minmax(predictorStep_);
      if (most - least > 0.1 && stepSeparates(most - least)) break;
      if (most - least < 1e-3 && (decrement < 1e-16 * size_ || decrement > previous / 2)) {
        fit.status = OrdinalStatus::converged;
        for (std::size_t j = 0; j < width_; ++j) slopes_[j] += slopeStep_[j];
        for (std::size_t k = 1; k < levels_; ++k) intercepts_[k] += interceptStep_[k];
        fit.influence = influence();
        fit.covariance = std::move(covariance_);
        break;
      }
    }
    previous = decrement;
    if (!advance(fit.logLikelihood)) break;
  }
  fit.intercepts.assign(intercepts_.begin() + 1, intercepts_.end() - 1);
  fit.slopes.assign(slopes_.begin(), slopes_.end());
  if (fit.status == OrdinalStatus::separated) fit.escape.assign(slopeStep_.begin(), slopeStep_.end());
  return fit;
}

}  // namespace

OrdinalFit fitOrdinal(const OrdinalCells& cells) { return Fitter(cells).fit(); }

Numbers sandwichOf(const OrdinalFit& fit, const Places& cellOf, const Places& clusterOf, std::size_t clusters) {
  const std::size_t width = fit.slopes.size();
  Numbers sums(width * clusters);
  Numbers covariance(width * width);
  const auto sumsOf = [&](std::size_t j) { return std::span(sums).subspan(j * clusters, clusters); };
  for (std::size_t j = 0; j < width; ++j) {
    for (std::size_t i = 0; i < cellOf.size(); ++i) sumsOf(j)[clusterOf[i]] += fit.influence[j][cellOf[i]];
    for (std::size_t other = 0; other <= j; ++other) {
      covariance[j * width + other] = covariance[other * width + j] = dotProduct(sumsOf(j), sumsOf(other));
    }
  }
  return covariance;
}

}  // namespace credence
