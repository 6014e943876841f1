import { say } from '#shared/messages/say';
import { tellProblem } from '#renderer/app/notices';

/** More would hold up the window while they are turned into text. */
export const MOST_CELLS_COPIED = 100_000;

/** Puts one thing on the clipboard, and tells whether that worked. A failure is reported. */
export async function copy(content: Blob): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
    return true;
  } catch {
    tellProblem(say('copy.failed'));
    return false;
  }
}
