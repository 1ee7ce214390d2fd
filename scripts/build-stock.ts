import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fillShelf } from '../src/main/engine/design/stock/shelving';
import { loadLexicon } from '../src/main/files/lexicon';
import { shelfPath, STOCK_FOLDER } from '../src/main/files/stock';
import { languageSection } from '../src/shared/project/language';

const english = loadLexicon(languageSection.parse({}));
rmSync(STOCK_FOLDER, { recursive: true, force: true });
mkdirSync(STOCK_FOLDER);
for (const syllables of [1, 2, 3])
  writeFileSync(shelfPath(english, syllables), JSON.stringify(fillShelf(english, syllables)));
