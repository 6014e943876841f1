import { useEventListener } from '@vueuse/core';
import { useFitSession } from '#renderer/session/use-session';

/** Undo belongs to the text while some is being typed, and otherwise to the settings. */
export function useUndo() {
  const { undo, redo } = useFitSession().history;
  let isTyping = false;
  useEventListener('input', (event) => (isTyping = event instanceof InputEvent));
  useEventListener(['change', 'focusout'], () => (isTyping = false));
  return {
    undo: () => (isTyping ? document.execCommand('undo') : undo()),
    redo: () => (isTyping ? document.execCommand('redo') : redo()),
  };
}
