import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { afterEach, describe, expect, test } from 'vitest';
import { matchingNames } from '#shared/decompose/strongest';
import { cli } from '#shared/messages/en/cli';
import { english } from '#shared/messages/en/index';
import { languageFor, LANGUAGES } from '#shared/messages/language';
import { joinSentences, say, takeCatalogueFrom } from '#shared/messages/say';
import { CATALOGUES, speak } from '#shared/messages/speak';
import { parseMarkers } from '#renderer/ui/typing/typed';
import { ROOT } from '../../scripts/lib/paths.mjs';

/** The command line is always in English. */
const isForWindow = (key) => !(key in cli) && !/^(cli|flag)\./.test(key);
const NODE = { literal: 0, select: 5, plural: 6, pound: 7 };

const parse = (pattern, locale) =>
  new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true }).getAst();

/** What a pattern shows, with any number format, and the cases that it tells apart. */
function factsOf(nodes, counted) {
  return nodes.flatMap(({ type, value, style, options }) => {
    if (type === NODE.literal) return [];
    if (type === NODE.pound) return [`shows ${counted} as a number`];
    if (!options) {
      const format = style ? ` ${JSON.stringify(style.tokens ?? style)}` : '';
      return [`shows ${value}${style === undefined ? '' : ' as a number'}${format}`];
    }
    return Object.entries(options).flatMap(([name, branch]) => [
      `${type === NODE.plural ? 'counts' : 'selects'} ${value} ${name}`,
      ...factsOf(branch.value, type === NODE.plural ? value : counted),
    ]);
  });
}

/** Grammatical number is each language's own affair, as long as it goes by a count that is given. */
function differences(original, translation, locale) {
  const wanted = factsOf(parse(original, 'en'));
  const found = factsOf(parse(translation, locale));
  const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
  const isGrammar = (fact) => /^counts \w+ [a-z]+$/.test(fact);
  const isOwnGrammar = (fact) => {
    const [verb, name, branch] = fact.split(' ');
    const isReached = branch === '=1' || pluralCategories.includes(branch);
    return verb === 'counts' && isReached && wanted.includes(`counts ${name} other`);
  };
  return [
    ...wanted.filter((fact) => !found.includes(fact) && !isGrammar(fact)).map((f) => `lacks: ${f}`),
    ...found
      .filter((fact) => (isGrammar(fact) || !wanted.includes(fact)) && !isOwnGrammar(fact))
      .map((f) => `adds: ${f}`),
  ];
}

afterEach(() => speak(() => 'en'));

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const { locale, patterns } = CATALOGUES[language];
  const keys = Object.keys(english).filter(isForWindow);

  test('has every message of the window', () => {
    expect(keys.filter((key) => !(key in patterns))).toEqual([]);
  });

  test('has no other message', () => {
    expect(Object.keys(patterns).filter((key) => !keys.includes(key))).toEqual([]);
  });

  test('has valid patterns, with the arguments and cases of the English', () => {
    const faults = keys
      .filter((key) => key in patterns)
      .flatMap((key) => {
        try {
          return differences(english[key], patterns[key], locale).map((text) => `${key} ${text}`);
        } catch (error) {
          return [`${key} is invalid: ${error.message}`];
        }
      });
    expect(faults).toEqual([]);
  });
});

test('only the command line uses the messages that are not translated', () => {
  const files = ['src-shared', 'src-renderer', 'src-main/desktop', 'src-main/engine']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.(ts|vue)$/.test(file) && !file.includes(join('messages', 'en')));
  const usesOne = (file) => /['`](cli|flag|inspect)\./.test(readFileSync(join(ROOT, file), 'utf8'));
  expect(files).toContain(join('src-shared', 'diagnose', 'compare', 'choice.ts'));
  expect(files.filter(usesOne)).toEqual([]);
});

test.each([
  ['{name}', '{nom}'],
  ['{n, plural, one {# row} other {# rows}}', '行'],
  ['{n, number, ::percent}', '{n, number}'],
  ['{n, plural, =0 {none} other {#}}', '{n, number}'],
  ['{n, plural, one {a} other {b}}', '{n, plural, one {甲} other {乙}}'],
  ['{unit, select, row {a} other {b}}', '{unit, select, line {甲} other {乙}}'],
])('the comparison tells %s from %s', (original, translation) => {
  expect(differences(original, translation, 'zh-Hans')).not.toEqual([]);
});

test('lists, phrases and runs of sentences follow the language of the moment', () => {
  const places = ['3', '8'].map((at) => ({ key: 'common.place', params: { unit: 'line', at } }));
  const note = () => say('note.emptyRowsSkipped', { count: 2, places });
  expect(note()).toBe('2 empty rows were passed over: line 3 and line 8.');
  expect(joinSentences(['A.', null, 'B.'])).toBe('A. B.');
  speak(() => 'zh-Hans');
  expect(note()).toBe('已跳过 2 个空行：第 3 行、第 8 行。');
  expect(joinSentences(['甲。', '', '乙。'])).toBe('甲。乙。');
  expect(say('note.repeatedNames', { columns: [...'abcdefg'] })).toBe(
    '重复的列名已加上编号：a、b、c、d、e、另外 2 项。',
  );
});

test('a message without a translation is said in English, with English plurals', () => {
  takeCatalogueFrom(() => ({ locale: 'zh-Hans', patterns: {} }));
  expect(say('selection.count', { count: 1 })).toBe('1 row selected');
});

test.each([
  [['zh-CN', 'en-US'], 'zh-Hans'],
  [['', 'de-DE', 'zh_SG.UTF-8', 'en'], 'zh-Hans'],
  [['zh-Hant-TW'], 'zh-Hans'],
  [['en-US', 'zh-Hans-CN'], 'en'],
  [['zha', 'fr'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => {
  expect(languageFor(preferred)).toBe(language);
});

test('the punctuation of a Chinese keyboard parts markers and searches', () => {
  expect(parseMarkers('-999；未测，无')).toEqual(['-999', '未测', '无']);
  expect(matchingNames(['身高', '身高比', '体重', '年龄'], '“身高”，体')).toEqual([0, 2]);
});
