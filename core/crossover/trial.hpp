#pragma once
// The subjects of an AB/BA trial, sorted into their sequences.

#include "core/ordinal/column.hpp"

namespace credence {

/// One entry for each subject.
struct TrialData {
  /// "AB" or "BA", or 1 for AB and 2 for BA.
  Column sequence;
  Numbers period1;
  Numbers period2;
  /// Other labels for the sequences: first the one that has A in period 1.
  std::optional<Labels> sequences;
};
BOOST_DESCRIBE_STRUCT(TrialData, (), (sequence, period1, period2, sequences))

struct SequenceValues {
  /// Of the subjects who have both periods.
  Numbers period1;
  Numbers period2;
  /// Of those who have one.
  Numbers period1Only;
  Numbers period2Only;
};

struct Trial {
  SequenceValues ab;
  SequenceValues ba;
  /// The places, from 0, of the subjects who lack a period or a sequence.
  Numbers incomplete;
};

/// As logarithms if `log` is set. Refuses a trial in which a sequence has no complete subject.
Trial splitBySequence(const TrialData& data, bool log);

/// Refuses an outcome that is neither 0, 1 nor missing.
void checkBinary(std::string_view field, const Numbers& outcomes);

}  // namespace credence
