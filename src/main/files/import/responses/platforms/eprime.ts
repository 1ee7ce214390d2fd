import { InputError } from '../../../../../shared/errors';
import { tableWith } from '../../table';
import { fieldNamed, firstFilledOf, without } from '../fields';
import { componentSeries, hasAll, type Platform } from '../platform';

const OWN =
  /\.\w+(\[\w+\])?$|^(ExperimentName|Session\w*|RandomSeed|Group|Block|Trial|SubTrial|Procedure|Running|DataFile|\w+Version)\b/i;
const EXPORT_IT = 'In E-DataAid, export the merged data as tab-delimited text.';

export const ePrime: Platform = {
  name: 'E-Prime',
  open({ name: file }, text) {
    if (/\.(edat|emrg)\d?$/i.test(file)) throw new InputError(`This is E-Prime’s own format. ${EXPORT_IT}`, { file });
    if (text().startsWith('*** Header Start'))
      throw new InputError(`This is a raw E-Prime log. ${EXPORT_IT}`, { file });
    return undefined;
  },
  recognize: (sheet) => tableWith(sheet, hasAll('experimentname', 'subject', 'session')),
  read(exported) {
    // A name can carry its level, as in Word[Trial], and the “E-Prime text” export has NULL for an empty cell.
    const fields = exported.fields.map((field) => ({
      ...without(field, 'NULL'),
      label: field.name.replace(/\[\w+\]$/, ''),
    }));
    const frame = { ...exported, fields };
    // Lists nest, and the innermost is the last.
    const lists = fields.filter(({ name }) => /^Running\b/i.test(name));
    const list = firstFilledOf('', frame.length, lists.toReversed());
    const answers = fields.filter(({ label }) => /\.(RESP|Value)$/i.test(label));
    const series = componentSeries(frame, answers, list);
    return { frame, series, participant: fieldNamed(frame, 'Subject'), isOwn: ({ name }) => OWN.test(name) };
  },
};
