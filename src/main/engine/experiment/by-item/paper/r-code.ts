import { rString, rVector } from '../../../../../shared/r-code';
import { ignoreProgress } from '../../../../../shared/progress';
import { FRAME } from '../../../../../shared/project/response';
import { pick } from '../../../stats/vectors';
import { conditionsOf } from '../conditions';
import { MIN_ITEMS, sides } from '../comparison';
import { type Covariate, hasValues, type Study } from '../study';
import type { ItemTable } from '../views/items';

/** R refuses a category with a single level, which a subset can leave. */
const enteredIn = ({ covariates }: Study): Covariate[] => covariates.filter(({ columns }) => columns.length > 0);

const numbered = (stem: string, list: unknown[]): string[] => list.map((_, i) => `${stem}${i + 1}`);

/** R code that makes `by_item` from the item table, for the code that follows. The user's names appear only as strings. */
export function itemsInR(study: Study, { table, keyOf }: ItemTable): string {
  const { key } = study.measure;
  const column = (kind: 'score' | 'column', name: string): string => `items[[${rString(keyOf(kind, name))}]]`;
  const entered = enteredIn(study);
  const [covariates, factors] = [numbered('covariate', entered), numbered('factor', study.factors)];
  const compared = study.compared(ignoreProgress).map(({ id }) => id);
  const scored = sides.filter((side) => hasValues(study[side]));
  const variables = [
    `${key} = items[["${key}"]]`,
    ...scored.map((side) => `${side} = ${column('score', study[side].id)}`),
    ...entered.map(({ kind, name }, i) => `${covariates[i]} = ${column(kind, name)}`),
    ...study.factors.map(({ name }, i) => `${factors[i]} = factor(${column('column', name)})`),
  ];
  return `# By item
items <- tables[[${rString(table.id)}]]
by_item <- data.frame(
  ${variables.join(',\n  ')}
)

# Each model on its own
single_model <- function(score) {
  scored <- !is.na(score)
  x <- score[scored]
  y <- by_item$${key}[scored]
  if (length(x) < 4 || length(unique(x)) < 2) return(rep(NA, 6))
  fit <- lm(y ~ x)
  press <- sum((residuals(fit) / (1 - hatvalues(fit)))^2)
  c(cor(x, y), cor.test(x, y)$conf.int, cor(x, y, method = "spearman"), cor(x, y, method = "kendall"),
    1 - press / sum((y - mean(y))^2))
}
single_models <- t(sapply(items[${rVector(compared.map((name) => keyOf('score', name)))}], single_model))
colnames(single_models) <- c("r", "low", "high", "rho", "tau", "cv_r2")
print(single_models)`;
}

export function bothOrdersInR(study: Study): string {
  const { key } = study.measure;
  const covariates = numbered('covariate', enteredIn(study));
  return `# Both orders of entry
base <- lm(${key} ~ ${covariates.join(' + ') || '1'}, by_item)
lexical_first <- update(base, . ~ . + lexical)
phonotactic_first <- update(base, . ~ . + phonotactic)
both <- update(base, . ~ . + lexical + phonotactic)
print(anova(phonotactic_first, both))
print(anova(lexical_first, both))

# Commonality
r2 <- function(fit) summary(fit)$r.squared
print(c(
  both = r2(both),
  unique_lexical = r2(both) - r2(phonotactic_first),
  unique_phonotactic = r2(both) - r2(lexical_first),
  shared = r2(lexical_first) + r2(phonotactic_first) - r2(both) - r2(base)
))`;
}

export function conditionsInR(study: Study): string[] {
  const { key } = study.measure;
  const { factors: placed, frames, unmatched } = conditionsOf(study);
  const factors = numbered('factor', placed);
  const tested = factors.filter((_, i) => placed[i].levels.length > 1);
  const within = factors.filter((_, i) => frames?.within.some(({ name }) => name === placed[i].name));
  const framed = `
# Matched items: only whole frames count, and what a frame's items share is error only for effects between frames
conditions$frame <- factor(items[rownames(conditions), "${FRAME}"])
conditions <- conditions[!items[rownames(conditions), "item"] %in% ${rVector(pick(study.items, unmatched))}, ]`;
  const strata = `
  blocked <- update(cells, . ~ . + frame)
  error <- c(deviance(blocked), df.residual(blocked))
  if (!any(strsplit(effect, ":")[[1]] %in% ${rVector(within)})) error <- c(deviance(cells), df.residual(cells)) - error`;
  const conditions = `# Condition means
conditions <- na.omit(by_item)${frames ? framed : ''}
print(aggregate(${key} ~ ${factors.join(' + ')}, conditions, mean))

# Type II analysis of variance: each effect is tested after all those that do not contain it
cells <- lm(${key} ~ ${tested.join(' * ')}, conditions)
effects <- labels(terms(cells))
type_two <- function(effect) {
  contains <- function(other) all(strsplit(effect, ":")[[1]] %in% strsplit(other, ":")[[1]])
  others <- c("1", Filter(Negate(contains), effects))
  smaller <- lm(reformulate(others, "${key}"), conditions)
  larger <- lm(reformulate(c(others, effect), "${key}"), conditions)${frames ? strata : '\n  error <- c(deviance(cells), df.residual(cells))'}
  df <- c(df.residual(smaller) - df.residual(larger), error[2])
  f <- if (all(df > 0)) (deviance(smaller) - deviance(larger)) / df[1] / (error[1] / df[2]) else NA
  c(F = f, df1 = df[1], df2 = df[2], p = pf(f, df[1], df[2], lower.tail = FALSE))
}
print(t(sapply(effects, type_two)))`;
  return tested.length > 0 && study.items.length >= MIN_ITEMS ? [conditions] : [];
}
