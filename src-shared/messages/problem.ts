import { say, type MessageKey, type MessageParams } from './say';

export type CodesOf<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Code}`
  ? Code
  : never;

export type ProblemCode = CodesOf<'problem'>;

/** An expected failure, as plain data that can cross threads and be worded in any language. */
export interface Problem {
  code: ProblemCode;
  params: MessageParams;
}

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, params: MessageParams = {}) {
    super(code);
    this.problem = { code, params };
  }
}

export function sayProblem({ code, params }: Problem): string {
  return say(`problem.${code}`, params);
}

/** Looks at the shape, not the class, which an error loses between threads and bundles. */
export function isProblemError(error: unknown): error is ProblemError {
  return error instanceof Object && 'problem' in error;
}

/** V8 tells these from other errors only by their words. */
const LACK_OF_MEMORY = /allocation failed|out of memory|unable to grow|could not allocate/i;

export function toProblem(error: unknown): Problem {
  if (isProblemError(error)) return error.problem;
  const detail = error instanceof Error ? error.message : String(error);
  if (LACK_OF_MEMORY.test(detail)) return { code: 'workerStopped', params: {} };
  return { code: 'unexpected', params: { detail } };
}

export async function outcomeOf<Value>(
  work: () => Value | Promise<Value>,
): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, problem: toProblem(error) };
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  throw new ProblemError(outcome.problem.code, outcome.problem.params);
}
