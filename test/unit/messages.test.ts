import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { english } from '#shared/messages/en/index';
import { say } from '#shared/messages/say';

test('every message is a valid pattern', () => {
  const broken = Object.entries(english).filter(([, pattern]) => {
    try {
      return (
        new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst().length === 0
      );
    } catch {
      return true;
    }
  });
  expect(broken).toEqual([]);
});

test('a long list is cut short, and users’ text is not taken for a pattern', () => {
  const columns = ['{a}', '<b>', 'c', 'd', 'e', 'f', 'g'];
  expect(say('note.repeatedNames', { columns })).toBe(
    'Repeated names were numbered: {a}, <b>, c, d, e and 2 more.',
  );
});
