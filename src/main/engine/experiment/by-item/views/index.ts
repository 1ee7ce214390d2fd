import { onlyText, type View } from '../../../../../shared/api/analysis';
import { InputError } from '../../../../../shared/errors';
import { capitalized, counted, listed } from '../../../../../shared/format';
import type { Progress } from '../../../../../shared/progress';
import type { Standing } from '../../../../../shared/project/plan';
import { cached, oncePer } from '../../../memoize';
import { taskOf } from '../../tasks';
import type { Analysis } from '../prepare';
import { hasBothScores } from '../study';
import { biasesView } from './biases';
import { conditionsView } from './conditions';
import type { ViewDefinition } from './definition';
import { domainsView } from './domains';
import { gnmView } from './gnm';
import { groupsView } from './groups';
import { itemsView } from './items';
import { ordersView } from './orders';
import { rankingView } from './ranking';
import { rescalingView } from './rescaling';
import { residualsView } from './residuals';
import { robustnessView } from './robustness';
import { subsetsView } from './subsets';

/** In the order of the page's tabs, the terminal's report and the paper. */
export const views: ViewDefinition[] = [
  conditionsView,
  ordersView,
  groupsView,
  robustnessView,
  subsetsView,
  rankingView,
  domainsView,
  rescalingView,
  biasesView,
  gnmView,
  residualsView,
  itemsView,
];

export const viewNames = views.map(({ name }) => name);

/** The views that apply to these items. */
export function offeredViews(analysis: Analysis): ViewDefinition[] {
  const { study } = analysis;
  return views.filter(
    (view) =>
      (!view.needsSounds || (study.transcribed ?? study).items.length > 0) &&
      (!view.needsBothScores || hasBothScores(study)) &&
      (view.applies?.(analysis) ?? true),
  );
}

export const standingByDefault = ({ inPaper }: ViewDefinition, analysis: Analysis): Standing | undefined =>
  inPaper && (inPaper.standing?.(analysis) ?? 'omitted');

const shownFor = oncePer((_: Analysis) => new Map<string, View>());

/** The screen, the terminal and the paper share it. */
export function viewOf(analysis: Analysis, name: string, progress: Progress): View {
  return cached(shownFor(analysis), name, () => show(analysis, name, progress));
}

function show({ study, whole, plan, responses }: Analysis, name: string, progress: Progress): View {
  const definition = views.find((known) => known.name === name);
  if (!definition) throw new InputError(`There is no view named “${name}”. Choose from ${listed(viewNames)}.`);
  if (study.items.length === 0) return onlyText('There are no items to analyze.');
  // A view that ignores the subset still keeps to “nonwords only”, since words and nonwords must not be mixed.
  const { subset } = plan.choices;
  const isOneKind = !!subset && subset.column === taskOf(responses).kinds?.column;
  const drawn = definition.ignoresSubset && !isOneKind ? whole : study;
  const shown = definition.needsSounds ? (drawn.transcribed ?? drawn) : drawn;
  if (shown.items.length === 0) return onlyText('This takes transcriptions of the items.');
  if (definition.needsBothScores && !hasBothScores(shown))
    return onlyText('This takes both a lexical and a phonotactic score.');
  const view = definition.show(shown, progress);
  const isWider = shown.items.length > study.items.length;
  const scope = isWider ? [`The ${name} were drawn from all ${counted(whole.items.length, 'item')}.`] : [];
  const isNarrower = shown.items.length < study.items.length;
  if (isNarrower) scope.push(`This took the ${counted(shown.items.length, 'item')} with a transcription.`);
  return { ...view, text: [...scope, ...view.text].map(capitalized) };
}
