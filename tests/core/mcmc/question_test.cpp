#include "core/mcmc/question.hpp"

#include "core/mcmc/convergence.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

Numbers autoregressive(Random& random, Count size, double phi) {
  Numbers draws = normalValues(random, size);
  for (Count i = 1; i < size; ++i) draws[i] += phi * draws[i - 1];
  return draws;
}

TEST(EventChains, MatchTheSameSeriesHeldAsNumbers) {
  Random random(1);
  for (const Count length : {10, 63, 64, 65, 128, 1000}) {
    for (const double phi : {-0.5, 0.6, 0.995}) {
      Numbers series = autoregressive(random, 4 * length, phi);
      for (double& value : series) value = value > 0.3;
      const EventChains events(4, length, [&](std::size_t i) { return series[i] > 0; });
      EXPECT_TRUE(isNear(events.effectiveSize(), CentredChains(series, 4).effectiveSize())) << length << " " << phi;
    }
  }
}

TEST(PosteriorProbability, CountsTheDrawsThatMeetEveryCondition) {
  const Numbers up{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  const Numbers down(up.rbegin(), up.rend());
  EXPECT_DOUBLE_EQ(posteriorProbability({{{up, 2, 9}}, 1}).probability, 0.6);
  EXPECT_DOUBLE_EQ(posteriorProbability({{{up, 2, 9}, {down, 5}}, 1}).probability, 0.3);
  EXPECT_EQ(posteriorProbability({{{up, 10}}, 1}).mcse, 0);
  EXPECT_EQ(refusedField([&] { posteriorProbability({{{up, 9, 2}}, 1}); }), "conditions[0].below");
}

TEST(PosteriorProbability, ItsErrorIsTheSpreadOverRuns) {
  Random random(2);
  constexpr int runs = 200;
  double squares = 0;
  double claimed = 0;
  for (int run = 0; run < runs; ++run) {
    const auto [probability, mcse] = posteriorProbability({{{autoregressive(random, 2000, 0.8), 0}}});
    squares += (probability - 0.5) * (probability - 0.5) / runs;
    claimed += mcse / runs;
  }
  EXPECT_TRUE(isNear(claimed, std::sqrt(squares), 0.15));
}

}  // namespace
}  // namespace credence
