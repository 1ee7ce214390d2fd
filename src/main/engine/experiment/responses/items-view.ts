import type { DesignsSection } from '../../../../shared/project/designs';
import type { ItemColumns } from '../../../../shared/project/responses';
import type { ItemsView, ItemView } from '../../../../shared/ratings/views';
import { readingNotes } from '../../phonology/transcription';
import type { Lexicon } from '../../phonology/types';
import { toIpa } from '../../phonology/write-word';
import { bareIds, itemReadings } from './items';
import { designDescriptions, suggestionFor } from './match';

/** With more unmatched items than this, the cause is not typos but another design, and no match is suggested. */
const MAX_SUGGESTED = 300;

export function itemsView(items: ItemColumns, designs: DesignsSection, lexicon: Lexicon): ItemsView {
  const readings = itemReadings(items, lexicon);
  const [matched, used] = [new Set(items.stimulus), new Set(items.design)];
  const free = designDescriptions(designs)
    .flat()
    .filter(({ stimulus = '' }) => !matched.has(stimulus));
  const suggests = items.design.filter((design) => !design).length <= MAX_SUGGESTED;
  return {
    items: items.name.map((name, index): ItemView => {
      const reading = readings[index];
      const near = suggests && !items.design[index] ? suggestionFor(items.spelling[index] || name, free) : undefined;
      return {
        index,
        name,
        spelling: items.spelling[index],
        transcription: items.transcription[index],
        role: items.role[index],
        anchor: items.anchor[index],
        ...('problem' in reading
          ? { ipa: '', status: bareIds(items).has(index) ? 'id' : 'unreadable', note: reading.problem }
          : {
              ipa: toIpa(lexicon, reading.word),
              status: items.design[index] ? 'design' : reading.notation === 'spelling' ? 'spelling' : 'transcribed',
              readings: reading.readings,
              note: readingNotes(lexicon, reading).join(' '),
            }),
        suggestion: near && {
          design: near.design ?? '',
          stimulus: near.stimulus ?? '',
          spelling: near.spelling,
          ipa: near.transcription,
        },
      };
    }),
    unrated: free
      .filter(({ design = '', role }) => used.has(design) && role === 'test')
      .map(({ spelling }) => spelling),
    hasDesigns: designs.list.some(({ stimuli }) => stimuli.id.length > 0),
  };
}
