// Measures the real window: `npm run bench:window`. It prints figures, and judges none of them.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { addStep } from '../e2e/add-step';
import { expect, test } from '../e2e/app';
import {
  cellsOf,
  enter,
  field,
  fileWith,
  grid,
  headings,
  open,
  settled,
  show,
} from '../e2e/screen';
import { FOLDER } from './folder.mjs';
import { tableFile, TABLES } from './tables.mjs';

const RUNS = 5;

function fileOf(name) {
  mkdirSync(FOLDER, { recursive: true });
  return tableFile(TABLES.find((table) => table.name === name));
}

function report(what, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(`| ${what} | ${sorted[sorted.length >> 1]} ms | ${sorted.at(-1)} ms |`);
}

async function repeat(measure, runs = RUNS) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure(run));
  return times;
}

/** Sets a control or clicks a button, then times the frames until the page is idle and painted. */
function timeOf(control, { value = undefined, busy = 'nothing' }) {
  return control.evaluate(
    async (element, { value, busy }) => {
      const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const start = performance.now();
      if (value === undefined) element.click();
      else {
        element.value = value;
        for (const type of ['input', 'change']) element.dispatchEvent(new Event(type));
      }
      do await painted();
      while (document.querySelector(busy));
      return performance.now() - start;
    },
    { value, busy },
  );
}

async function idle(window) {
  await settled(window);
  await expect(window.locator('[aria-busy="true"]')).toHaveCount(0);
  await window.waitForTimeout(300);
}

function watchBlocks(window) {
  return window.evaluate(() => {
    globalThis.blocks = [];
    const record = (list) =>
      globalThis.blocks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(record).observe({ entryTypes: ['longtask'] });
  });
}

async function reportBlocks(window, when) {
  const blocks = await window.evaluate(() => globalThis.blocks);
  console.log(
    `Longest block of the window ${when}: ${blocks.length ? Math.max(...blocks) : 'under 50'} ms`,
  );
}

test.setTimeout(600_000);

test('launch', async ({ launch }) => {
  const file = await fileOf('usual');
  const times = await repeat(async () => {
    const start = Date.now();
    const app = await launch(file);
    // chart.js styles a canvas when it first draws on it.
    await app.window.waitForFunction(() => document.querySelector('canvas[style]'));
    const time = Date.now() - start;
    await app.close();
    return time;
  });
  report('Launch to the first chart of the usual table', times);
});

test('the tall table', async ({ app, window, folder }) => {
  const file = await fileOf('tall');
  await app.resize(1440, 900);
  await watchBlocks(window);
  const cancel = () => timeOf(window.locator('.work button'), { busy: '.work' });

  const start = Date.now();
  await open(app, file);
  await window.waitForFunction(() => document.querySelector('canvas[style]'));
  report('Opening the tall table, to its first chart', [Date.now() - start]);
  await idle(window);

  const slider = window.locator('input[type="range"]');
  report(
    'A change of k',
    await repeat((run) => timeOf(slider, { value: String(2 + 2 * run) }), 20),
  );

  await show(window, 'Prepare');
  await idle(window);
  const scaling = window.getByRole('combobox', { name: 'Scaling' });
  const changeScaling = (busy) => async (run) => {
    const time = await timeOf(scaling, { value: String(1 + (run % 3)), busy });
    await idle(window);
    return time;
  };
  report(
    'A change of scaling: the sentence',
    await repeat(changeScaling('.result-sentence[aria-busy="true"]')),
  );
  report('A change of scaling: its charts too', await repeat(changeScaling('[aria-busy="true"]')));
  await show(window, 'Reduce');
  const undoScaling = async () => {
    await idle(window);
    return timeOf(window.getByRole('button', { name: /^Undo/ }), { busy: '[aria-busy="true"]' });
  };
  report('A change of scaling in Reduce, to new scores', await repeat(undoScaling));

  await app.answerSaveDialog(join(folder, 'out.csv'));
  const cancelling = (begin) => async () => {
    await begin();
    await window.waitForTimeout(200);
    const time = await cancel();
    await idle(window);
    return time;
  };
  report('Cancel an opening', await repeat(cancelling(() => open(app, file))));
  report('Cancel an export', await repeat(cancelling(() => app.clickMenu('exportRebuilt'))));

  await show(window, 'Data');
  const goToRow = async (run) => {
    const row = 1_000_000 - run * 199_999;
    const asked = Date.now();
    await enter(window, 'Go to row', String(row));
    const cell = await cellsOf(grid(window, 'Table as read'), row).first().elementHandle();
    await window.waitForFunction((element) => element.textContent.trim(), cell);
    return Date.now() - asked;
  };
  report('Going to any row of the grid', await repeat(goToRow));

  const sort = (run) =>
    timeOf(
      headings(grid(window, 'Table as read'))
        .getByRole('button')
        .nth(run + 2),
      { busy: '[aria-busy="true"]' },
    );
  report('Sorting the grid', await repeat(sort));
  await reportBlocks(window, 'in Reduce, Prepare and Data');
});

