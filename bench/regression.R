# Fits one model as a user of R would. Usage: Rscript regression.R TABLE FORMULA FAMILY
arguments <- commandArgs(TRUE)
trials <- read.csv(arguments[1])
formula <- as.formula(arguments[2])
model <- switch(arguments[3],
  gaussian = if (grepl("|", arguments[2], fixed = TRUE)) lmerTest::lmer(formula, trials) else lm(formula, trials),
  binomial = lme4::glmer(formula, trials, family = binomial),
  ordinal = ordinal::clmm(formula, data = transform(trials, rating = ordered(rating))))
table <- coef(summary(model))
coefficients <- data.frame(term = rownames(table), estimate = table[, 1], se = table[, 2], row.names = NULL)
if ("df" %in% colnames(table)) coefficients$df <- table[, "df"]
cat(jsonlite::toJSON(list(logLik = as.numeric(logLik(model)), coefficients = coefficients), auto_unbox = TRUE, digits = NA))
