import { sum } from 'd3-array';
import type { Pilot, PowerView } from '../../../../shared/api/regression';
import { clamp, logistic, roundToDigits } from '../../../../shared/numbers';
import { MAX_CORRELATION, powerPlanSchema, type PowerPlan } from '../../../../shared/power';
import type { Sections } from '../../../../shared/project';
import { familyOf, type Fit, MAX_ORDINAL_POINTS } from '../../../../shared/regression';
import { analyzedScale } from '../responses/trials';
import { pearson } from '../../stats/correlation';
import { INTERCEPT } from '../../stats/regression/model-matrix';
import { scheduleOrProblem } from '../../stimuli/schedule';
import { type DesignInTask, inTask } from '../../stimuli/trial';
import { measureOf } from '../tasks';

const rounded = (value: number): number => roundToDigits(value, 3);

/** How many lists share out the design's items, and how many points its scale has. */
function deliveryOf(design: DesignInTask): Partial<PowerPlan> {
  const schedule = scheduleOrProblem(design);
  const lists = typeof schedule === 'string' ? 1 : schedule.orders.length / (schedule.pairing ? 2 : 1);
  const { scalePoints } = design.delivery;
  const family = familyOf({ kind: scalePoints > 2 ? 'ordinal' : 'binary', min: 1, max: scalePoints });
  return { lists, family, points: clamp(scalePoints, 3, MAX_ORDINAL_POINTS) };
}

/** A plan for the latest design, and for the task's measure. */
export function proposedPlan({ designs, responses }: Sections<'designs' | 'responses'>): PowerPlan {
  const scale = analyzedScale(responses);
  const design = designs.list.findLast(({ origin }) => origin);
  const stimuli = design?.stimuli;
  const tests = stimuli?.role.flatMap((role, row) => (role === 'test' ? row : [])) ?? [];
  const [lexical, phonotactic] = ['lexical', 'phonotactic'].map((tone) => {
    const values = stimuli?.scores.find((score) => score.tone === tone)?.values;
    return tests.map((row) => values?.[row] ?? NaN);
  });
  const items = clamp(tests.length || responses.items.name.length || 40, 6, 2500);
  const isFactorial = stimuli ? stimuli.factors.length > 0 : !scale;
  const study = measureOf(responses).power(responses);
  return powerPlanSchema.parse({
    ...(design && deliveryOf(inTask(design, responses))),
    ...study,
    predictor: isFactorial ? 'conditions' : 'score',
    effect: study.effect ?? (isFactorial ? 0.5 : 0.3),
    correlation: isFactorial
      ? 0
      : clamp(rounded(pearson(lexical, phonotactic) || 0), -MAX_CORRELATION, MAX_CORRELATION),
    items: items >= 80 ? [Math.round(items / 2), items] : [items, 2 * items],
  });
}

/** Plans that take a fitted model as a pilot: one for each coefficient of a property of the items. */
export function plansFromFit(base: PowerPlan, { family, estimates }: Fit, pilots: Pilot[]): PowerView['fromFit'] {
  if (!estimates) return [];
  const sdOf = (group: string, effect: string): number => {
    const component = estimates.components.find((own) => own.group === group && own.effects.includes(effect));
    return component?.sds[component.effects.indexOf(effect)] ?? 0;
  };
  // A pair's random effects add up the variances of two words, and the plan wants the SD of one.
  const itemSd = base.isPaired
    ? Math.hypot(sdOf('word_a', 'side_a'), sdOf('word_b', 'side_a')) / Math.SQRT2
    : sdOf('item', INTERCEPT);
  return pilots.flatMap(({ term, predictor, unit, correlation, controls, means }) => {
    const average = sum(estimates.coefficients, ({ term, estimate }) => estimate * (means[term] ?? 0));
    const { estimate } = estimates.coefficients.find((coefficient) => coefficient.term === term)!;
    const { data: plan } = powerPlanSchema.safeParse({
      ...base,
      family,
      predictor,
      effect: rounded(estimate * unit),
      // Three decimals, since power differs greatly between a correlation of .99 and one of .999.
      correlation: Math.min(MAX_CORRELATION, Number(correlation.toFixed(3))),
      controls,
      participantSd: rounded(sdOf('participant', INTERCEPT)),
      slopeSd: rounded(sdOf('participant', term) * unit),
      itemSd: rounded(itemSd),
      baseline: family === 'binomial' && !base.isPaired ? clamp(rounded(logistic(average)), 0.01, 0.99) : undefined,
      residualSd: rounded(estimates.residualSd ?? base.residualSd),
    });
    return plan ? [{ predictor: term, plan }] : [];
  });
}
