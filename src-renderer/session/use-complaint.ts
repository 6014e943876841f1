import { computed, ref, watch, type WatchSource } from 'vue';
import { say } from '#shared/messages/say';
import { language } from '#renderer/app/language';
import { tellProblem } from '#renderer/app/notices';
import { noteRefusal } from '#renderer/ui/typing/typing';
import { differences, setup } from './setup';

let withdrawLast = () => {};

/** Why typed text was refused. A later choice or refusal withdraws it, as do Undo and a change in `others`. */
export function useComplaint(...others: WatchSource[]) {
  const complaint = ref('');
  const withdraw = () => (complaint.value = '');
  watch([language, ...others], withdraw);
  watch(setup, (now, before) => {
    if (differences(now, before).length > 0) withdraw();
  });
  return computed({
    get: () => complaint.value,
    set(reason) {
      if (reason) {
        withdrawLast();
        withdrawLast = withdraw;
        noteRefusal(reason);
      }
      complaint.value = reason;
    },
  });
}

/** For a field that has no room beside it for a complaint. */
export function refuseCount(name: string, most: number) {
  const reason = say('typing.notACount', { name, most });
  noteRefusal(reason);
  tellProblem(reason);
}
