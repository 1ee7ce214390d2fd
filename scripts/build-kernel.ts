/** Compiles assembly/ into build/. The engine reads no files, so the WebAssembly is embedded as text. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const options = '-O3 --enable simd --runtime stub --use abort= --noAssert';
const modules = {
  kernel: 'assembly/kernel.ts',
  // Views of a shared memory stay valid when it grows.
  mixed: 'assembly/mixed/index.ts --enable threads --sharedMemory --maximumMemory 32767',
};

mkdirSync('build', { recursive: true });
for (const [name, own] of Object.entries(modules)) {
  const { error } = await asc.main(`${own} -o build/${name}.wasm ${options}`.split(' '), { stderr: process.stderr });
  if (error) throw error;
  writeFileSync(`build/${name}.ts`, `export default '${readFileSync(`build/${name}.wasm`, 'base64')}' as string;\n`);
}
