import { say } from '#shared/messages/say';
import { tellProblem } from '#renderer/app/notices';

/** More would hold up the window while they are turned into text. */
export const MOST_CELLS_COPIED = 100_000;

/** Puts one thing on the clipboard, in each of these forms, and tells whether that worked. A failure is reported. */
export async function copy(...forms: Blob[]): Promise<boolean> {
  try {
    const item = new ClipboardItem(Object.fromEntries(forms.map((form) => [form.type, form])));
    await navigator.clipboard.write([item]);
    return true;
  } catch {
    tellProblem(say('copy.failed'));
    return false;
  }
}
