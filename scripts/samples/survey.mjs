// A synthetic staff survey: three correlated attitudes, each asked about four times from 1 to 5.
import { chance, numbered, times } from './chance.mjs';

/** How closely each answer follows its attitude. A negative one is worded the other way round. */
const QUESTIONS = [
  { fair_pay: 0.85, good_benefits: 0.8, regular_raises: 0.75, underpaid: -0.75 },
  { helpful_team: 0.8, trust_colleagues: 0.75, feel_included: 0.7, often_lonely: -0.65 },
  { enough_time: 0.75, regular_breaks: 0.7, free_evenings: 0.65, feel_rushed: -0.6 },
];
const SKIPPED = 0.025;

export function surveySample() {
  const { between, normal } = chance(13);
  return times(400, (at) => {
    const contentment = normal(0, 0.6);
    const answers = QUESTIONS.flatMap((questions) => {
      const attitude = normal(contentment, 0.8);
      return Object.entries(questions).map(([question, loading]) => {
        const feeling = normal(loading * attitude, Math.sqrt(1 - loading ** 2));
        const answer = Math.min(5, Math.max(1, Math.round(3.1 + 1.1 * feeling)));
        return [question, between() < SKIPPED ? null : answer];
      });
    });
    return { respondent: numbered('R', at, 3), ...Object.fromEntries(answers) };
  });
}
