import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support';

test('a short run of the fuzzer meets no crash, hang or unexpected problem', () => {
  const script = join(ROOT, 'test', 'fuzz', 'main.mjs');
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, '--cases', '280'], {
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
  // Of each of the fourteen kinds, some files are read to the end and some are refused.
  expect(stdout.match(/│ [1-9]\d* +│ [1-9]\d* +│ 0 /g)).toHaveLength(14);
});
