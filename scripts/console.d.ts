// AssemblyScript's types declare a global `console` with `log` alone, which hides Node's.
declare namespace console {
  function warn(...values: unknown[]): void;
  function table(rows: object): void;
  function error(...values: unknown[]): void;
}
