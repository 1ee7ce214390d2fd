import type { Provenance } from '../../../shared/files';
import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../shared/findings';
import { counted, listed } from '../../../shared/format';
import type { LanguageSection } from '../../../shared/project/language';
import { decisionsOf } from '../../engine/phonology/decisions';
import { describeFilters } from '../../engine/phonology/lexicon';
import { naturalClasses } from '../../engine/phonology/natural-classes';
import { loadLexicon } from '../../files/lexicon';
import { profileNamed } from '../../files/profiles';

/** Ends the sentence "Scores were based on …". */
function sourceOf({ lexicon, builtIn, profile: { name, source } }: LanguageSection, isOnsetTable: boolean): string {
  if (!lexicon) return profileNamed(builtIn.code).description;
  const words = [name, isOnsetTable ? 'onsets' : 'words'].filter(Boolean).join(' ');
  return source
    ? `${words} from ${source.replace(/\.$/, '')}.`
    : name
      ? `a list of ${words}.`
      : `the ${words} in ${lexicon.name}.`;
}

export function lexiconProvenance(section: LanguageSection): Provenance {
  const { name, fingerprint } = loadLexicon(section);
  const version = !section.lexicon && profileNamed(section.builtIn.code).version;
  return [
    ['Lexicon', name],
    ...(version ? ([['Lexicon version', version]] satisfies Provenance) : []),
    ['Lexicon fingerprint', fingerprint],
    ['Lexicon filters', describeFilters(section.filters).join('; ') || 'none'],
    ['Feature chart', section.chart?.name ?? 'built-in IPA'],
  ];
}

export function lexiconFindings(section: LanguageSection): Findings[] {
  const { alphabet, forms, allForms, isOnsetTable } = loadLexicon(section);
  const builtIn = section.lexicon ? undefined : profileNamed(section.builtIn.code);
  const filters = describeFilters(section.filters);
  const chart = section.chart ? `the feature chart ${section.chart.name}` : 'Blafe’s IPA feature chart';
  const changes =
    section.definitions.length > 0 ? `, with our own values for ${counted(section.definitions.length, 'segment')}` : '';
  const features =
    `The ${counted(alphabet.size, 'segment')} were described by ${counted(alphabet.features.length, 'feature')} ` +
    `from ${chart}${changes}, which define ${counted(naturalClasses(alphabet).length, 'natural class', 'natural classes')}.`;
  const hasOwnFeatures = !!(section.chart ?? changes);
  const decisions = decisionsOf(alphabet).filter(({ cut }) => cut === 'one');
  const joined =
    decisions.length > 0 && `We treated ${listed(decisions.map(({ letters }) => letters))} as single segments.`;
  const merged = !isOnsetTable && `Merging homophones gave ${counted(allForms.length, 'form')}.`;
  // What the researcher chose or brought is in the Methods, and what is the same in every study in the details.
  return [
    {
      ...noFindings,
      methods: paragraphOf(
        `Scores were based on ${sourceOf(section, isOnsetTable)}`,
        !builtIn && merged,
        !builtIn && joined,
        filters.length > 0 && `Filters (${listed(filters)}) left ${counted(forms.length, 'form')}.`,
        hasOwnFeatures && features,
      ),
      references: builtIn?.references ?? [],
      provenance: lexiconProvenance(section),
    },
    detailsOf({
      methods: paragraphOf(builtIn?.transcription, builtIn && merged, builtIn && joined, !hasOwnFeatures && features),
    }),
  ];
}
