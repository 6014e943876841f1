import { shallowRef } from 'vue';
import { sayNote, type Note } from '../../src-shared/note';
import { sayProblem, type Outcome, type Problem } from '../../src-shared/problem';
import { isCalledOff } from '../logic/use-newest';

export interface Notice {
  tone: 'done' | 'problem';
  title: string;
  details: string[];
  action?: { label: string; run: () => unknown };
}

/** The newest message about something that happened. */
export const notice = shallowRef<Notice | null>(null);

export function tellDone(title: string, notes: Note[] = []) {
  notice.value = { tone: 'done', title, details: notes.map(sayNote) };
}

export function tellProblem(title: string) {
  notice.value = { tone: 'problem', title, details: [] };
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
