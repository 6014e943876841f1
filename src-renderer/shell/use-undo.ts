import { useEventListener } from '@vueuse/core';
import { redo, undo } from '#renderer/session/history';

/** Undo belongs to the text while some is being typed, and otherwise to the settings. */
export function useUndo() {
  let isTyping = false;
  useEventListener('input', (event) => (isTyping = event instanceof InputEvent));
  useEventListener(['change', 'focusout'], () => (isTyping = false));
  return {
    undo: () => (isTyping ? document.execCommand('undo') : undo()),
    redo: () => (isTyping ? document.execCommand('redo') : redo()),
  };
}
