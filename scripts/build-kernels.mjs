// Compiles each AssemblyScript entry into a TypeScript module, so that any bundle can embed it.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const kernels = fileURLToPath(new URL('../src-shared/numeric/kernels', import.meta.url));
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** @param {string} name */
async function compile(name) {
  /** @type {Uint8Array | string} */
  let binary = '';
  const { error, stderr } = await asc.main(
    [join(kernels, 'assembly', `${name}.ts`), '--outFile', `${name}.wasm`, ...FLAGS],
    { writeFile: (_path, contents) => void (binary = contents) },
  );
  if (error) throw new Error(`${name}: ${stderr.toString()}`);
  const base64 = Buffer.from(binary).toString('base64');
  await writeFile(
    join(kernels, 'compiled', `${name}.ts`),
    `export default '${base64}' as string;\n`,
  );
}

await mkdir(join(kernels, 'compiled'), { recursive: true });
const entries = (await readdir(join(kernels, 'assembly'))).filter((file) => file.endsWith('.ts'));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : entries;
for (const entry of wanted) await compile(basename(entry, '.ts'));
