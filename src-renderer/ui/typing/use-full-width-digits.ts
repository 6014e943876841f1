import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';
import { narrowed } from '#shared/table/parse/read-number';

/** A number field may drop full-width digits, so this types plain ones in their place. */
export function useFullWidthDigits(field: Readonly<Ref<HTMLInputElement | null>>) {
  let wasDropped = false;

  function retype(event: InputEvent | CompositionEvent) {
    const plain = narrowed(event.data ?? '');
    if (field.value?.type !== 'number' || plain === event.data) return;
    event.preventDefault();
    document.execCommand('insertText', false, plain);
  }

  useEventListener(field, 'textInput', (event: InputEvent) => {
    wasDropped = event.data === '';
    retype(event);
  });
  // What an input method composes is filtered first, and is whole only in this last event.
  useEventListener(field, 'compositionend', (event) => wasDropped && retype(event));
}
