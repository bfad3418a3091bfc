// Clocks that run in the page.

/** Runs in the page. Types each text in turn, and times it until the frame with its final result has been painted. */
export async function keystrokes({ key, texts }) {
  const element = document.querySelector("credence-calc");
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
  const times = [];
  for (const text of texts) {
    await new Promise((rested) => setTimeout(rested, 30));
    // The clock starts within a frame, so that the wait for the display's next refresh is not counted.
    await new Promise(requestAnimationFrame);
    const input = element.shadowRoot.getElementById(key);
    const afterThisFrame = scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    let final = false;
    const answered = new Promise((done) => element.addEventListener("credence-result", done, { once: true }));
    answered.then(() => (final = true));
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    const thisFrame = await afterThisFrame.then((end) => final && end);
    const failed = new Promise((_, fail) =>
      setTimeout(fail, 20_000, new Error(`No result for ${key} = ${text.slice(0, 20)}`)),
    );
    times.push(
      (thisFrame ||
        (await Promise.race([answered, failed])
          .then(painted)
          .then(() => performance.now()))) - start,
    );
  }
  return times;
}

export function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
}

export const longestTask = (page) =>
  page.evaluate(async () => {
    await new Promise((drawn) => setTimeout(drawn, 400));
    const { longest } = window;
    window.longest = 0;
    return longest ? String(Math.round(longest)) : "< 50";
  });
