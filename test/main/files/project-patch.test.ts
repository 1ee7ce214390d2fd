import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readProject, writeProject, writeProjectSafely } from '../../../src/main/files/project-file';
import { decodeProject, encodeProject, encodeRest } from '../../../src/main/files/project-format';
import { emptyProject } from '../../../src/shared/project';
import { scratchFolder, textFile } from '../../support/folders';

const typed = (project, text) => ({ ...project, scoring: { ...project.scoring, text } });

async function recordedProject() {
  const folder = scratchFolder();
  const path = join(folder, 'a.blafe');
  const list = [{ id: 'w1', fileName: 'w1.wav', base64: 'AQID'.repeat(300_000), notFor: [] }];
  await writeProject(path, { ...emptyProject(), recordings: { list } });
  const { project, file } = await readProject(path);
  return { path, project, file, save: (text, own) => writeProjectSafely(typed(project, text), own, folder, 'mine') };
}

test('an edit leaves the recordings in place, the file plain JSON, and no trace of what was there', async () => {
  const { path, project, file, save } = await recordedProject();
  const { ino, size } = statSync(path);
  let own = file;
  for (const text of ['secret', 'ʃ'.repeat(900), 'a', 'secret', 'b', 'c', 'd']) {
    own = await save(text, own);
    const stored = readFileSync(path, 'utf8');
    expect(JSON.parse(stored).scoring.text).toBe(text);
    expect(stored.includes('secret')).toBe(text === 'secret');
    // A backup program touches the file without changing it.
    if (text === 'b') utimesSync(path, 1, 1);
  }
  expect([own.path, statSync(path).ino]).toEqual([path, ino]);
  expect(statSync(path).size).toBeLessThan(size + 5000);
  expect((await readProject(path)).project).toEqual(typed(project, 'd'));
});

test('changed recordings are saved whole, and the next saves still tell a touch from a change', async () => {
  const { path, project, file } = await recordedProject();
  const added = { id: 'ʃ', fileName: '"base64":"" ʃ.wav', base64: 'BAUG', durationMs: 5, notFor: ['d1'] };
  const edited = { ...project, recordings: { list: [added, ...project.recordings.list] } };
  const save = (version, own) => writeProjectSafely(version, own, dirname(path), 'mine');
  let own = await save(edited, file);
  expect(JSON.parse(readFileSync(path, 'utf8')).recordings).toEqual(edited.recordings);
  const { ino } = statSync(path);
  utimesSync(path, 1, 1);
  own = await save(typed(edited, 'a'), own);
  expect([own.path, statSync(path).ino]).toEqual([path, ino]);

  await expect(save({ ...edited, recordings: { list: [{ ...added, base64: '"' }] } }, own)).rejects.toThrow(/reopen/);
  expect(readdirSync(dirname(path))).toEqual(['a.blafe']);
  expect((await readProject(path)).project).toEqual(typed(edited, 'a'));
  writeFileSync(path, readFileSync(path, 'utf8').replace('BAUG', 'AAAA'));
  expect((await save(typed(edited, 'b'), own)).path).not.toBe(path);
});

test('of two saves at once, one goes beside the file, and so does a save after a change to the recordings', async () => {
  const { path, file, save } = await recordedProject();
  const saved = await Promise.all(['one', 'two'].map((text) => save(text, file)));
  expect(await Promise.all(saved.map(async (own) => (await readProject(own.path)).project.scoring.text))).toEqual([
    'one',
    'two',
  ]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('AQID', 'AAAA'));
  expect(
    (
      await save(
        'three',
        saved.find((own) => own.path === path),
      )
    ).path,
  ).not.toBe(path);
});

test('wherever a crash stops a save in place, the old or the new version opens', () => {
  const [before, after] = ['old', 'new'].map((text) => typed(emptyProject(), text));
  const [old, fresh] = [before, after].map(encodeRest);
  const head = encodeProject(before).slice(0, -old.length);
  const opened = (...parts) => decodeProject(textFile('a.blafe', head + parts.join('')));
  for (let done = 0; done <= old.length; done += 13) {
    expect(opened(old, fresh.slice(0, done))).toEqual(before);
    expect([before, after]).toContainEqual(opened(fresh.slice(0, done).padEnd(fresh.length), old));
    expect([before, after]).toContainEqual(opened(old.slice(done).padStart(old.length), fresh));
    expect([before, after]).toContainEqual(opened(old.slice(0, done).padEnd(old.length), fresh));
  }
});
