#pragma once
// R-hat and effective sample size, with equation numbers from Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021),
// "Rank-normalization, folding, and localization", Bayesian Analysis 16(2).

#include <algorithm>

#include "core/api/input.hpp"

namespace credence {

/// Equally long chains of one quantity, however they are stored.
class ChainMixing {
 public:
  /// Equation 4. Infinite if the chains do not move.
  [[nodiscard]] double rhat() const;
  /// Equations 10 to 13. Zero if the chains do not move.
  [[nodiscard]] double effectiveSize() const;

 protected:
  ChainMixing(Count chains, Count length) : chains(chains), length(length), means(chains) {}
  ~ChainMixing() = default;

  /// To be called once `means` is filled.
  void findVariances();
  /// The sum of one chain's products at this lag, about its own mean.
  [[nodiscard]] virtual double laggedProducts(Count chain, Count lag) const = 0;

  Count chains;
  Count length;
  Numbers means;

 private:
  [[nodiscard]] double autocovariance(Count lag) const;

  double within_ = 0;
  double total_ = 0;
};

class CentredChains final : public ChainMixing {
 public:
  /// `series` holds the chains one after another.
  CentredChains(Numbers series, Count chainCount);

 private:
  [[nodiscard]] double laggedProducts(Count chain, Count lag) const override;

  Numbers series_;
};

/// Whether something happened at each draw. As bits, 64 draws cost one step.
class EventChains final : public ChainMixing {
 public:
  /// `happened` takes a draw's place when the chains stand one after another.
  template <class Test>
  EventChains(Count chainCount, Count chainLength, Test happened)
      : ChainMixing(chainCount, chainLength), words_(length / 64 + 2), bits_(chains * words_) {
    for (Count chain = 0; chain < chains; ++chain) {
      for (Count first = 0; first < length; first += 64) {
        const std::size_t start = chain * length + first;
        std::uint64_t word = 0;
        for (std::size_t i = std::min<Count>(64, length - first); i-- > 0;) word = 2 * word + happened(start + i);
        bits_[chain * words_ + first / 64] = word;
      }
    }
    findMeans();
  }

 private:
  void findMeans();
  [[nodiscard]] double laggedProducts(Count chain, Count lag) const override;

  /// For each chain, with at least one of zeros at its end.
  Count words_;
  std::vector<std::uint64_t> bits_;
};

/// The draws without the middle one of each chain of odd length, so that they form equal half chains.
template <class List>
List splitChains(const List& draws, Count chains) {
  const Count length = std::ssize(draws) / chains;
  List halves;
  halves.reserve(draws.size());
  for (auto chain = draws.begin(); chain != draws.end(); chain += length) {
    halves.insert(halves.end(), chain, chain + length / 2);
    halves.insert(halves.end(), chain + length - length / 2, chain + length);
  }
  return halves;
}

}  // namespace credence
