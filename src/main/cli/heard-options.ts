import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../shared/errors';
import { counted, quoted } from '../../shared/format';
import { type Ruling, typedKey } from '../../shared/project/heard';
import { ON_COMMAND_LINE, repeatable } from './options';
import { note, type Session } from './session';

export interface HeardOptions {
  heard?: string;
  dropMisheard?: boolean;
  overrule?: Ruling[];
}

function rulingOf(text: string): Ruling {
  const [, item, typed, verdict, reason] = /^([^,]+),(.*?)=(right|wrong)(?:,\s*(\S.*))?$/s.exec(text) ?? [];
  if (!item) throw new InvalidArgumentError('Give item, text, right or wrong, and reason: "stahm,staum=right,merger".');
  return { item, typed: typedKey(typed), isRight: verdict === 'right', reason: reason ?? ON_COMMAND_LINE };
}

export function addHeardOptions(command: Command): Command {
  return command
    .option('--heard <column>', 'the column with what the listener typed (default: detected)')
    .option('--drop-misheard', 'exclude the trials on which that is no spelling of the item')
    .option('--overrule <item,text=right|wrong,reason>', 'overrule a verdict; can be repeated', repeatable(rulingOf));
}

/** Applies the options, and says on standard error what was heard. */
export async function applyHeard(session: Session, { dropMisheard, overrule = [] }: HeardOptions): Promise<void> {
  const view = await session.call('ratings.heard', {});
  if (!view) {
    if (!dropMisheard && overrule.length === 0) return;
    throw new InputError('No column seems to hold what listeners typed. Name it with --heard.');
  }
  if (dropMisheard && view.items.rows.length === 0)
    throw new InputError(`${view.summary.join(' ')} Give transcriptions with --items, and a lexicon with spellings.`);
  const rulings = overrule.map((ruling) => {
    const found = view.verdicts.find(
      ({ item, typed }, row) => typed === ruling.typed && [item, view.responses.rows[row][0]].includes(ruling.item),
    );
    if (found) return { ...ruling, item: found.item };
    throw new InputError(`Nobody typed ${quoted(ruling.typed)} for ${quoted(ruling.item)}.`);
  });
  const { settings } = (await session.call('ratings.overview', {}))!;
  const exclusions = { ...settings.exclusions, ...(dropMisheard && { misheard: true as const }) };
  await session.call('ratings.update', { settings: { ...settings, exclusions, rulings } });
  const { summary, misheard } = (await session.call('ratings.heard', {}))!;
  const trials = counted(misheard, 'misheard trial');
  note(...summary, dropMisheard ? `Dropped ${trials}.` : `--drop-misheard would drop ${trials}.`);
}
