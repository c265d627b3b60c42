// The Preact inside TOAST UI waits for a frame and a timer before its effects, and would lose a fast drag.

const later = setTimeout;
window.requestAnimationFrame = (work) => queueMicrotask(() => work(performance.now()));
window.setTimeout = (work, delay) => (delay ? later(work, delay) : queueMicrotask(work));
