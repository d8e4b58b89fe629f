// No control appears under the finger. Whatever is new on the screen, or has moved, sleeps for
// a moment and takes no taps; so does whatever was just tapped. The keyboard is not held up.

const CONTROLS = ":is(a[href], button, label, input, select, textarea):not(:disabled)";
const DOUBLE_TAP = 500; // ms: the usual longest gap between the two taps of a double tap
const GLANCE = 250; // ms: nobody sees a control and aims at it sooner
const FINGER = 16; // px: taps this near each other count as on one spot

let lastTap = { x: NaN, y: NaN, recent: false };
/** This has the timer that will wake each sleeping control. @type {WeakMap<Element, number>} */
const alarms = new WeakMap();

/**
 * Makes a control ignore taps for so many milliseconds.
 * @param {Element} control
 * @param {number} time
 */
function sleep(control, time) {
  clearTimeout(alarms.get(control));
  control.setAttribute("data-asleep", "");
  alarms.set(
    control,
    setTimeout(() => control.removeAttribute("data-asleep"), time),
  );
}

/** Measures where each control is that can be reached now. */
function places() {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  return new Map([...controls].map((control) => [control, control.getBoundingClientRect()]));
}

/**
 * Says whether the last tap was in or near a box.
 * @param {{ left: number, right: number, top: number, bottom: number }} box
 */
const underFinger = ({ left, right, top, bottom }) =>
  Math.max(left - lastTap.x, lastTap.x - right, top - lastTap.y, lastTap.y - bottom) < FINGER;

/**
 * Makes a change to the page, then puts to sleep each control that is new or has moved.
 * @param {() => void} change
 */
export function steadily(change) {
  const before = places();
  change();
  for (const [control, box] of places()) {
    const old = before.get(control);
    if (old && Math.hypot(old.x - box.x, old.y - box.y) < FINGER / 2) continue;
    sleep(control, underFinger(box) ? DOUBLE_TAP : GLANCE);
  }
}

/**
 * Swallows the second click of a double tap, before any handler sees it.
 * @param {MouseEvent} event
 */
function swallowSecondTap(event) {
  const { clientX: x, clientY: y, target } = event;
  if (!event.isTrusted || !event.detail || !(target instanceof Element)) return;
  // Letters come in pairs, and a double tap in a text box selects a word.
  const repeats = target.closest("[data-repeats], input, textarea, label");
  // A browser moves a tap that meets nothing to the nearest control, which may be awake.
  const again = lastTap.recent && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER;
  if (again && !repeats) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  lastTap = { x, y, recent: true };
  const tap = lastTap;
  setTimeout(() => (tap.recent = false), DOUBLE_TAP);
  const control = target.closest("a, button");
  if (control && !repeats) sleep(control, DOUBLE_TAP);
}

addEventListener("click", swallowSecondTap, { capture: true });
