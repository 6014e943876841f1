import { shallowRef } from 'vue';
import { sayProblem, type Outcome, type Problem } from '#shared/messages/problem';
import { sayNote, type Note } from '#shared/table/note';
import { isCalledOff } from './use-newest';

export interface Notice {
  tone: 'done' | 'problem';
  title: string;
  details: string[];
  action?: { label: string; run: () => unknown };
  /** A problem that only turns down what the user has just tried, and so may leave by itself. */
  isPassing?: boolean;
}

const READING = { leastMs: 8000, msPerCharacter: 60 };

/** How long a notice is shown, or null for a failure or an offer, which waits for an answer. */
export function readingTime({ tone, title, details, action, isPassing }: Notice): number | null {
  if (action || (tone === 'problem' && (!isPassing || details.length > 0))) return null;
  return Math.max(READING.leastMs, READING.msPerCharacter * [title, ...details].join('').length);
}

/** The newest message about something that happened. */
export const notice = shallowRef<Notice | null>(null);

export function tellDone(title: string, notes: Note[] = []) {
  notice.value = { tone: 'done', title, details: notes.map(sayNote) };
}

export function tellProblem(title: string) {
  notice.value = { tone: 'problem', title, details: [], isPassing: true };
}

export function reportProblem(problem: Problem, title?: string) {
  if (isCalledOff(problem)) return;
  const message = sayProblem(problem);
  notice.value = { tone: 'problem', title: title ?? message, details: title ? [message] : [] };
}

/** The value of a reply, or null once its problem has been reported. */
export async function valueOrReport<Value>(reply: Promise<Outcome<Value>>): Promise<Value | null> {
  const outcome = await reply;
  if (outcome.ok) return outcome.value;
  reportProblem(outcome.problem);
  return null;
}
