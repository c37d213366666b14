/** Settles as the work does, unless that takes too long. The work itself goes on. */
export async function within<Value>(seconds: number, work: Promise<Value>, late: () => Error): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const alarm = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(late()), seconds * 1000)));
  try {
    return await Promise.race([work, alarm]);
  } finally {
    clearTimeout(timer);
  }
}
