const ADVISERS = [lostRows, constantSum, trendingLevels, strongSkew];

export const advise = (evidence: Evidence): Advice[] =>
  ADVISERS.flatMap((adviser) => adviser(evidence) ?? []);

export const adviceSentence = ({ code, params }: Advice): Phrase => ({
  key: `advice.${code}`,
  params,
});
