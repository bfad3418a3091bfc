// The AB/BA model with a normal prior on carryover, on the differences and totals of complete subjects.
data {
  int n;
  vector[n] side;
  vector[n] period1;
  vector[n] period2;
  real spread;
  real carryover_sd;
}
transformed data {
  matrix[n, 2] of_difference = append_col(2 * side, -side);
  vector[n] difference = period1 - period2;
  vector[n] total = period1 + period2;
}
parameters {
  real mu;
  real treatment;
  real period;
  real carryover;
  real<lower=0> within_sd;
  real<lower=0> between_sd;
}
model {
  [treatment, period] ~ normal(0, 10 * spread);
  carryover ~ normal(0, carryover_sd);
  [within_sd, between_sd] ~ student_t(3, 0, 2.5 * spread);
  difference ~ normal_id_glm(of_difference, period, [treatment, carryover]', sqrt(2) * within_sd);
  total ~ normal_id_glm(to_matrix(side), 2 * mu, [carryover]', sqrt(2 * square(within_sd) + 4 * square(between_sd)));
}
