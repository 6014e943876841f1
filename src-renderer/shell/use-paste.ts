import { useEventListener } from '@vueuse/core';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { tellProblem } from '#renderer/app/notices';
import { useOpening } from '#renderer/session/use-session';

const TAKES_TEXT = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Opens cells that are pasted anywhere but into a field. */
export function usePaste() {
  const { openOffered } = useOpening();
  useEventListener(document, 'paste', (event) => {
    if (document.activeElement?.matches(TAKES_TEXT)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.trim() === '') return;
    event.preventDefault();
    // Scores are pasted back beside the cells, so an empty row must keep its place.
    const reading = { keepEmptyRows: true };
    if (/[\r\n]/.test(text.trim())) void openOffered(scree.adoptPastedText({ text }), reading);
    else tellProblem(say('notice.notATable'));
  });
}