for (const name of ['tall', 'wide']) {
  test(`comparing and exploring the ${name} table`, async ({ launch }) => {
    const app = await launch(await fileOf(name));
    const { window } = app;
    await app.resize(1440, 900);
    await idle(window);
    await watchBlocks(window);
    const busy = '[aria-busy="true"]';

    await show(window, 'Compare');
    await idle(window);
    const pin = async (run) => {
      const time = await timeOf(field(window, 'Pin k'), { value: String(3 + 4 * run) });
      await expect(window.getByRole('main')).toContainText(`${3 + 4 * run} columns`);
      await window.waitForTimeout(1000);
      return time;
    };
    report(`Pinning a k, to its variance and error: ${name}`, await repeat(pin));

    await show(window, 'Explore');
    await idle(window);
    const sections = ['Features', 'Rows', 'Outliers', 'Components'];
    const visit = async (run) => {
      const tab = window
        .getByRole('main')
        .getByRole('button', { name: sections[run], exact: true })
        .first();
      const time = await timeOf(tab, { busy });
      await idle(window);
      return time;
    };
    for (const [run, section] of sections.entries())
      report(`Opening ${section}: ${name}`, [await visit(run)]);
    await reportBlocks(window, `in Compare and Explore, ${name}`);
  });
}

test('the pixels table', async ({ launch }) => {
  const { window } = await launch(await fileOf('pixels'));
  await idle(window);
  await show(window, 'Prepare');
  const cancelFit = async () => {
    await addStep(window, 'ln(1 + x), before gaps are filled');
    await window.waitForTimeout(500);
    const time = await timeOf(window.locator('.work button'), { busy: '.work' });
    await idle(window);
    return time;
  };
  report('Cancel a fit of the pixels table', await repeat(cancelFit));
});

test('spectra', async ({ launch, folder }) => {
  // The size of the gasoline spectra: 50 rows at 401 wavelengths.
  const axis = Array.from({ length: 401 }, (_, at) => 900 + 2 * at);
  const spectrum = (row) =>
    axis.map((nm) => (Math.sin(nm / 40 + row / 50) + Math.sin(nm * row) / 99).toFixed(6));
  const lines = [
    axis.map((nm) => `${nm} nm`),
    ...Array.from({ length: 50 }, (_, row) => spectrum(row)),
  ];
  const app = await launch(await fileWith(folder, 'spectra.csv', lines.join('\n')));
  const { window } = app;
  await app.resize(1440, 900);
  await idle(window);
  await show(window, 'Prepare');
  await addStep(window, 'SNV');
  await addStep(window, 'Savitzky–Golay smoothing');
  const changeWindow = async (run) => {
    await idle(window);
    return timeOf(field(window, 'Window'), {
      value: String(5 + 4 * run),
      busy: '[aria-busy="true"]',
    });
  };
  report('A change of a step on spectra, to its charts', await repeat(changeWindow, 9));
});

test('memory', async ({ app, window }) => {
  const files = [await fileOf('tall'), await fileOf('pixels')];
  const megabytes = await repeat(async (run) => {
    await open(app, files[run % 2]);
    await expect(window.getByRole('banner')).toContainText(run % 2 ? 'pixels' : 'tall');
    await idle(window);
    const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
    return Math.round(processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024);
  }, 10);
  console.log(
    `Memory of all processes after opening tall and pixels in turn: ${megabytes.join(', ')} MB`,
  );
});
