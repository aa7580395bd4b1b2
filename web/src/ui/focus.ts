/** Move the focus on the player's behalf. Scrolling to it would move the host page of an embedded game. */
export function focusInPlace(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}
