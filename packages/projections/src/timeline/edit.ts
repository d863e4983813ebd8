/** A change that can be taken back (`false`) and made again (`true`), in order with the others of its trial. */
export type Edit = (made: boolean) => void;

/** Makes a change, and returns it. */
export function edit<Value>(before: Value, after: Value, put: (value: Value) => unknown): Edit {
  put(after);
  return (made) => void put(made ? after : before);
}
