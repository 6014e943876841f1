import { computed, ref, watch, type WatchSource } from 'vue';
import { language } from '#renderer/app/language';
import { noteRefusal } from '#renderer/ui/typing/typing';
import { differences } from './setup';
import { useSession } from './use-session';

let withdrawLast = () => {};

/** Why typed text was refused. A later choice or refusal withdraws it, as do Undo and a change in `others`. */
export function useComplaint(...others: WatchSource[]) {
  const complaint = ref('');
  const withdraw = () => (complaint.value = '');
  watch([language, ...others], withdraw);
  watch(useSession().setup, (now, before) => {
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
