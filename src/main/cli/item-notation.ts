import { InputError } from '../../shared/errors';
import { describeAmbiguous, type Notation } from '../../shared/notations';
import { asIpa } from '../engine/phonology/notations/translate';
import { note, type Session } from './session';

/**
 * Reads the rated items in the notation of --notation, and says whether their readings are settled. Without it, an
 * item that has two readings stops a run that needs the sounds.
 */
export async function settleNotation(
  session: Session,
  file: string,
  notation: Notation | undefined,
  needsSounds: boolean,
): Promise<boolean> {
  const { items } = await session.call('ratings.items', {});
  const ambiguous = items.flatMap(({ readings, ...item }) =>
    readings && item.role !== 'practice' ? { ...item, readings } : [],
  );
  if (!notation) {
    const [first, ...others] = ambiguous;
    if (!first) return true;
    const doubt = describeAmbiguous(first.spelling || first.name, first.readings, others.length);
    const problem = `${doubt} Add --notation spelling or --notation ipa, or give transcriptions with --items.`;
    if (needsSounds) throw new InputError(problem, { file });
    note(`Blafe’s own models are not compared. ${problem}`);
    return false;
  }
  const edits =
    notation === 'spelling'
      ? ambiguous.map(({ index, readings: [{ ipa }] }) => ({ index, transcription: ipa }))
      : items.map(({ index, name, spelling, transcription }) => ({
          index,
          transcription: asIpa(transcription || spelling || name, notation),
        }));
  if (edits.length > 0) await session.call('ratings.editItems', { edits });
  return true;
}
