import { counted, quoted, someNames } from '../../../../shared/format';
import { type Answer, type Choices, choiceAmong, type Question } from '../../../../shared/ratings/choices';
import { namesRating } from '../vocabulary';
import { determines, namesOf, placeIn, sampleOf, valuesIn } from './fields';
import { isNobody } from './mapping';
import type { Proposal } from './propose';
import { eachHasOneGroup } from './group-check';
import { changingStimuli, repeatsIn } from './repeats';
import { poolsAnswerOneQuestion, poolsShareOneScale, questionsShareTheirCodes } from './pool-checks';
import { anItemIsAWordOrNot, lexicalityIsKnown } from './tasks/checks';
import { lexicalityColumn } from './tasks/lexicality';
import { PATTERN } from './thresholds';

/** Something that is true of every rightly mapped export, on any platform. It gives a question where it fails. */
export type Invariant = (proposal: Proposal, choices: Choices) => Question | undefined;

const together = (item: string[]): Answer => ({ label: 'They name the item together', choices: { item } });

const noCloseCase: Invariant = ({ table, grounds, scales, candidates }, { layout }) => {
  const [people, items, rivals] = [grounds.participant, grounds.item, grounds.rating].map((of) =>
    namesOf(of?.left ?? []),
  );
  if (table.question) return table.question;
  if (items.length > 1) return choiceAmong('item', 'Several columns could name the items:', items, [together(items)]);
  if (rivals.length < 2)
    return people.length > 1 ? choiceAmong('participant', 'It is not clear who gave each rating:', people) : undefined;
  const ratings = [...new Set([...namesOf(scales.flat()), ...rivals])];
  const item = table.layout && table.place?.name;
  const others: Answer[] = [{ label: 'All: one scale if their items differ', choices: { ratings } }];
  if (table.layout === 'long' && !layout) others.push({ label: 'Each is a participant', choices: { layout: 'items' } });
  if (item) others.push({ label: 'Each column is an item', choices: { ratings, item } });
  const names = [...ratings, ...namesOf(candidates.filter(({ isRetest }) => isRetest))];
  return choiceAmong('rating', 'Several columns or questions could hold the ratings:', names, others);
};

const peopleDiffer: Invariant = ({ item, participant, scales }, { ratings }) => {
  const [[{ name, field, answered, isColumn, wording }]] = scales;
  if (ratings || !isColumn || namesRating(wording) || isNobody(participant.names)) return undefined;
  const rows = sampleOf(answered);
  if (PATTERN * valuesIn(item.names, rows).length > rows.length || !determines(item.names, field, rows))
    return undefined;
  return choiceAmong('rating', 'Everyone has the same answer for an item, as if it described the item, in', [name]);
};

/** With too few rows for `peopleDiffer`, “word” and “nonword” can pass for the two ends of a scale. */
const noLexicalityAsRatings: Invariant = ({ table, scales }, { ratings }) => {
  const [[{ name, field }]] = scales;
  if (ratings || field !== lexicalityColumn(table)) return undefined;
  const answers: Answer[] = [
    { label: 'Lexical decision', choices: { task: 'decision' } },
    { label: 'That column holds the ratings', choices: { ratings: [name] } },
  ];
  return {
    about: 'task',
    text: `This may be a lexical decision, since ${quoted(name)} tells words from nonwords.`,
    answers,
  };
};

const rowsKeepTheirCode: Invariant = ({ table, participant: { names }, scales }, { uncoded }) => {
  const series = uncoded || isNobody(names) || !names.codes.includes(0) ? [] : scales.flat();
  const rows = series.flatMap(({ answered }) => answered.filter((row) => names.codes[row] === 0));
  if (rows.length === 0) return undefined;
  const answers: Answer[] = [
    { label: 'They belong to the code above them', choices: { uncoded: 'above' } },
    { label: 'They are one more participant', choices: { uncoded: 'one' } },
    { label: 'Leave them out', choices: { uncoded: 'omit' } },
  ];
  const text = `${counted(rows.length, 'rating has', 'ratings have')} no code under ${quoted(names.name)}.`;
  return { about: 'uncoded', text, answers, place: placeIn(table.frame, rows[0]) };
};

/**
 * A rating beside an empty item: in a log it answers another question, but in a typed table it is a gap or a merged
 * cell.
 */
const rowsKeepTheirItem: Invariant = ({ table, item, unnamed }, choices) => {
  if (choices.unnamed || unnamed.length === 0 || !table.layoutEvidence) return undefined;
  const answers: Answer[] = [
    { label: 'They are about the item above them', choices: { unnamed: 'above' } },
    { label: 'Leave them out', choices: { unnamed: 'omit' } },
  ];
  const text = `${counted(unnamed.length, 'rating has', 'ratings have')} no item under ${quoted(item.names.name)}.`;
  return { about: 'unnamed', text, answers, place: placeIn(table.frame, unnamed[0]) };
};

const itemsAreRatedOnce: Invariant = (proposal, choices) =>
  choices.repeats ? undefined : proposal.scales.map((series) => repeatsIn(proposal, series, choices)).find(Boolean);

const itemIsOneStimulus: Invariant = (proposal, { item }) => {
  const changing = item ? [] : namesOf(changingStimuli(proposal, sampleOf(proposal.scales[0][0].answered)));
  const names = [...namesOf(proposal.item.columns), ...changing];
  const text = `One value of ${quoted(names[0])} comes with several of ${someNames(changing)}. The item is in`;
  return changing.length > 0 ? choiceAmong('item', text, names, [together(names)]) : undefined;
};

const invariants = [
  noCloseCase,
  peopleDiffer,
  noLexicalityAsRatings,
  rowsKeepTheirCode,
  rowsKeepTheirItem,
  eachHasOneGroup,
  itemsAreRatedOnce,
  itemIsOneStimulus,
  lexicalityIsKnown,
  anItemIsAWordOrNot,
  poolsShareOneScale,
  poolsAnswerOneQuestion,
  questionsShareTheirCodes,
];

/** The first question that a proposal raises. Without one, the import goes on. */
export function check(proposal: Proposal, choices: Choices): Question | undefined {
  let question: Question | undefined;
  for (const holds of invariants) question ??= holds(proposal, choices);
  return question;
}
