/** The processor time of this process so far, with its compiler's and garbage collector's threads. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
