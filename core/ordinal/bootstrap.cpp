#include "core/ordinal/bootstrap.hpp"

#include "core/numerics/lanes.hpp"
#include "core/numerics/random.hpp"

namespace credence {
namespace {

constexpr Count mostKept = 20'000'000;

/// Long enough to repay preparing the data again, and short enough to report progress.
Count blockSize(const OrdinalStudy& study) { return std::clamp<Count>(200'000 / study.rows.size(), 20, 250); }

std::size_t measureCount(const OrdinalStudy& study) { return study.conditions.size() * study.measures.list().size(); }

/// The cells of one resample, and the values of the levels that it holds.
void resample(const OrdinalStudy& study, Random& random, OrdinalCells& cells, Numbers& values) {
  const std::size_t units = study.clusters > 0 ? study.clusters : study.rows.size();
  Numbers drawn(units);
  for (std::size_t i = 0; i < units; ++i) drawn[static_cast<std::uint32_t>(random.uniform() * units)] += 1;
  cells = study.cells;
  std::ranges::fill(cells.weight, 0);
  for (std::size_t row = 0; row < study.cellOf.size(); ++row) {
    cells.weight[study.cellOf[row]] += drawn[study.clusters > 0 ? study.clusterOf[row] : row];
  }
  values.clear();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < cells.level.size(); ++i) {
    if (cells.weight[i] == 0) continue;
    const double value = study.outcome.values[cells.level[i]];
    if (values.empty() || value != values.back()) values.push_back(value);
    cells.level[kept] = values.size() - 1;
    cells.weight[kept] = cells.weight[i];
    for (Numbers& column : cells.columns) column[kept] = column[i];
    ++kept;
  }
  cells.levels = values.size();
  cells.level.resize(kept);
  cells.weight.resize(kept);
  for (Numbers& column : cells.columns) column.resize(kept);
}

Numbers estimatesOf(const OrdinalStudy& study, const OrdinalFit& fit, const Numbers& values) {
  Numbers estimates = study.measuresUnder(fit, values);
  for (const ConditionPair pair : study.contrasts) {
    const Numbers weights = study.weightsOf(pair);
    const double drift = fit.escape.empty() ? 0 : dotProduct(weights, fit.escape);
    estimates.push_back(std::exp(std::abs(drift) > 1e-3 ? drift * infinity : dotProduct(weights, fit.slopes)));
  }
  return estimates;
}

}  // namespace

Plan planResamples(const OrdinalModelInput& rows, const BootstrapOptions& options) {
  checkCount("seed", options.seed, 0, largestSeed);
  const OrdinalStudy study(rows);
  checkCount("replicates", options.replicates, 100, std::min<Count>(100'000, mostKept / measureCount(study)));
  std::ignore = study.fit();
  return {(options.replicates - 1) / blockSize(study) + 1};
}

Resamples runResamples(const OrdinalModelInput& rows, const BootstrapOptions& options, Task task) {
  const OrdinalStudy study(rows);
  Random random(options.seed, task);
  Resamples part{Numbers{}};
  OrdinalCells cells;
  Numbers values;
  for (Count left = std::min(blockSize(study), options.replicates - task.index * blockSize(study)); left > 0; --left) {
    resample(study, random, cells, values);
    if (values.size() < 2) continue;
    const OrdinalFit fit = fitOrdinal(cells);
    if (fit.status == OrdinalStatus::collinear) continue;
    part.separated += fit.status == OrdinalStatus::separated;
    const Numbers estimates = estimatesOf(study, fit, values);
    part.values->insert(part.values->end(), estimates.begin(), estimates.end());
  }
  return part;
}

OrdinalBootstrap combineResamples(const OrdinalModelInput& rows, const BootstrapOptions& options,
                                  const std::vector<Resamples>& parts) {
  const OrdinalStudy study(rows);
  const Numbers estimates = estimatesOf(study, study.fit(), study.outcome.values);
  const auto drawsOf = [&](std::size_t quantity) {
    Numbers draws;
    for (const Resamples& part : parts) {
      for (std::size_t i = quantity; i < part.values->size(); i += estimates.size()) draws.push_back((*part.values)[i]);
    }
    return draws;
  };
  OrdinalBootstrap result{options,
                          rows.cluster ? "Cluster bootstrap, percentile intervals" : "Bootstrap, percentile intervals",
                          rows.level, options.replicates - std::ssize(drawsOf(0))};
  if (2 * result.failed > options.replicates) {
    refuse("y", result.failed, " of the ", options.replicates,
           " resamples lack a category or have a single level, so the bootstrap gives no intervals.");
  }
  for (const Resamples& part : parts) result.separated += part.separated;

  const std::size_t count = study.measures.list().size();
  for (const ConditionPair pair : study.contrasts) {
    const std::size_t oddsRatio = measureCount(study) + result.contrasts.size();
    BootstrapContrast& contrast = result.contrasts.emplace_back();
    contrast.oddsRatio = derivedFrom(drawsOf(oddsRatio), rows.level);
    contrast.oddsRatio.estimate = estimates[oddsRatio];
    for (std::size_t m = 0; m < count; ++m) {
      const std::size_t first = pair.first * count + m;
      const std::size_t second = pair.second * count + m;
      const MeasureComparison spread = study.measures.compare(m, drawsOf(first), drawsOf(second), rows.level);
      MeasureComparison measure = study.measures.compare(m, {estimates[first]}, {estimates[second]}, rows.level);
      const auto bound = [](Derived& point, const Derived& limits) {
        point = {point.estimate, limits.lower, limits.upper};
      };
      bound(measure.first, spread.first);
      bound(measure.second, spread.second);
      bound(measure.difference, spread.difference);
      if (measure.ratio && spread.ratio) bound(*measure.ratio, *spread.ratio);
      contrast.measures.push_back(measure);
    }
  }
  return result;
}

}  // namespace credence
