import type { Work } from './work';

/** Dragging a pin goes through many k, and only the recent ones are worth their memory. */
const MOST_KEPT = 32;

/** Makes a function find its result once for each subject and key, however many ask. */
export function remembered<Value, Subject extends object, Key extends number | string = number>(
  find: (subject: Subject, work: Work, key: Key) => Promise<Value>,
  mostKept = MOST_KEPT,
) {
  const stores = new WeakMap<Subject, Map<Key, Promise<Value>>>();
  return async function recall(subject: Subject, work: Work, key = 0 as Key): Promise<Value> {
    const store = stores.get(subject) ?? new Map<Key, Promise<Value>>();
    stores.set(subject, store);
    const known = store.get(key);
    // Whoever asked first may have been called off, and then the next one takes over.
    if (known) return known.catch(() => recall(subject, work, key));
    work.signal.throwIfAborted();
    const found = find(subject, work, key);
    found.catch(() => store.delete(key));
    store.set(key, found);
    const [oldest] = store.keys();
    if (store.size > mostKept) store.delete(oldest);
    return found;
  };
}
