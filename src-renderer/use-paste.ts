import { useEventListener } from '@vueuse/core';
import { say } from '#shared/messages/say';
import { scree } from './bridge';
import { tellProblem } from './stores/notices';
import { openOffered } from './stores/opening';

const TAKES_TEXT = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Opens cells that are pasted anywhere but into a field. */
export function usePaste() {
  useEventListener(document, 'paste', (event) => {
    if (document.activeElement?.matches(TAKES_TEXT)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.trim() === '') return;
    event.preventDefault();
    if (/[\r\n]/.test(text.trim())) void openOffered(scree.adoptPastedText({ text }));
    else tellProblem(say('notice.notATable'));
  });
}
