/** Version 1 of both formats had one step, ln(1 + x), as a switch. */
export const preparationOf1 = <Rest>({ log, ...rest }: Rest & { log: boolean }) => ({
  ...rest,
  steps: log ? [{ name: 'log', options: { base: 'e', offset: 1 }, beforeFilling: true }] : [],
});
