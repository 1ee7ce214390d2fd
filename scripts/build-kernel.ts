/** Compiles assembly/ into build/. The engine reads no files, so the WebAssembly is embedded as text. */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const options = '-O3 --enable simd --runtime stub --use abort= --noAssert';
const modules = {
  kernel: 'assembly/kernel.ts',
  // Views of a shared memory stay valid when it grows.
  mixed: 'assembly/mixed/index.ts --enable threads --sharedMemory --maximumMemory 32767',
};

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync('assembly', { recursive: true, encoding: 'utf8' }).map((path) => `assembly/${path}`);
const lastChange = Math.max(...[...sources, 'scripts/build-kernel.ts', 'package-lock.json'].map(changedAt));

mkdirSync('build', { recursive: true });
for (const [name, own] of Object.entries(modules)) {
  if (changedAt(`build/${name}.ts`) > lastChange) continue;
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main(`${own} -o build/${name}.wasm ${options}`.split(' '), { stderr: process.stderr });
  if (error) throw error;
  writeFileSync(`build/${name}.ts`, `export default '${readFileSync(`build/${name}.wasm`, 'base64')}' as string;\n`);
}
