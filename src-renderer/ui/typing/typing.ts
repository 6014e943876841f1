// The text that is being typed in a field, and is not in force yet.
import { say } from '#shared/messages/say';
import { tellProblem } from '#renderer/app/notices';

let edited: HTMLInputElement | null = null;
let refusal: string | null = null;

export const isTyping = (): boolean => edited !== null;

export function noteTyping(field: HTMLInputElement) {
  edited = field;
}

export function noteTypingEnded(field: HTMLInputElement | null) {
  if (edited === field) edited = null;
}

/** For whoever is given a field's text, and does not take it. */
export function noteRefusal(reason: string) {
  refusal = reason;
}

/** Hands the text to its field's owner, as Enter does. Returns why it was refused, if it was. */
export function commitTyping(): string | null {
  refusal = null;
  edited?.dispatchEvent(new Event('change', { bubbles: true }));
  return refusal;
}

/** For a field that has no room beside it for a complaint. */
export function refuseCount(name: string, most: number) {
  const reason = say('typing.notACount', { name, most });
  noteRefusal(reason);
  tellProblem(reason);
}
