#include "core/ordinal/paired_p.hpp"

#include "core/numerics/distributions.hpp"
#include "core/ordinal/fit.hpp"

namespace credence {

std::optional<double> pairedOrdinalP(const Levels& pooled) {
  if (pooled.values.size() < 2) return std::nullopt;
  const std::size_t rows = pooled.of.size();
  const std::size_t pairs = rows / 2;
  OrdinalCells cells{pooled.values.size(), pooled.of, Numbers(rows, 1)};
  Numbers& condition = cells.columns.emplace_back(rows);
  Places cellOf(rows);
  Places subjectOf(rows);
  // With the cells in the order of their levels, the processor can predict the fit's branches.
  Places nextCell(cells.levels);
  for (std::size_t k = 1; k < cells.levels; ++k) nextCell[k] = nextCell[k - 1] + pooled.counts[k - 1];
  for (std::uint32_t i = 0; i < rows; ++i) {
    const std::uint32_t cell = cellOf[i] = nextCell[pooled.of[i]]++;
    cells.level[cell] = pooled.of[i];
    condition[cell] = i < pairs ? 0.5 : -0.5;
    subjectOf[i] = i < pairs ? i : i - pairs;
  }
  const OrdinalFit fit = fitOrdinal(cells);
  if (fit.status != OrdinalStatus::converged) return std::nullopt;
  const double variance = sandwichOf(fit, cellOf, subjectOf, pairs)[0];
  if (hasCollapsed(variance, fit.covariance[0])) return std::nullopt;
  return 2 * normalBelow(-std::abs(fit.slopes[0]) / std::sqrt(variance));
}

}  // namespace credence
