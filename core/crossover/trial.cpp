#include "core/crossover/trial.hpp"

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

/// 1 for AB and 2 for BA.
Numbers sequenceCodes(const TrialData& data) {
  const Labels names = data.sequences.value_or(Labels{"AB", "BA"});
  if (names.size() != 2 || names[0] == names[1]) refuse("sequences", "Must be two different labels.");
  for (const std::string& label : data.sequence.labels) {
    if (label == names[0] || label == names[1]) continue;
    refuse("sequence", "Must be \"", names[0], "\" or \"", names[1], "\", not \"", label,
           "\". Other labels go in the option sequences.");
  }
  const bool labelled = !data.sequence.labels.empty();
  if (!labelled && data.sequences) refuse("sequences", "Applies to labels. As numbers, 1 is AB and 2 is BA.");
  return scoresOf("sequence", data.sequence, labelled ? std::optional(names) : std::nullopt);
}

}  // namespace

Trial splitBySequence(const TrialData& data, bool log) {
  const Numbers codes = sequenceCodes(data);
  checkSameLength("period1", data.period1, "the list of sequences", codes);
  checkSameLength("period2", data.period2, "period 1", data.period1);
  Trial trial;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (std::isnan(codes[i])) {
      trial.incomplete.push_back(i);
      continue;
    }
    if (codes[i] != 1 && codes[i] != 2) {
      refuse(text("sequence[", i, "]"), "Must be 1 for AB or 2 for BA, not ", codes[i], ".");
    }
    SequenceValues& values = codes[i] == 1 ? trial.ab : trial.ba;
    const double first = analysedValue("period1", i, data.period1[i], log);
    const double second = analysedValue("period2", i, data.period2[i], log);
    const bool complete = !std::isnan(first + second);
    if (!std::isnan(first)) (complete ? values.period1 : values.period1Only).push_back(first);
    if (!std::isnan(second)) (complete ? values.period2 : values.period2Only).push_back(second);
    if (!complete) trial.incomplete.push_back(i);
  }
  if (trial.ab.period1.empty() || trial.ba.period1.empty()) {
    refuse("sequence", "Each order of treatments needs a subject with both periods, but they have ",
           trial.ab.period1.size(), " and ", trial.ba.period1.size(),
           ". With one order, treatment cannot be told from period.");
  }
  return trial;
}

void checkBinary(std::string_view field, const Numbers& outcomes) {
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (outcomes[i] == 0 || outcomes[i] == 1 || std::isnan(outcomes[i])) continue;
    refuse(text(field, "[", i, "]"), "Must be 0 or 1, not ", outcomes[i], ".");
  }
}

}  // namespace credence
