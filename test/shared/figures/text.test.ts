import { expect, test } from 'vitest';
import { textWidth, wrap } from '../../../src/shared/figures/text';

const font = { em: 8 };
const widthOf = (text) => textWidth(text, font);

test.each([
  ['unattested with a plateau', 'unattested with', ['unattested with', 'a plateau']],
  ['participant_name_17', 'participant_', ['participant_', 'name_17']],
  ['fit, r = .77', 'fit, r = .7', ['fit,', 'r = .77']],
  ['t͡ʃɛ̃t͡ʃɛ̃', 't͡ʃɛ̃t', ['t͡ʃɛ̃', 't͡ʃɛ̃']],
])('“%s” wraps at the width of “%s”', (text, ruler, lines) => {
  expect(wrap(text, widthOf(ruler), font)).toEqual(lines);
});
