const pauseMs = 900;

/** Holds what a screen reader should say, which changes only once typing pauses. */
export class Announcer {
  words = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  /** With no words, it only withdraws what was waiting. */
  say(words?: string): void {
    clearTimeout(this.timer);
    if (words === undefined) return;
    this.timer = setTimeout(() => {
      this.words = words;
      this.changed();
    }, pauseMs);
  }
}
