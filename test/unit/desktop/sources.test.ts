import { expect, test } from 'vitest';
import { SettingsFile } from '#main/desktop/library/settings';
import { MAX_RECENT_FILES, Sources } from '#main/desktop/library/sources';
import { temporarySettingsPath } from './temporary-settings';

function setUp() {
  const sample = { path: 'sample.csv', name: 'Sample', detail: '' };
  const sources = new Sources(new SettingsFile(temporarySettingsPath()), [sample]);
  return {
    sources,
    open: ({ id }: { id: number }) =>
      sources.markOpen({ ...sources.entry(id), table: { id: 1 }, stamp: null }),
    recentNames: () => sources.recent.map(({ name }) => name),
  };
}

test('a file becomes recent only once it has been read', () => {
  const { sources, open, recentNames } = setUp();
  const file = sources.addFile('data/a.csv');
  expect(recentNames()).toEqual([]);
  open(file);
  expect(sources.recent).toEqual([{ id: file.id, name: 'a.csv', detail: 'data' }]);
});

test('recent files run from the newest, each listed once', () => {
  const { sources, open, recentNames } = setUp();
  for (const name of ['a', 'b', 'c', 'a']) open(sources.addFile(name));
  expect(recentNames()).toEqual(['a', 'c', 'b']);
});

test('the oldest file leaves a full list', () => {
  const { sources, open, recentNames } = setUp();
  for (let file = 0; file <= MAX_RECENT_FILES; file++) open(sources.addFile(String(file)));
  expect(recentNames()).toHaveLength(MAX_RECENT_FILES);
  expect(recentNames()).not.toContain('0');
});

test('samples and pasted text never become recent', () => {
  const { sources, open, recentNames } = setUp();
  open(sources.samples[0]);
  open(sources.addText('a\tb'));
  expect(recentNames()).toEqual([]);
});

test('a new paste releases earlier ones, except the one that is open', () => {
  const { sources, open } = setUp();
  const kept = sources.addText('open');
  open(kept);
  const released = sources.addText('never read');
  sources.addText('newest');
  expect(sources.entry(kept.id).origin).toEqual({ text: 'open' });
  expect(() => sources.entry(released.id)).toThrow('badRequest');
});
