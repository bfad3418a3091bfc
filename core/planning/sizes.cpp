#include "core/planning/sizes.hpp"

namespace credence {
namespace {

/// Rounds up, except where the size is whole in decimal: 1.1 × 50 is 55, not 55.00000000000001.
double wholeUp(double size) { return std::ceil(size * (1 - 1e-14)); }

Sizes sizesOf(const Study& study, double dropout) {
  const Count n = wholeUp(study.n / (1 - dropout));
  const Count n2 = wholeUp(study.n2 / (1 - dropout));
  return {n, n2 > 0 ? std::optional(n2) : std::nullopt, n + n2};
}

}  // namespace

void checkDropout(double dropout) {
  if (dropout != 0 && checkProbability("dropout", dropout) > 0.95) {
    refuse("dropout", "Must be at most 0.95, not ", dropout, ".");
  }
}

std::optional<Sizes> recruitsFor(const Study& study, double dropout) {
  return dropout > 0 ? std::optional(sizesOf(study, dropout)) : std::nullopt;
}

Allocation::Allocation(const SizeInput& input, Arms arms)
    : input_(input), twoArms_(arms.two), least_(arms.least), most_(arms.most) {
  const double ratio = input.ratio;
  if (!arms.two && (input.n2 || ratio != 1)) refuse(input.n2 ? "n2" : "ratio", "This design has no second group.");
  if (input.n2 && ratio != 1) refuse("ratio", "Give the second group's size or the ratio, not both.");
  if (input.n2) checkCount("n2", *input.n2, arms.least, arms.most);
  if (!(ratio >= 1e-3 && ratio <= 1e3)) refuse("ratio", "Must be from 0.001 to 1000, not ", ratio, ".");
  checkDropout(input.dropout);
  checkProbability("level", input.level);
  if (ratio > 1) most_ = most_ / ratio;
  if (ratio < 1) {
    least_ = std::max<Count>(least_, (least_ - 1) / ratio);
    while (whole({}, least_).n2 < arms.least) ++least_;
  }
}

Count Allocation::givenN() const { return checkCount("n", given("n", input_.n), least_, most_); }

Study Allocation::fractional(Study study, double n) const {
  study.n = n;
  study.n2 = !twoArms_ ? 0 : input_.n2 ? static_cast<double>(*input_.n2) : input_.ratio * n;
  return study;
}

Study Allocation::whole(Study study, Count n) const {
  study = fractional(study, n);
  study.n2 = wholeUp(study.n2);
  return study;
}

Count Allocation::within(double n) const { return std::clamp<double>(std::ceil(n), least_, most_); }

PlannedSize Allocation::planned(const Study& study, std::string_view method) const {
  return {sizesOf(study, 0), std::string(method), recruitsFor(study, input_.dropout)};
}

void Allocation::refuseUnreachable(std::string_view field, std::string_view remedy) const {
  if (input_.n2) {
    refuse("n2", "With ", *input_.n2, " in this group, no size of the other up to ", most_, " is enough.");
  }
  refuse(field, "This plan would need an n above ", most_, ", the most that can be planned. ", remedy);
}

}  // namespace credence
