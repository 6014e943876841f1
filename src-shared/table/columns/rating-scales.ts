// The order of the words in common rating scales.
import type { WordCounts } from '#shared/table/column';
import { wordKey } from '#shared/table/parse/cell-rules';
import { isUsualMarker } from '#shared/table/parse/missing-markers';

interface Scale {
  /** Higher for a higher answer. Undefined for a word that is not on the scale. */
  rankOf(key: string): number | undefined;
  /** The numbers for the ranks that occur. */
  numbering(ranks: number[], keys: string[]): (rank: number) => number;
}

const countingFrom = (first: number, ranks: number[]) => (rank: number) =>
  first + new Set(ranks.filter((other) => other < rank)).size;

/** Levels from low to high, with bars between the words for one level. */
function ordered(levels: string, first = 1): Scale {
  const words = levels.split(', ').map((level) => level.split('|'));
  return {
    rankOf: (key) => words.flatMap((level, rank) => (level.includes(key) ? [rank] : [])).at(0),
    numbering: (ranks) => countingFrom(first, ranks),
  };
}

const STRENGTH = ordered(
  'slightly|a little|mildly|not very|not so|not too|有点|有些|稍微|不太, ' +
    'somewhat|tend to|rather|partly|比较|较|基本, moderately|fairly|mostly, , quite|很, ' +
    'strongly|very|highly|very much|非常|十分|强烈, ' +
    'completely|extremely|totally|definitely|very strongly|not at all|完全|极其|极',
);
const NEUTRAL =
  /^(?:neutral|undecided|neither(?: .* n?or .*)?|一般|中立|不确定|说不清|既不.*也不.*)$/;

/** Two opposite words, each stronger or weaker by the words beside it. */
function opposites(low: string, high: string): Scale {
  const pattern = new RegExp(`^(.*?) ?(?:(${low})|${high}) ?(.*)$`);
  return {
    rankOf(key) {
      if (NEUTRAL.test(key)) return 0;
      const parts = pattern.exec(key);
      const adverb = parts && (parts[1] || parts[3]);
      const strength =
        adverb === null || (parts?.[1] && parts[3]) ? undefined : STRENGTH.rankOf(adverb);
      if (strength === undefined) return undefined;
      return (strength + 1) * (parts?.[2] || /^(?:not|不)/.test(adverb ?? '') ? -1 : 1);
    },
    numbering(ranks, keys) {
      const [below, above] = [-1, 1].map(
        (side) => new Set(ranks.filter((rank) => rank * side > 0)).size,
      );
      // An answer that nobody gave keeps its number, unless the scale starts from "not".
      const isWhole = below === above || keys.some((key) => key.startsWith('not '));
      return countingFrom(1, isWhole ? ranks : ranks.flatMap((rank) => [rank, -rank]));
    },
  };
}

const YES_NO = ordered('no|false|否|不是, yes|true|是', 0);

const SCALES: Scale[] = [
  YES_NO,
  opposites('disagree|不同意|不赞同|不认同|反对', 'agree|同意|赞同|认同'),
  opposites('dissatisfied|unsatisfied|not satisfied|不满意', 'satisfied|满意'),
  opposites('unimportant|not important|不重要', 'important|重要'),
  opposites('unlikely|not likely|不可能', 'likely|可能'),
  opposites('inaccurate|不符合', 'accurate|符合'),
  ordered(
    'never|从不|从来不|从未, almost never|very rarely|hardly ever|几乎不, rarely|seldom|很少, ' +
      'occasionally|偶尔, sometimes|有时|有时候, about half the time, fairly often, ' +
      'often|frequently|经常|常常, usually|most of the time, very often|very frequently, ' +
      'almost always|几乎总是, always|all the time|总是|一直',
  ),
  ordered(
    'terrible|非常差, very poor|very bad|很差, poor|bad|差, below average|较差|比较差, fair, ' +
      'average|neutral|acceptable|一般, above average|较好|比较好, good|好|良好, very good|很好, ' +
      'excellent|非常好|优秀',
  ),
  ordered(
    'none|not at all|没有|无, a little|a little bit|slightly|mild|轻度, somewhat, ' +
      'moderately|moderate|中度, quite a bit, a lot|very|very much|severe|重度, extremely|a great deal',
  ),
  // Such as "1 - Never" or "5 (a lot)".
  {
    rankOf: (key) => /^(\d\d?) ?[-–=:.)(] ?\p{L}/u.exec(key)?.slice(1).map(Number)[0],
    numbering: () => (rank) => rank,
  },
];

const NON_ANSWER =
  /^(?:(?:i )?(?:don't|do not) know|not sure|unsure|no (?:opinion|answer)|not applicable|does not apply|prefer not to (?:say|answer)|refused|不知道|不清楚|不适用|拒绝回答|\((?:空|跳过)\))$/;
/** The other cells may be slips of the hand. */
const SHARE_ON_SCALE = 0.9;

function scaleOf(words: WordCounts): Scale | undefined {
  const answers = words.filter(([word]) => !isUsualMarker(word) && !NON_ANSWER.test(wordKey(word)));
  const cellsIn = (some: WordCounts) => some.reduce((sum, [, count]) => sum + count, 0);
  const covers = SCALES.map((scale) =>
    cellsIn(answers.filter(([word]) => scale.rankOf(wordKey(word)) !== undefined)),
  );
  const best = Math.max(...covers);
  return best > SHARE_ON_SCALE * cellsIn(answers) ? SCALES[covers.indexOf(best)] : undefined;
}

/** Whether these are the words of a known scale that has more answers than yes and no. */
export const isRating = (words: WordCounts): boolean => (scaleOf(words) ?? YES_NO) !== YES_NO;

/** Numbers for the words of some columns. The columns on one scale are numbered together. */
export function proposeCodes(columns: WordCounts[]) {
  const scales = columns.map(scaleOf);
  const codes = new Map<string, [string, number]>();
  const nonAnswers = new Map<string, string>();
  for (const scale of new Set(scales)) {
    if (!scale) continue;
    const words = columns.flatMap((words, at) => (scales[at] === scale ? words : []));
    const spelling = new Map(words.map(([word]) => [wordKey(word), word]));
    for (const [key, word] of spelling) if (NON_ANSWER.test(key)) nonAnswers.set(key, word);
    const ranked = [...spelling]
      .map(([key, word]) => ({ key, word, rank: scale.rankOf(key) ?? NaN }))
      .filter(({ rank }) => !Number.isNaN(rank))
      .sort((a, b) => a.rank - b.rank);
    const numberOf = scale.numbering(
      ranked.map(({ rank }) => rank),
      ranked.map(({ key }) => key),
    );
    // A word has one number in all columns, so a scale that shares "Neutral" moves to meet it.
    const [shift = 0] = ranked.flatMap(({ key, rank }) => {
      const earlier = codes.get(key);
      return earlier ? [earlier[1] - numberOf(rank)] : [];
    });
    for (const { key, word, rank } of ranked)
      if (!codes.has(key)) codes.set(key, [word, numberOf(rank) + shift]);
  }
  return {
    codes: [...codes.values()],
    nonAnswers: [...nonAnswers.values()],
    isKnown: scales.map(Boolean),
  };
}
