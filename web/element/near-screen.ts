/** Calls `arrive` once, when the element first nears the screen or the page is printed. Returns what ends the wait. */
export function whenNearScreen(element: Element, arrive: () => void): () => void {
  const stop = () => {
    observer.disconnect();
    removeEventListener("beforeprint", start);
  };
  const start = () => {
    stop();
    arrive();
  };
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
    rootMargin: "600px",
  });
  observer.observe(element);
  addEventListener("beforeprint", start);
  return stop;
}
