import { ref, watch, type WatchSource } from 'vue';
import { language } from '../stores/language';
import { differences, setup } from '../stores/setup';

/** Why typed text was refused. Any later choice withdraws it, as do Undo and a change in `others`. */
export function useComplaint(...others: WatchSource[]) {
  const complaint = ref('');
  const withdraw = () => (complaint.value = '');
  watch([language, ...others], withdraw);
  watch(setup, (now, before) => {
    if (differences(now, before).length > 0) withdraw();
  });
  return complaint;
}
