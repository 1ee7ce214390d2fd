import type { Cell, Column } from './table';

/** Fixed decimals with a true minus sign, and no "−0.00". */
export function formatNumber(value: number, digits = 2): string {
  if (Number.isNaN(value)) return '—';
  const magnitude = Number.isFinite(value) ? Math.abs(value).toFixed(digits) : '∞';
  return value < 0 && Number(magnitude) !== 0 ? `−${magnitude}` : magnitude;
}

export function formatCount(value: number): string {
  return Math.round(value).toLocaleString('en-US').replace('-', '−');
}

/** For values that cannot exceed 1, without the leading zero. */
export function formatR(value: number, digits = 2): string {
  return formatNumber(value, digits).replace(/^(−?)0\./, '$1.');
}

function formatP(p: number): string {
  if (p < 0.001) return '< .001';
  return p > 0.999 ? '> .999' : formatR(p, 3);
}

/** "p = .007" or "p < .001". */
export function statedP(p: number): string {
  return `p ${formatP(p).replace(/^(?![<>])/, '= ')}`;
}

export function formatPercent(share: number, digits = 1): string {
  return Number.isNaN(share) ? '—' : `${formatNumber(100 * share, digits)}%`;
}

/** "1 word", "1,200 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For the middle of a sentence. Names such as GNM and MaxEnt keep their capitals. */
export function uncapitalized(text: string): string {
  return text.replace(/^[A-Z](?=[a-z]+(?![a-zA-Z]))/, (initial) => initial.toLowerCase());
}

/** A column's name for a sentence: word_type is “word type”. */
export function nameInWords(name: string): string {
  return name.replaceAll('_', ' ');
}

export function quoted(text: string): string {
  return `“${text}”`;
}

/** One line of at most `length` characters. */
export function shortened(text: string, length = 60): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** "a, b, and c". */
export function listed(parts: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat('en-US', { type: joint === 'and' ? 'conjunction' : 'disjunction' }).format(parts);
}

/** "a, b, and 7 more". */
export function someOf(parts: readonly string[], shown = 5): string {
  return listed(
    parts.length > shown + 1 ? [...parts.slice(0, shown), `${formatCount(parts.length - shown)} more`] : parts,
  );
}

/** For names from a file, which can be long: “a”, “b”, “c” and 12 more. */
export function someNames(names: readonly string[], most = 8): string {
  const shown = names
    .slice(0, most)
    .map((name) => quoted(shortened(name)))
    .join(', ');
  return names.length > most ? `${shown} and ${formatCount(names.length - most)} more` : shown;
}

export function formatCell(cell: Cell, { format, digits }: Column): string {
  if (typeof cell !== 'number') return cell ?? '';
  switch (format) {
    case 'integer':
      return formatCount(cell);
    case 'r':
      return formatR(cell, digits);
    case 'p':
      return formatP(cell);
    case 'percent':
      return formatPercent(cell, digits);
    case 'number':
      // A small score must not read as zero.
      return cell !== 0 && digits === undefined && Math.abs(cell) < 0.01
        ? cell.toPrecision(2).replace('-', '−')
        : formatNumber(cell, digits ?? 3);
    default:
      return String(cell);
  }
}
