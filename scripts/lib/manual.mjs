// Turns the docs into the pages that Help shows.
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Marked } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { DIST, ROOT } from './paths.mjs';

const MANUAL = join(DIST, 'manual');
/** In the order of the list of pages. */
const ENGLISH = [
  'tutorial',
  'recipes',
  'reading-data',
  'analysing',
  'saving-and-sharing',
  'method',
  'command-line',
  'file-formats',
  'install',
  'performance',
  'architecture',
  'contributing',
];
const CHINESE = 'guide-zh-Hans';

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link') token.href = token.href.replace(/\.md(?=#|$)/, '.html');
  },
  renderer: {
    // The app can follow no link that leaves the manual, so only its words stay.
    link({ href, tokens }) {
      return /^([\w-]+\.html)?(#|$)/.test(href) ? false : this.parser.parseInline(tokens);
    },
  },
});

/** @typedef {Awaited<ReturnType<typeof readPage>>} Page */

/** @param {string} file @param {string} language */
async function readPage(file, language) {
  const html = markdown.parse(await readFile(join(ROOT, file), 'utf8'), { async: false });
  const [{ text: title }, ...headings] = getHeadingList();
  const sections = headings.filter(({ level }) => level === 2);
  return { file: `${basename(file, '.md')}.html`, language, title, sections, html };
}

/** @type {(page: Page, shown: Page) => string} */
function listItem({ file, language, title, sections }, shown) {
  const link = `<a href="${file}" lang="${language}"`;
  if (file !== shown.file) return `<li>${link}>${title}</a></li>`;
  const parts = sections.map(({ id, text }) => `<li><a href="#${id}">${text}</a></li>`).join('');
  return `<li>${link} aria-current="page">${title}</a><ul lang="${language}">${parts}</ul></li>`;
}

/** @type {(page: Page, listed: Page[]) => string} */
const htmlOf = (page, listed) => `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} – Scree</title>
<link rel="stylesheet" href="manual.css">
<script src="manual.js"></script>
<header>
<a class="skip" href="#text">Skip to the text</a>
<button>← Back</button>
<a href="${CHINESE}.html" lang="zh-Hans">中文指南</a>
</header>
<nav aria-label="Pages"><ul>${listed.map((each) => listItem(each, page)).join('')}</ul></nav>
<main id="text" lang="${page.language}">${page.html}</main>
</html>
`;

/** @type {import('esbuild').BuildOptions} */
export const manualBundle = {
  entryPoints: ['src-renderer/manual.ts'],
  absWorkingDir: ROOT,
  outdir: MANUAL,
  bundle: true,
  loader: { '.woff2': 'file' },
  logLevel: 'warning',
};

export async function writeManual() {
  await rm(MANUAL, { recursive: true, force: true });
  await mkdir(MANUAL, { recursive: true });
  await cp(join(ROOT, 'docs/images'), join(MANUAL, 'images'), { recursive: true });
  const english = await Promise.all(ENGLISH.map((name) => readPage(`docs/${name}.md`, 'en-GB')));
  const chinese = await readPage(`assets/${CHINESE}.md`, 'zh-Hans');
  for (const page of english) await writeFile(join(MANUAL, page.file), htmlOf(page, english));
  await writeFile(join(MANUAL, chinese.file), htmlOf(chinese, [chinese, ...english]));
}
