import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, type App } from './app';
import { button } from './screen';

export const figureDialog = (window: Page) =>
  window.getByRole('dialog', { name: 'Save as a figure' });

export async function setUpFigure(window: Page, title: string): Promise<void> {
  await button(window, `Save or copy the chart “${title}”`).click();
  await window.getByRole('menuitem', { name: 'Save or copy as a figure…' }).click();
  await expect(figureDialog(window)).toBeVisible();
}

/** Saves from the open dialog, in the format that the path names. */
export async function savedFigure(app: App, path: string): Promise<Buffer> {
  await app.answerSaveDialog(path);
  await button(app.window, `Save as ${extname(path).slice(1).toUpperCase()}…`).click();
  await expect(app.window.getByText(`Saved the chart as ${basename(path)}`)).toBeVisible();
  return readFile(path);
}

export async function previewed(window: Page): Promise<string> {
  const address = await figureDialog(window)
    .getByRole('img', { name: 'Preview' })
    .getAttribute('src');
  return decodeURIComponent(address?.replace(/^[^,]*,/, '') ?? '');
}

/** An SVG as a browser lays it out, in the units of its viewBox. */
export function readSvg(window: Page, svg: string) {
  return window.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    document.body.append(root);
    // The outline behind a name is a second copy of it.
    const texts = [...root.querySelectorAll<SVGTextElement>('text:not([stroke])')];
    const boxes = texts.map((each) => each.getBoundingClientRect());
    // A box holds the space above and below the letters too.
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < 0.7 * a.height;
    const read = {
      size: ['width', 'height'].map((side) => root.getAttribute(side)),
      units: Number(root.getAttribute('viewBox')?.split(' ')[2]),
      strays: root.querySelectorAll('parsererror, script').length,
      texts: texts.map((each) => each.textContent),
      overlapping: texts
        .filter((_, i) => boxes.slice(0, i).some((box) => overlap(box, boxes[i])))
        .map((each) => each.textContent),
      points: [...root.querySelectorAll('g[fill-opacity] > *')].map((point) => {
        const { x, y, width, height } = (point as SVGGraphicsElement).getBBox();
        return {
          x: x + width / 2,
          y: y + height / 2,
          colour: point.parentElement?.getAttribute('fill'),
        };
      }),
    };
    root.remove();
    return read;
  }, svg);
}
