import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { views } from '../src/main/engine/experiment/by-item/views';
import { scoringModels } from '../src/main/engine/models';
import { platforms as exporters } from '../src/main/files/export/platforms';
import { platforms as readers } from '../src/main/files/import/responses/platforms';
import { headingAnchor } from '../src/renderer/shell/heading-anchor';
import { pages } from '../src/renderer/shell/manual-pages';
import { fromRoot } from './support/folders';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));

function tokensOf(path, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(read(path)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

function resolves(path, anchor) {
  if (!existsSync(fromRoot(path))) return false;
  return !anchor || tokensOf(path, 'heading').some(({ text }) => headingAnchor(text) === anchor);
}

const isInApp = (name) => pages.some((page) => page.name === name);

describe('the manual', () => {
  it.each([...readdirSync(fromRoot('.')).filter((name) => name.endsWith('.md')), ...filesIn('docs', /\.md$/)])(
    '%s links only to files and headings that exist',
    (path) => {
      const broken = tokensOf(path, 'link', 'image')
        .map(({ href }) => href)
        .filter((href) => {
          const [file, anchor] = href.split('#');
          return !href.startsWith('http') && !resolves(file ? join(dirname(path), file) : path, anchor);
        });
      expect(broken).toEqual([]);
    },
  );

  it('is in the app, but for the page for developers', () => {
    const names = readdirSync(fromRoot('docs')).flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? []);
    expect(names.filter((name) => !isInApp(name))).toEqual(['architecture']);
  });

  it('has every topic that the app links to', () => {
    const written = filesIn('src/renderer', /\.(svelte|ts)$/).flatMap((path) =>
      [...read(path).matchAll(/\btopic="([\w#-]+)"|openManual\('([\w#-]+)'|'([a-z-]+#[\w-]+)'/g)].map((match) =>
        match.slice(1).find(Boolean),
      ),
    );
    const computed = [
      ...views.map(({ topic }) => `analysis#${topic}`),
      ...scoringModels.map(({ id }) => `models#${id}`),
      ...Array.from(read('src/renderer/shell/screens.ts').matchAll(/\{ name: '(?!home)(\w+)'/g), ([, name]) => name),
    ];
    expect(written).toContain('design#the-map');
    expect(computed).toContain('ratings');
    const broken = [...written, ...computed].filter((topic) => {
      const [name, anchor] = topic.split('#');
      return !isInApp(name) || !resolves(`docs/${name}.md`, anchor);
    });
    expect(broken).toEqual([]);
  });

  it('names every platform that Blafe reads or writes for', () => {
    const names = readers.slice(0, -1).flatMap(({ name }) => name.split(' or '));
    expect(names.filter((name) => !read('docs/ratings.md').replaceAll('\n', ' ').includes(name))).toEqual([]);
    expect(exporters.filter(({ id }) => !read('docs/experiments.md').includes(`\`${id}\``))).toEqual([]);
  });
});
