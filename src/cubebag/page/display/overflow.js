/**
 * Give a scrolling box the class "more" while some of it lies below, since phones hide scroll bars.
 * @param {Element} box
 * @param {Element[]} contents Whatever in it can grow, if not its children.
 */
export function signMore(box, ...contents) {
  const update = () =>
    box.classList.toggle("more", box.scrollHeight - box.scrollTop - box.clientHeight > 20);
  box.addEventListener("scroll", update);
  const sizes = new ResizeObserver(update);
  for (const element of [box, ...(contents[0] ? contents : box.children)]) sizes.observe(element);
}
