export const pause = (milliseconds: number): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Runs `work` one call at a time. Calls that come meanwhile are all answered by one more run,
 * so a dragged slider shows as many turns as it can, and ends on the last.
 */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | null = null;
  return () => {
    if (waiting) return waiting;
    const next = running.then(() => {
      waiting = null;
      return work();
    });
    running = next.catch(() => {});
    return (waiting = next);
  };
}
