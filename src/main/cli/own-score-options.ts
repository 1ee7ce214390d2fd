import { type Command, InvalidArgumentError } from 'commander';
import { groups } from 'd3-array';
import { someNames } from '../../shared/format';
import type { ColumnScore } from '../../shared/project/models';
import { commaList, repeatable } from './options';
import { readFile } from './paths';
import { note, type Session } from './session';

type Declaration = Pick<ColumnScore, 'column'> & Partial<Pick<ColumnScore, 'family' | 'higherIsWorse'>>;

export interface OwnScoreOptions {
  scores?: string[];
  ownScore?: Declaration[];
}

const TRAITS = new Map<string, Omit<Declaration, 'column'>>([
  ['lexical', { family: 'lexical' }],
  ['phonotactic', { family: 'phonotactic' }],
  ['higher-is-better', { higherIsWorse: false }],
  ['higher-is-worse', { higherIsWorse: true }],
]);

function declaration(text: string): Declaration {
  const [, column, traits = ''] = /^(.+?)(?:=([^=]*))?$/s.exec(text) ?? [];
  const said = commaList(traits.toLowerCase()).map((trait) => TRAITS.get(trait));
  if (column && said.every(Boolean)) return Object.assign({ column: column.trim() }, ...said) as Declaration;
  throw new InvalidArgumentError(
    `Give a column and any of ${[...TRAITS.keys()].join(', ')}, as in harmony=phonotactic,higher-is-worse.`,
  );
}

export function addOwnScoreOptions(command: Command): Command {
  return command
    .option(
      '--scores <file>',
      'a table of words and your own scores, or the output of the UCLA learner or the UCI calculator; can be repeated',
      repeatable(String),
    )
    .option(
      '--own-score <column=…>',
      'what a column of scores is, as in harmony=phonotactic,higher-is-worse; can be repeated',
      repeatable(declaration),
    );
}

/**
 * Gives the id of each column that --own-score names. If one is headed “maxent”, that name then means it in other
 * options.
 */
export async function applyOwnScores(session: Session, options: OwnScoreOptions): Promise<Map<string, string>> {
  const isStated = ({ column }: Declaration): boolean =>
    !!options.ownScore?.some((own) => own.column.toLowerCase() === column.toLowerCase() && 'higherIsWorse' in own);
  for (const path of options.scores ?? []) {
    const { notes, scores } = await session.call('analysis.importScores', { file: await readFile(path) });
    const assumed = scores.filter((score) => !isStated(score));
    const directions = groups(assumed, ({ higherIsWorse }) => (higherIsWorse ? 'less' : 'more')).map(
      ([way, alike]) =>
        `A higher value of ${someNames(alike.map(({ name }) => name))} is taken to mean ${way} wordlike.`,
    );
    note(...notes, ...directions);
  }
  const ids = new Map<string, string>();
  for (const own of options.ownScore ?? []) ids.set(own.column, await session.call('analysis.saveColumn', own));
  return ids;
}
