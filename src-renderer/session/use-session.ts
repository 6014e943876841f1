// How views reach the session that they stand in.
import { injectLocal, provideLocal } from '@vueuse/core';
import { effectScope } from 'vue';
import type { QuestionName } from '#shared/protocol/questions/questions';
import { createAnswer, type Question } from './answer';
import type { ApplySession } from './apply-session';
import type { FitSession } from './fit-session';
import type { Opening } from './opening';
import type { Session } from './session';

function context<Value>(name: string) {
  const key = Symbol(name);
  function use(): Value {
    const value = injectLocal<Value>(key);
    if (!value) throw new Error(`No ${name} is provided here.`);
    return value;
  }
  return [(value: Value) => provideLocal(key, value), use] as const;
}

export const [provideSession, useSession] = context<Session>('session');
export const [provideOpening, useOpening] = context<Opening>('opening');

/** Fails inside any other session, where it would otherwise answer about the wrong table. */
export function useFitSession(): FitSession {
  const session = useSession();
  if (!('fit' in session)) throw new Error('This session fits nothing.');
  return session as FitSession;
}

export function useApplySession(): ApplySession {
  const session = useSession();
  if (!('model' in session)) throw new Error('This session applies no model.');
  return session as ApplySession;
}

/** A feature's own state. It is made once for each session, and outlasts the feature's view. */
export function perSession<State>(create: (session: FitSession) => State): () => State {
  const made = new WeakMap<FitSession, State>();
  return () => {
    const session = useFitSession();
    if (!made.has(session)) effectScope(true).run(() => made.set(session, create(session)));
    return made.get(session) as State;
  };
}

/** Asks about this session's result whenever it or the question changes. */
export const useAnswer = <Name extends QuestionName>(
  name: Name,
  question: () => Question<Name> | null,
) => createAnswer(useSession().result, name, question);
