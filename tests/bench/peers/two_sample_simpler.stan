// The two-sample model with normal data (robust = 0), a common scale (unequal = 0), or both.
data {
  int<lower=1> N0;
  int<lower=1> N1;
  vector[N0] y0;
  vector[N1] y1;
  int<lower=0, upper=1> robust;
  int<lower=0, upper=1> unequal;
  real delta_mean;
  real<lower=0> delta_sd;
  real<lower=0> log_ratio_sd;
  real<lower=0> log_sigma_df;
  real log_sigma_loc;
  real<lower=0> log_sigma_scale;
  real<lower=0> nu_shape;
  real<lower=0> nu_rate;
}
transformed data {
  real xbar = N1 * 1.0 / (N0 + N1);
}
parameters {
  real mu_c;
  real delta;
  real log_sigma_c;
  array[unequal] real log_ratio;
  array[robust] real<lower=1> nu;
}
model {
  real ratio = unequal ? log_ratio[1] : 0;
  delta ~ normal(delta_mean, delta_sd);
  log_ratio ~ normal(0, log_ratio_sd);
  log_sigma_c ~ student_t(log_sigma_df, log_sigma_loc, log_sigma_scale);
  nu ~ gamma(nu_shape, nu_rate);
  if (robust) {
    y0 ~ student_t(nu[1], mu_c - xbar * delta, exp(log_sigma_c - xbar * ratio));
    y1 ~ student_t(nu[1], mu_c + (1 - xbar) * delta, exp(log_sigma_c + (1 - xbar) * ratio));
  } else {
    y0 ~ normal(mu_c - xbar * delta, exp(log_sigma_c - xbar * ratio));
    y1 ~ normal(mu_c + (1 - xbar) * delta, exp(log_sigma_c + (1 - xbar) * ratio));
  }
}
