/** Lets callers that ask for the same key at the same time wait for one piece of work. */
export function sharedWork(): (key: string, work: () => Promise<void>) => Promise<void> {
  const running = new Map<string, Promise<void>>();
  return (key, work) => {
    const done = running.get(key) ?? work().finally(() => running.delete(key));
    running.set(key, done);
    return done;
  };
}
