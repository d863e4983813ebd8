import { useRef, useState } from "react";

export interface Press {
  press(): void;
  readonly busy: boolean;
  readonly error: Error | null;
}

/** A finger's double tap is not reported as one, and can be slower than the server. */
const DOUBLE_TAP_MILLISECONDS = 400;

export const pause = (milliseconds: number): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));

/** Does the work once for a press. Further presses count for nothing until it is done. */
export function usePress(work: () => unknown): Press {
  // State would let through a second press that comes before the next render.
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  async function press(): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      await Promise.all([work(), pause(DOUBLE_TAP_MILLISECONDS)]);
    } catch (thrown) {
      setError(thrown as Error);
    }
    running.current = false;
    setBusy(false);
  }
  return { press, busy, error };
}
