import { extent, mean } from 'd3-array';
import { onlyText, type View } from '../../../../../shared/api/analysis';
import type { Mark, Plot } from '../../../../../shared/figures/plot';
import { capitalized, counted, formatR, listed, quoted } from '../../../../../shared/format';
import { type Field, type Table, tableOf } from '../../../../../shared/table';
import { clark1973 } from '../../../references/statistics';
import { pearson } from '../../../stats/correlation';
import { isSignificant } from '../../../stats/distributions';
import { fitLinear } from '../../../stats/linear-fit';
import { pick } from '../../../stats/vectors';
import { groupsOf } from '../../responses/groups';
import { type Comparison, type Side, sides } from '../comparison';
import { type GroupTest, groupTest, type StudyGroups } from '../groups';
import { groupsInR } from '../paper/groups-in-r';
import { concluded, statedF } from '../phrases';
import { compareRows, dataOf, scoredRows, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { comparisonFields, testFields } from './fields';

type Compared = StudyGroups['each'][number] & { rows: number[]; comparison: Comparison };

/** The intercept and the slope. */
const lineOf = (study: Study, side: Side, { rows, ratings }: Compared): ArrayLike<number> =>
  rows.length > 1 ? fitLinear([pick(study[side].values, rows)], pick(ratings, rows)).coefficients : [NaN, NaN];

function slopesPlot(study: Study, side: Side, groups: Compared[]): Plot {
  const { values, label } = study[side];
  const marks = groups.flatMap((group, color): Mark[] => {
    const { rows, ratings, name: legend } = group;
    const [x, line] = [pick(values, rows), lineOf(study, side, group)];
    const ends = extent(x).map(Number);
    const points: Mark = { kind: 'points', x, y: pick(ratings, rows), words: pick(study.items, rows), color, legend };
    return Number.isFinite(line[1])
      ? [points, { kind: 'line', x: ends, y: ends.map((at) => line[0] + line[1] * at), color }]
      : [points];
  });
  return {
    id: `${side}-by-group`,
    title: `${label}, by group`,
    x: { label },
    y: { label: study.measure.label },
    marks,
  };
}

function groupsTable(study: Study, { name }: StudyGroups, groups: Compared[]): Table {
  const ofSide = (side: Side): Field<Compared>[] => [
    {
      key: `${side}_r`,
      label: `${capitalized(side)} r`,
      format: 'r',
      tone: side,
      help: `The correlation of the group’s ${study.measure.many} with ${study[side].label}.`,
      of: ({ comparison, rows }) => (rows.length > 2 ? comparison[side].r : null),
    },
    {
      key: `${side}_slope`,
      label: 'Slope',
      format: 'number',
      digits: 3,
      tone: side,
      help: `The change in the ${study.measure.one} for one unit of ${study[side].label}.`,
      of: (group) => lineOf(study, side, group)[1],
    },
  ];
  return tableOf({ id: 'groups', title: 'Participant groups' }, groups, [
    { key: 'group', label: capitalized(name), of: ({ name }) => name },
    { key: 'participants', label: 'People', format: 'integer', of: ({ participants }) => participants },
    { key: 'n', label: 'Items', format: 'integer', of: ({ rows }) => rows.length },
    {
      key: 'mean',
      label: 'Mean',
      format: 'number',
      digits: 2,
      of: ({ rows, ratings }) => mean(pick(ratings, rows)) ?? null,
    },
    {
      key: 'ceiling',
      label: 'Ceiling',
      format: 'r',
      help: 'The group’s own noise ceiling.',
      of: (group) => group.ceiling() ?? null,
    },
    ...sides.flatMap(ofSide),
    ...comparisonFields<Compared>().filter(({ key }) => !key.endsWith('_p')),
  ]);
}

function testsOf(study: Study, groups: StudyGroups): (GroupTest & { what: string })[] {
  const scores = sides.map((side) => ({ what: `the slope on ${study[side].phrase}`, values: study[side].values }));
  return [
    ...(groups.haveLevels ? [{ what: `the mean ${study.measure.one}`, values: undefined }] : []),
    ...scores,
  ].flatMap(({ what, values }) => [groupTest(groups, values) ?? []].flat().map((test) => ({ ...test, what })));
}

function testsTable(tests: ReturnType<typeof testsOf>): Table {
  const parts = { byParticipant: 'F₁', byItem: 'F₂', joint: 'min F′' };
  const note = 'F₁ is over participants and F₂ over the items that every group had. Min F′ holds for both at once.';
  return tableOf({ id: 'group-differences', title: 'Differences between the groups', note }, tests, [
    { key: 'what', label: 'Difference in', of: ({ what }) => what },
    ...Object.entries(parts).flatMap(([part, label], at) =>
      testFields((test: GroupTest) => test[part as keyof GroupTest]).map((field) => ({
        ...field,
        key: `${['participants', 'items', 'min'][at]}_${field.key}`,
        label: field.key === 'f' ? label : field.label,
      })),
    ),
  ]);
}

function show(study: Study): View {
  const found = study.groups?.();
  if (!found) return onlyText('The participants are not in groups.');
  const groups = found.each.map((group): Compared => {
    const rows = scoredRows({ values: group.ratings });
    return { ...group, rows, comparison: compareRows({ ...dataOf(study), ratings: group.ratings }, rows) };
  });
  const tests = testsOf(study, found);
  const stated = (some: typeof tests): string[] =>
    some.map(({ what, joint }) => `${what} (min ${statedF(joint).replace('F', 'F′')})`);
  const [clear, unclear] = [true, false].map((is) => stated(tests.filter(({ joint }) => isSignificant(joint) === is)));
  const shared = scoredRows(...groups.map(({ ratings }) => ({ values: ratings })));
  const r =
    groups.length === 2 && shared.length > 2
      ? pearson(pick(groups[0].ratings, shared), pick(groups[1].ratings, shared))
      : NaN;
  const text = [
    ...groups.map(({ name, participants, comparison }) => {
      const opening = `In the group ${quoted(name)} (${counted(participants, 'participant')})`;
      return `${opening}, ${concluded(study, comparison)}.`;
    }),
    clear.length > 0 && `The groups differed in ${listed(clear)}.`,
    unclear.length > 0 && `The groups did not differ significantly in ${listed(unclear, 'or')}.`,
    tests.length === 0 && 'The groups had too few participants, or shared too few items, to test a difference.',
    Number.isFinite(r) &&
      `Over their ${counted(shared.length, 'shared item')}, the two groups’ ${study.measure.many} correlated at r = ${formatR(r)}.`,
  ].filter((sentence) => sentence !== false);
  return {
    text,
    plots: sides.map((side) => slopesPlot(study, side, groups)),
    tables: [groupsTable(study, found, groups), ...(tests.length > 0 ? [testsTable(tests)] : [])],
  };
}

export const groupsView: ViewDefinition = {
  name: 'groups',
  label: 'Groups',
  question: 'scores',
  help: 'The same analysis within each group of participants, and whether their slopes differ.',
  topic: 'groups',
  show,
  needsBothScores: true,
  applies: ({ responses }) => groupsOf(responses).length > 0,
  inPaper: {
    title: 'Slopes in each group of participants',
    standing: ({ plan }) => (plan.calledFor.scores && !plan.calledFor.conditions ? 'planned' : 'omitted'),
    methods: () => [
      [
        'The regressions were repeated within each group of participants. The groups’ means and slopes were compared over participants and over items, and the two tests were combined as min F′ (Clark, 1973).',
        clark1973,
      ],
    ],
    findings: ({ study }) => groupsInR(study),
  },
};
