import { sum } from 'd3-array';
import {
  type Description,
  type Factor,
  frameKind,
  isTrait,
  matchedScores,
} from '../../../../shared/design/description';
import { describePlace, isListing, isOnFirstOnset, isPlainList } from '../../../../shared/design/factor';
import { syllablesBuilt, templatesOf } from '../../../../shared/design/shape';
import { paragraphOf, SEE } from '../../../../shared/findings';
import { counted, formatCount, formatNumber, formatR, listed } from '../../../../shared/format';
import type { Design, Origin } from '../../../../shared/project/designs';
import { levelDistances, scoreCorrelations } from './balance-table';
import { describeTarget } from '../planning/cells';
import { scorePhrase } from './score-phrases';

type Phrase = (score: string) => string;

function sourceSentence({ description, candidates, sampled }: Origin): string {
  const { shape, factors, twins } = description;
  if (description.candidates)
    return `They were selected from a list of ${counted(description.candidates.length, 'word')}.`;
  const onsets = {
    attested: `onsets found in at least ${counted(shape.minOnsetCount, 'real word')}`,
    unattested: 'unattested two-consonant onsets',
    any: 'attested and unattested onsets',
  };
  const size = twins ? '' : ` of ${counted(syllablesBuilt(description), 'syllable')}`;
  return (
    `They were drawn from ${sampled ? 'a sample of ' : ''}${counted(candidates, 'candidate')}${size}, built from ` +
    `${factors.some(isOnFirstOnset) ? 'the listed onsets' : onsets[shape.onsets]} and from rhymes found in at least ${counted(shape.minRhymeCount, 'real word')}.`
  );
}

function shapeSentence({ shape }: Description): string | false {
  const { length, stress } = shape;
  const rules = (kind: 'require' | 'ban'): string[] =>
    shape[kind].map(({ sounds, place, syllable }) => {
      const where = place === 'anywhere' ? (syllable ? '' : ' anywhere') : ` at the ${place}`;
      return `${kind === 'ban' ? 'no ' : ''}${listed(sounds, 'or')}${where}${syllable ? ` in syllable ${syllable}` : ''}`;
    });
  const traits = [
    ...(stress ? [`the stress pattern ${stress}`] : []),
    ...(shape.template ? [`the template ${listed(templatesOf(shape), 'or')}`] : []),
    ...(typeof length === 'number' ? [`${length} segments`] : []),
    ...(typeof length === 'object'
      ? [length.max ? `${length.min ?? 1} to ${length.max} segments` : `at least ${length.min ?? 1} segments`]
      : []),
    ...(shape.harmony ? [] : ['vowels chosen without regard to harmony']),
    ...rules('require'),
    ...rules('ban'),
  ];
  return traits.length > 0 && `Each had ${listed(traits)}.`;
}

function screenSentence({
  description: { screen, shape, candidates },
  screenedWith,
  isNatural,
}: Origin): string | false {
  const isMadeNatural = isNatural && !candidates;
  const kinds = [
    screen.realWords && 'real words (by sound or spelling)',
    screen.inflections && screenedWith.includes('inflections') && 'regular inflections of real words',
    isMadeNatural && screen.lookalikes && shape.affixes === 'none' && 'words that seem affixed',
    isMadeNatural && shape.affixes === 'required' && 'words that do not seem affixed',
    isMadeNatural && screen.lookalikes && 'words that are built on or misspell a real word',
    isMadeNatural && screen.oddSpellings && 'words with rare or unclear spellings',
    screen.taboo &&
      (screenedWith.includes('taboo')
        ? 'words that sound or look taboo'
        : 'words that look taboo in English or five other languages'),
    ...screen.exclude.map(({ name }) => `the items of “${name}”`),
    screen.banned.length > 0 && `${counted(screen.banned.length, 'further word')}`,
  ].filter((kind) => kind !== false);
  return kinds.length > 0 && `Screening excluded ${listed(kinds)}.`;
}

function describeFactor(factor: Factor, phrase: Phrase): string {
  const { name, model, levels, unit, sounds, stress } = factor;
  const ranges = levels?.map(
    ([level, [from, to]]) => `${level}: ${unit === 'percentile' ? 'percentiles ' : ''}${from} to ${to}`,
  );
  if (model) return `${name} (${phrase(model)}; ${ranges?.join('; ')})`;
  if (sounds && isPlainList(sounds))
    return `${name} (${describePlace(factor)}: ${sounds.map(([sound]) => sound).join(', ')})`;
  if (stress) {
    const syllables = (patterns: string | string[]): string[] => [
      ...new Set([patterns].flat().map((pattern) => String(pattern.indexOf('1') + 1))),
    ];
    const places = stress.map(([, patterns]) => listed(syllables(patterns), 'or'));
    // Levels that differ only in secondary stress need their patterns.
    const arePlain = new Set(places).size === places.length;
    const each = stress.map(
      ([level, patterns], at) => `${level}: ${arePlain ? `on syllable ${places[at]}` : [patterns].flat().join(', ')}`,
    );
    return `${name} (${arePlain ? '' : '1 is the main stress, and 2 a secondary one; '}${each.join('; ')})`;
  }
  const lists = (sounds ?? []).map(([level, values]) => `${level}: ${[values].flat().join(', ')}`);
  return `${name} (${describePlace(factor)}; ${lists.join('; ')})`;
}

