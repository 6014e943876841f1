// Each part of the build notes the licences of the packages that really went into it.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DIST, ROOT } from './paths.mjs';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

/** @param {string} folder */
async function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFile(join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(await read('package.json'));
  const files = (await readdir(folder)).filter((file) => LEGAL_FILE.test(file)).sort();
  if (files.length === 0 && !license) throw new Error(`${name} names no licence.`);
  const text =
    (await Promise.all(files.map(read))).join('\n\n').trim() ||
    `The package names this licence, and includes no text of it.${author ? ` By ${author.name ?? author}.` : ''}`;
  return { title: `${name} ${version}${license ? ` (${license})` : ''}`, text };
}

/**
 * Writes dist/licences/PART.txt. Packages with the same text share one copy of it.
 * @param {string} part
 * @param {string[]} sources The files that went into the part.
 */
export async function writeLicences(part, sources) {
  const folders = new Set(sources.flatMap((source) => source.match(PACKAGE_FOLDER) ?? []));
  /** @type {Map<string, string>} */
  const titlesByText = new Map();
  for (const folder of [...folders].sort()) {
    const { title, text } = await noticeOf(resolve(ROOT, folder));
    titlesByText.set(text, `${titlesByText.get(text) ?? ''}${title}\n`);
  }
  const notices = [...titlesByText].map(([text, titles]) => `${RULE}\n${titles}\n${text}\n\n`);
  await mkdir(join(DIST, 'licences'), { recursive: true });
  await writeFile(join(DIST, 'licences', `${part}.txt`), notices.join(''));
}
