import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SettingsFile } from '#main/desktop/library/settings';
import { temporarySettingsPath } from './temporary-settings';

const DEFAULTS = { recentFiles: [], lastFolder: null, preferences: { csvStyle: 'plain' } };

function settingsFrom(text: string) {
  const path = temporarySettingsPath();
  writeFileSync(path, text);
  return new SettingsFile(path);
}

test('without a file the defaults hold', () => {
  const { current, problem } = new SettingsFile(temporarySettingsPath());
  expect([current, problem]).toEqual([DEFAULTS, undefined]);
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

test.each(['', '{ "version": 1, "sett', 'null', '{ "version": 1, "settings": 7 }'])(
  'the unreadable file %j gives the defaults, is reported, and is kept',
  (text) => {
    const settings = settingsFrom(text);
    expect([settings.current, settings.problem.code]).toEqual([DEFAULTS, 'settingsDamaged']);
    expect(settings.update({ lastFolder: 'data' })).toBe(true);
    expect(readFileSync(settings.problem.params.path, 'utf8')).toBe(text);
    expect(new SettingsFile(settings.path).problem).toBeUndefined();
  },
);

test('a damaged entry does not cost the others', () => {
  const settings = { recentFiles: [7], lastFolder: 'data', preferences: { csvStyle: 'fancy' } };
  const { current, problem } = settingsFrom(JSON.stringify({ version: 1, settings }));
  expect([current, problem.code]).toEqual([{ ...DEFAULTS, lastFolder: 'data' }, 'settingsDamaged']);
});

test('the settings of a newer release are reported, and never written over', () => {
  const text = '{ "version": 2, "settings": { "lastFolder": "data" } }';
  const settings = settingsFrom(text);
  expect([settings.current, settings.problem.code]).toEqual([DEFAULTS, 'settingsNewer']);
  expect(settings.update({ lastFolder: 'other' })).toBe(false);
  expect(readFileSync(settings.path, 'utf8')).toBe(text);
});

test('a change that cannot be written is reported, and holds in memory', () => {
  const settings = new SettingsFile(temporarySettingsPath());
  mkdirSync(settings.path);
  expect(settings.update({ lastFolder: 'data' })).toBe(false);
  expect(settings.current.lastFolder).toBe('data');
});