function designSentences(description: Description, phrase: Phrase): (string | false)[] {
  const { targets, factors, match, spread, twins } = description;
  const held = `The words came in sets, or frames, whose items differed only in ${listed(factors.filter(isListing).map(describePlace))}.`;
  const frames = {
    none: false,
    rhymes: factors.filter(isListing).every(isOnFirstOnset) ? 'The same rhymes occurred at every level.' : held,
    minimalPairs: factors.some(isListing) ? held : 'Items formed minimal sets across the levels.',
  } as const;
  const matched = [
    ...match.filter(isTrait).map((trait) => `the distribution of ${trait}`),
    ...matchedScores(description).map(phrase),
  ];
  return [
    targets.length > 0 &&
      `Every item had ${listed(targets.map((target) => describeTarget({ ...target, model: phrase(target.model) })))}.`,
    factors.length > 0 &&
      `The design ${factors.length > 1 ? 'crossed' : 'varied'} ${listed(factors.map((factor) => describeFactor(factor, phrase)))}.`,
    frames[frameKind(description)],
    factors.length > 0 && matched.length > 0 && `Conditions were matched on ${listed(matched)}.`,
    spread.length > 0 &&
      `Items were spread evenly over ${listed(spread.map(phrase))}, with length held constant or uncorrelated.`,
    twins !== undefined &&
      `Each was matched to one of ${counted(twins.length, 'real word')} in its number of syllables and on ${listed(matchedScores(description).map(phrase))}.`,
  ];
}

/** How a design's stimuli were made, from the record of it. `lost` counts the rated items that it no longer has. */
export function methodsOf(design: Design, origin: Origin, isCurrent: boolean, lost: number): string {
  const { role, locked } = design.stimuli;
  const countOf = (wanted: string): number => sum(role, (each) => Number(each === wanted));
  const facts = new Map(origin.provenance);
  const phrase: Phrase = (score) => scorePhrase(design, score);
  const distances = levelDistances(design).map(
    ({ score, distance }) => `${formatNumber(distance)} apart in ${phrase(score)}`,
  );
  const extras = [
    ['filler', 'filler'],
    ['practice', 'practice item'],
    ['anchor', 'scale anchor'],
  ].flatMap(([kind, name]) => (countOf(kind) > 0 ? counted(countOf(kind), name) : []));
  const revised = design.swappedOut.length + sum(locked, Number);
  return [
    `The ${formatCount(countOf('test'))} nonce words of “${design.name}” were generated with Blafe ${facts.get('Blafe')} (seed ${origin.seed}) and scored against the lexicon “${facts.get('Lexicon')}”${SEE}.`,
    sourceSentence(origin),
    shapeSentence(origin.description),
    screenSentence(origin),
    ...designSentences(origin.description, phrase),
    distances.length > 0 && `The outer levels were ${listed(distances)}.`,
    revised > 0 && 'Some items were locked, swapped or edited on review, and the set was rebalanced around them.',
    origin.isResized && 'The set was adapted from one of another size or screening, and rebalanced.',
    origin.hasStrays && 'Items that were locked, edited or rescored afterward may lie outside these limits.',
    extras.length > 0 && `The set also had ${listed(extras)}.`,
    lost > 0 &&
      `This is not the set that was rated: it was changed afterward, and lacks ${counted(lost, 'rated item')}.`,
    !isCurrent && 'These scores came from an earlier lexicon or model settings than those described for the analysis.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the set was balanced, for the details of the method. */
export function balancingOf(design: Design, { description }: Origin): string[] {
  const { factors, limits, twins } = description;
  const { stimuli } = design;
  const correlations = scoreCorrelations(design).map(
    ({ a, b, r }) => `r = ${formatR(r)} between ${scorePhrase(design, a)} and ${scorePhrase(design, b)}`,
  );
  return paragraphOf(
    factors.length > 1 &&
      factors.some(({ model }) => model) &&
      `The levels of each factor differed by at most ${limits.difference} SD on the other factors’ scores.`,
    stimuli.sounds.length > 0 &&
      stimuli.factors.length > 0 &&
      !twins &&
      'Endings, onsets and stressed vowels were spread across the cells as evenly as the design allowed.',
    correlations.length > 0 && `In the final set of “${design.name}”, ${listed(correlations.slice(0, 6))}.`,
    stimuli.factors.length > 0 &&
      stimuli.scores.length > 0 &&
      `Equivalence was assessed by two one-sided tests with a bound of ${design.description.limits.equivalence} SD (Lakens, 2017).`,
  );
}
