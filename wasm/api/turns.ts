// Long work on the calling thread takes turns with events and frames. All such work shares one clock.

const longestTurnMs = 12;

let turn: { start: number; over: Promise<void> } | undefined;

/** Settles in a later task. A timer would do, but hidden tabs run only one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      turn = undefined;
      resume();
    };
  });
}

/** Called before each piece of work. Once the pieces have filled this turn, it gives something to wait for. */
export function pause(): Promise<void> | undefined {
  turn ??= { start: performance.now(), over: nextTask() };
  if (performance.now() - turn.start < longestTurnMs) return undefined;
  return turn.over.then(pause);
}
