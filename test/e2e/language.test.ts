import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { _electron } from '@playwright/test';
import { appCommand, expect, test, type App } from './app';
import { button, fileWith, headline, settled } from './screen';

const ROWS = Array.from({ length: 30 }, (_, row) =>
  [`r${row}`, row % 7, row === 4 ? 'oops' : (row * row) % 11, (row * 5) % 13].join(','),
);
const TABLE = ['name,a,b,c', ...ROWS, ''].join('\n');
const NAMES =
  'table csv name oops Scree Kaiser Gavish Donoho Minka Hotelling Beta Box KMO PCA Bartlett'.split(
    ' ',
  );

/** The labels that a user can reach, but for the recent files and the names of languages. */
const menuLabels = (app: App) =>
  app.electron.evaluate(({ Menu }) => {
    const labelsOf = (menu: Electron.Menu | null | undefined): string[] =>
      (menu?.items ?? [])
        .filter(
          ({ type, id, label }) =>
            type !== 'separator' && !/^(recent|language\.en)/.test(id) && label !== 'Scree',
        )
        .flatMap((item) => [item.label, ...labelsOf(item.submenu)]);
    return labelsOf(Menu.getApplicationMenu());
  });

async function saved(app: App, command: string, path: string) {
  await app.answerSaveDialog(path);
  await app.clickMenu(command);
  await expect(app.window.getByRole('status').filter({ hasText: basename(path) })).toBeVisible();
  return readFile(path, 'utf8');
}

test('Chinese reaches everything at once, is remembered, and changes no export', async ({
  launch,
  folder,
}) => {
  const file = await fileWith(folder, 'table.csv', TABLE);
  const app = await launch(file);
  const { window } = app;
  await settled(window);
  await expect(window.getByText('“oops” in line 6')).toBeVisible();
  const inEnglish = await saved(app, 'exportReduced', join(folder, 'english.csv'));
  const chart = window.locator('canvas').first();
  const pixels = () => chart.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const englishPixels = await pixels();

  await app.clickMenu('language.zh-Hans');
  await expect(headline(window)).toHaveText('3 个主成分保留了 3 个变量 100.0% 的方差');
  await expect(window.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(window.getByText('不是数字，视为缺失：第 6 行的“oops”。')).toBeVisible();
  await expect(window.getByRole('columnheader', { name: '行号' })).toBeVisible();
  await expect.poll(pixels).not.toBe(englishPixels);
  await button(window, '保存或复制图表“碎石图”').click();
  await expect(window.getByRole('menuitem', { name: '保存或复制为插图…' })).toBeVisible();
  await window.keyboard.press('Escape');

  const labels = await menuLabels(app);
  expect(labels).toEqual(expect.arrayContaining(['文件(&F)', '导出降维表…', '粘贴']));
  expect(labels.filter((label) => !/\p{Script=Han}/u.test(label))).toEqual([]);

  const report = await saved(app, 'saveReport', join(folder, 'report.html'));
  expect(report).toContain('<html lang="zh-Hans">');
  expect(report).toContain('对 29 个观测的 3 个变量进行主成分分析。');
  expect(report).toContain('第 6 行的“oops”');
  const prose = report.replace(/<(style|code)>.*?<\/\1>|<[^>]*>/gs, ' ');
  expect(prose.match(/\b[a-z]{3,}\b/gi)?.filter((word) => !NAMES.includes(word))).toEqual([]);

  await app.answerOpenDialog(join(folder, 'gone.csv'));
  await app.clickMenu('open');
  await expect(window.getByText('gone.csv 不存在，可能已被移动或删除。')).toBeVisible();
  await app.close();

  const again = await launch(file);
  await expect(button(again.window, '导出降维 CSV…')).toBeEnabled();
  expect(await saved(again, 'exportReduced', join(folder, 'chinese.csv'))).toBe(inEnglish);

  await again.clickMenu('language.system');
  await settled(again.window);
  expect(await menuLabels(again)).toContain('&File');
});

test('the samples are named in the language of the moment', async ({ app, window }) => {
  await expect(button(window, /^Palmer penguins/)).toBeVisible();
  await app.clickMenu('language.zh-Hans');
  await button(window, /^帕尔默企鹅/).click();
  await expect(window).toHaveTitle('帕尔默企鹅 – Scree');
});

test('a Chinese system starts in Chinese', async ({ profile }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its languages from the environment');
  const { executablePath, args } = appCommand(profile);
  const electron = await _electron.launch({
    executablePath,
    args: args.filter((arg) => !arg.startsWith('--lang')),
    env: { ...process.env, LANGUAGE: 'de_DE:zh_CN:en' },
  });
  try {
    await expect(button(await electron.firstWindow(), '打开表格…')).toBeVisible();
  } finally {
    await electron.close();
  }
});
