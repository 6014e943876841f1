import { ref } from 'vue';

/** The line that the file's lines are asked to go to. They clear it once they have. */
export const soughtLine = ref<number | null>(null);
let visited = 0;

/** Each call goes on to the next of these. */
export function seekNext(lines: number[]): void {
  soughtLine.value = visited = lines[(lines.indexOf(visited) + 1) % lines.length];
}
