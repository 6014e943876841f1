import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { usePins } from './pins';

/** Passes on a k that can be pinned, and otherwise says why not. Null is for what is no k. */
export function useTypedPin(maxK: () => number) {
  const { pinnedKs } = usePins();
  const complaint = useComplaint(pinnedKs);

  function attempt(k: number | null, accept: (k: number) => void) {
    complaint.value = '';
    if (k === null) complaint.value = say('compare.pin.refused', { maxK: maxK() });
    else if (pinnedKs.value.includes(k)) complaint.value = say('compare.pin.taken', { k });
    else accept(k);
  }

  return { complaint, attempt };
}
