import { color, hcl, interpolateLab } from 'd3';
import type { Tone } from '../table';
import type { Mark } from './plot';

export interface Palette {
  text: string;
  muted: string;
  line: string;
  surface: string;
  tones: Record<Tone, string>;
  categories: string[];
  /** Whether it has no hues. */
  monochrome?: boolean;
  /** The color `share` of the way from one to the other. */
  mix(from: string, to: string, share: number): string;
  /** The same hue at a lightness from 0 to 100. The screen, which may be dark, keeps the color as it is. */
  relit(hue: string, lightness: number): string;
}

// Told apart with any common color blindness, visible on light and dark, and clear of the models' two hues.
const categories = ['#1b9e77', '#aa4499', '#c9a400', '#7570d8', '#56b4e9', '#8c6d4f', '#e7799f', '#8a8f98'];

const print: Palette = {
  text: '#1a1d21',
  muted: '#555b63',
  line: '#d9dce0',
  surface: '#ffffff',
  tones: { lexical: '#0067a3', phonotactic: '#b34a00', neutral: '#0d7068' },
  categories,
  mix: (from, to, share) => color(interpolateLab(from, to)(share))?.formatHex() ?? to,
  relit(hue, lightness) {
    const relit = Object.assign(hcl(hue), { l: lightness });
    while (!relit.displayable() && relit.c > 0) relit.c = Math.max(0, relit.c - 1);
    return relit.formatHex();
  },
};

export const palettes = {
  /** Follows the page's theme. */
  screen: {
    text: 'var(--text)',
    muted: 'var(--muted)',
    line: 'var(--line)',
    surface: 'var(--surface)',
    tones: { lexical: 'var(--lexical)', phonotactic: 'var(--phonotactic)', neutral: 'var(--accent)' },
    categories,
    mix: (from, to, share) => `color-mix(in oklab, ${from}, ${to} ${Math.round(100 * share)}%)`,
    relit: (hue) => hue,
  },
  color: print,
  grayscale: {
    ...print,
    text: '#000000',
    muted: '#555555',
    line: '#dcdcdc',
    tones: { lexical: '#1a1a1a', phonotactic: '#606060', neutral: '#5a5a5a' },
    categories: ['#2b2b2b', '#5a5a5a', '#808080', '#000000', '#696969', '#404040', '#1a1a1a', '#909090'],
    monochrome: true,
  },
} satisfies Record<string, Palette>;

export function colorOf({ color = 'neutral' }: Mark, palette: Palette): string {
  return typeof color === 'number' ? palette.categories[color % palette.categories.length] : palette.tones[color];
}

/** From nearly the background, through the hue, toward the text color: ordered by lightness in any theme. */
export function shade(hue: string, share: number, palette: Palette): string {
  if (palette.monochrome) return palette.mix(palette.surface, palette.text, 0.08 + 0.87 * share);
  const full = 0.7;
  return share <= full
    ? palette.mix(palette.surface, hue, 0.13 + (0.87 * share) / full)
    : palette.mix(hue, palette.text, (0.6 * (share - full)) / (1 - full));
}
