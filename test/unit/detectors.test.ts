import { describe, expect, test } from 'vitest';
import { allFindings, firstFinding } from '#shared/table/detect/evidence/detector';

describe('a list of detectors', () => {
  const list = [
    { overruledBy: null, detect: (size) => size > 9 && { name: 'large' } },
    { overruledBy: 'headerRow', detect: () => ({ name: 'header' }) },
    { overruledBy: 'roles', detect: () => ({ name: 'role' }) },
  ];
  const names = (size, options) => allFindings(list, size, options).map(({ name }) => name);

  test('answers in its order, without those that find nothing', () => {
    expect(names(10, {})).toEqual(['large', 'header', 'role']);
    expect(names(1, {})).toEqual(['header', 'role']);
  });

  test('passes over one whose option is set, even to 0', () => {
    expect(names(10, { headerRow: 0 })).toEqual(['large', 'role']);
    expect(firstFinding(list, 1, { headerRow: 0 })).toEqual({ name: 'role' });
  });

  test('asks none after the first answer, where that decides', () => {
    const refusal = { overruledBy: null, detect: () => expect.unreachable() };
    expect(firstFinding([...list, refusal], 1, {})).toEqual({ name: 'header' });
  });
});
