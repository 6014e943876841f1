import { useEventListener } from '@vueuse/core';
import { scree } from './bridge';
import { openOffered } from './stores/opening';

const TAKES_TEXT = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Opens cells that are pasted anywhere but into a field. */
export function usePaste() {
  useEventListener(document, 'paste', (event) => {
    if (document.activeElement?.matches(TAKES_TEXT)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.trim() === '') return;
    event.preventDefault();
    void openOffered(scree.adoptPastedText({ text }));
  });
}
