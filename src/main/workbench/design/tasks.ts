import type { CandidateMap, Freshness, Preview, ShapeSurvey, Spelling } from '../../../shared/api/design';
import type { TableFormat } from '../../../shared/api/paper';
import type { Description, OwnList } from '../../../shared/design/description';
import { rowOf } from '../../../shared/design/stimuli';
import type { NamedFile, Provenance } from '../../../shared/files';
import type { Progress } from '../../../shared/progress';
import type { Design, Origin, StimulusColumns } from '../../../shared/project/designs';
import type { LanguageSection } from '../../../shared/project/language';
import type { ModelsSection } from '../../../shared/project/models';
import type { Table } from '../../../shared/table';
import type { Candidate } from '../../engine/design/candidate';
import { freshnessOf, scoresToday } from '../../engine/design/items/freshness';
import type { GeneratedSet } from '../../engine/design/generate';
import { readStored } from '../../engine/design/items/reading';
import { replaceItem, swapItem, updatedItems } from '../../engine/design/revise';
import { Scores } from '../../engine/design/scores';
import { listedValues } from '../../engine/design/space/source';
import { alternativesFor, checkedSpelling } from '../../engine/design/spelling/spellings';
import { judgeWord, mapCandidates, suggestedDescription, surveyShape } from '../../engine/design/survey';
import { withSpelling } from '../../engine/design/spelling/written';
import { describeScore, readsSpelling, scoreIds } from '../../engine/models/score-names';
import { scoreFact } from '../../engine/models/score-provenance';
import { screeningListsOf } from '../../engine/phonology/norms';
import { loadLexicon } from '../../files/lexicon';
import { stockOf } from '../../files/stock';
import { lexiconProvenance } from '../lexicon/description';
import { mergeProvenance } from '../paper/provenance';

export interface Setting {
  language: LanguageSection;
  models: ModelsSection;
  /** The description whose candidates have columns of scores, if they do. */
  listing?: Description;
}
type Described = Setting & { description: Description };
type OfDesign = Setting & { design: Design };
type OfItem = OfDesign & { item: string };

type ScoringRecord = Pick<Origin, 'fingerprint' | 'screenedWith' | 'provenance'>;

/** Stimuli with the record of what scored them. */
export type Made = GeneratedSet & ScoringRecord;

function scoresIn({ language, models, listing }: Setting, progress: Progress): Scores {
  const lexicon = loadLexicon(language);
  return new Scores(lexicon, models, progress, stockOf(lexicon), listing && listedValues(lexicon, listing));
}

function recordOf({ language, models }: Setting, { scores }: StimulusColumns): ScoringRecord {
  const lexicon = loadLexicon(language);
  // Scores are recorded by id and not by name, like the rest of the design.
  const parameters = scores.map(({ name }) => scoreFact({ ...describeScore(models, name), name }));
  return {
    fingerprint: lexicon.fingerprint,
    screenedWith: screeningListsOf(lexicon),
    provenance: mergeProvenance([...lexiconProvenance(language), ...parameters]),
  };
}

function recorded(setting: Setting, outcome: GeneratedSet): Made {
  return { ...outcome, ...recordOf(setting, outcome.stimuli) };
}

function candidateOf({ language, design, item }: OfItem): Candidate {
  return readStored(loadLexicon(language), { ipa: design.stimuli.ipa[rowOf(design, item)] });
}

export const tasks = {
  suggest({ language }: Pick<Setting, 'language'>): Description {
    const lexicon = loadLexicon(language);
    return suggestedDescription({ lexicon, stock: stockOf(lexicon) });
  },
  readWords: async (input: { file: NamedFile } & Omit<Setting, 'listing'>): Promise<OwnList> =>
    (await import('./own-list')).readOwnList(input),
  survey: ({ language, description }: Omit<Described, 'models'>): ShapeSurvey =>
    surveyShape(loadLexicon(language), description),
  map: (input: Described & { names: [string, string] }, progress: Progress): CandidateMap =>
    mapCandidates(input.description, input.names, scoresIn(input, progress)),
  judge: (input: Described & { word: string }, progress: Progress): string =>
    judgeWord(input.description, input.word, scoresIn(input, progress)),
  preview(input: OfDesign, progress: Progress): Preview {
    const { role, spelling, scores } = updatedItems(input.design, scoresIn(input, progress)).stimuli;
    const isTest = (_: unknown, row: number): boolean => role[row] === 'test';
    return {
      words: spelling.filter(isTest),
      scores: scores.map(({ name, values }) => ({ name, values: values.filter(isTest) })),
    };
  },

  generate: (input: OfDesign, progress: Progress): Made =>
    recorded(input, updatedItems(input.design, scoresIn(input, progress))),
  swap: (input: OfItem, progress: Progress): Made =>
    recorded(input, swapItem(input.design, input.item, scoresIn(input, progress))),
  replace: (input: OfItem & { word: string }, progress: Progress): Made =>
    recorded(input, replaceItem(input.design, input.item, input.word, scoresIn(input, progress))),
  spellings: (input: OfItem): Spelling[] =>
    alternativesFor(loadLexicon(input.language), candidateOf(input), input.design.description),
  /** With the new values of the scores that go by the spelling. */
  respell(input: OfItem & { spelling: string }, progress: Progress): Spelling & { values: Map<string, number> } {
    const { design, models } = input;
    const scores = scoresIn(input, progress);
    const spelling = checkedSpelling(scores.lexicon, candidateOf(input), input.spelling, design.description);
    const respelled = withSpelling(candidateOf(input), spelling.text);
    const names = design.stimuli.scores
      .map(({ name }) => name)
      .filter((name) => scoreIds(models).includes(name) && readsSpelling(models, name));
    return { ...spelling, values: new Map(names.map((name) => [name, scores.of(name, [respelled])[0]])) };
  },

  freshness: (input: OfDesign, progress: Progress): Freshness => freshnessOf(input.design, scoresIn(input, progress)),
  rescore(input: OfDesign, progress: Progress): Made {
    const { stimuli, origin } = input.design;
    const { candidates, sampled, notes, isResized, isNatural } = origin as Origin;
    const note =
      'These items have been rescored since they were chosen, so they may no longer meet the design. Check the balance table.';
    const scores = scoresToday(input.design, scoresIn(input, progress));
    return recorded(input, {
      stimuli: { ...stimuli, scores },
      candidates,
      sampled,
      isResized,
      isNatural,
      hasStrays: true,
      notes: [...new Set([note, ...notes])],
    });
  },

  export: async (input: { tables: Table[]; format: TableFormat; provenance: Provenance }): Promise<NamedFile> =>
    (await import('../../files/export/tables')).exportTables(input.tables, input.format, input.provenance),
};
