import { useEventListener } from '@vueuse/core';
import { useFitSession } from '#renderer/session/use-session';

/** Undo belongs to the text while some is being typed, and otherwise to the settings. */
export function useUndo() {
  const { undo, redo } = useFitSession().history;
  let isTyping = false;
  useEventListener('input', (event) => (isTyping = event instanceof InputEvent));
  useEventListener(['change', 'focusout'], () => (isTyping = false));
  // Once a field has been edited, Chromium takes the keys for itself, and the menu never hears them.
  useEventListener('beforeinput', (event) => {
    const step = { historyUndo: undo, historyRedo: redo }[event.inputType];
    if (isTyping || !step) return;
    event.preventDefault();
    step();
  });
  return {
    undo: () => (isTyping ? document.execCommand('undo') : undo()),
    redo: () => (isTyping ? document.execCommand('redo') : redo()),
  };
}
