// The browser's scrollbars are not in the DOM, so their geometry is worked out from their style.
import { KEYS } from "./shared.js";

// `style(thickness)` gives the length of each arrow button, and the least length of the thumb.
export function native(host, { axis }, style) {
  host.style.overflow = "auto";
  function bar() {
    const [offset, whole, shown, length] = KEYS[axis], { x, y } = host.getBoundingClientRect();
    const thickness = axis === "y" ? host.offsetWidth - host.clientWidth : host.offsetHeight - host.clientHeight;
    const { button, least } = style(thickness), track = host[shown] - 2 * button;
    const size = Math.max(least, Math.round((track * host[shown]) / host[whole]));
    const at = button + ((track - size) * host[offset]) / (host[whole] - host[shown]);
    const thumb = axis === "y"
      ? { x: x + host.clientWidth, y: y + at, width: thickness, height: size }
      : { x: x + at, y: y + host.clientHeight, width: size, height: thickness };
    return { thumb, track: { [length]: track } };
  }
  return { viewport: host, bar };
}
