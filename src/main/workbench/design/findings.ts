import type { DesignReads } from '../../../shared/api/reads';
import { scoresUsed } from '../../../shared/design/description';
import { withScoreNames } from '../../../shared/design/lookup';
import { stimuliTable, withoutColumns } from '../../../shared/design/stimuli';
import { detailsOf, type Findings, noFindings } from '../../../shared/findings';
import type { Design } from '../../../shared/project/designs';
import { hasResponses } from '../../../shared/project/responses';
import type { Table } from '../../../shared/table';
import { balanceTable } from '../../engine/design/report/balance-table';
import { balancingOf, methodsOf } from '../../engine/design/report/methods';
import { itemsPlot, meansPlots } from '../../engine/design/report/plots';
import { ratedOf } from '../../engine/design/items/rated';
import { describeScore, scoreIds } from '../../engine/models/score-names';
import { lakens2017 } from '../../engine/references/statistics';
import { withDurations } from '../../engine/sound/durations';
import type { Context } from '../context';
import { freshnessIn } from './making';
import { provenanceOf } from './provenance';

/** A longer set of stimuli belongs in the archive alone. */
const MOST_PRINTED = 400;

function ofDesign({ id }: Design, table: Table): Table {
  return { ...table, id: `design-${id}-${table.id}` };
}

/** The stimuli as an appendix prints them. */
function printed(table: Table): Table {
  return { ...withoutColumns(table, ['segments', 'other_reading', 'id']), id: 'items' };
}

export async function findings(context: Context<DesignReads | 'responses' | 'recordings'>): Promise<Findings[]> {
  const { sections } = context;
  const { models, responses } = sections;
  const made = sections.designs.list.map(async (stored): Promise<Findings[]> => {
    const design = withScoreNames(stored, models);
    const { origin, name } = design;
    if (!origin || !stored.origin) return [];
    const { state } = await freshnessIn(context, stored);
    const plots = [itemsPlot(design) ?? [], meansPlots(design)].flat();
    const [items, balance] = [printed(stimuliTable(design)), balanceTable(withDurations(design, sections))].map(
      (table) => (table.rows.length > 0 && table.rows.length <= MOST_PRINTED ? [ofDesign(design, table)] : []),
    );
    const used = scoresUsed(stored.origin.description);
    return [
      {
        ...noFindings,
        tables: [...items, ...balance],
        data: [ofDesign(design, stimuliTable(design))],
        plots,
        // Once there are results, those are what a paper shows.
        figure: {
          name: `The stimuli of ${name}`,
          plots: hasResponses(responses) ? [] : plots.slice(0, 1).map(({ id }) => id),
        },
        methods: [methodsOf(design, origin, state === 'current', ratedOf(design, responses.items).lost)],
        scores: scoreIds(models)
          .filter((id) => used.includes(id))
          .map((id) => describeScore(models, id))
          .filter(({ family }) => family !== 'shape'),
        provenance: provenanceOf(design).map(([label, value]): [string, string] => [`${name}: ${label}`, value]),
      },
      detailsOf({ methods: balancingOf(design, origin), references: [lakens2017] }),
    ];
  });
  return (await Promise.all(made)).flat();
}
