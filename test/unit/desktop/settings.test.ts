import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SettingsFile } from '../../../src-main/desktop/settings';
import { temporarySettingsPath } from './temporary-settings';

const DEFAULTS = { recentFiles: [], lastFolder: null, preferences: { csvStyle: 'plain' } };

function settingsFrom(text: string) {
  const path = temporarySettingsPath();
  writeFileSync(path, text);
  return new SettingsFile(path).current;
}

test('without a file the defaults hold', () => {
  expect(new SettingsFile(temporarySettingsPath()).current).toEqual(DEFAULTS);
});

test('changes are there at the next start', () => {
  const settings = new SettingsFile(temporarySettingsPath());
  settings.update({ lastFolder: 'data' });
  settings.update({ recentFiles: ['a.csv'] });
  expect(new SettingsFile(settings.path).current).toEqual({
    ...DEFAULTS,
    lastFolder: 'data',
    recentFiles: ['a.csv'],
  });
});

test.each([
  '',
  '{ "version": 1, "sett',
  'null',
  '{ "version": 2, "settings": { "lastFolder": "data" } }',
])('the unreadable file %j gives the defaults', (text) =>
  expect(settingsFrom(text)).toEqual(DEFAULTS),
);

test('a damaged entry does not cost the others', () => {
  const settings = { recentFiles: [7], lastFolder: 'data', preferences: { csvStyle: 'fancy' } };
  expect(settingsFrom(JSON.stringify({ version: 1, settings }))).toEqual({
    ...DEFAULTS,
    lastFolder: 'data',
  });
});

test('a change that cannot be written is reported, and holds in memory', () => {
  const settings = new SettingsFile(temporarySettingsPath());
  mkdirSync(settings.path);
  expect(settings.update({ lastFolder: 'data' })).toBe(false);
  expect(settings.current.lastFolder).toBe('data');
});
