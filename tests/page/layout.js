// What is wrong with the layout of the screen that is showing, as a list of sentences.
async () => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const problems = [];
  const name = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 30);
  for (const element of [scope, ...scope.querySelectorAll("*")]) element.scrollTop = 0;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (const box of [scope, ...scope.querySelectorAll(":not(textarea)")]) {
    const scrolls = !box.matches(".more") && getComputedStyle(box).overflowY === "auto";
    if (scrolls && box.scrollHeight > box.clientHeight + 20) {
      problems.push(`${name(box)} gives no sign of more`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) problems.push("The page scrolls sideways");
  if (scope.scrollWidth > scope.clientWidth) problems.push("The content scrolls sideways");

  for (const control of scope.querySelectorAll("button, a, select, input, textarea, summary")) {
    const shown = control.checkVisibility({ visibilityProperty: true });
    if (!shown || control.matches(".skip, [inert] *")) continue;
    control.scrollIntoView({ block: "center" });
    const target = control.matches("[type=checkbox]") ? control.closest("label") : control;
    const { x, y, width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) problems.push(`${name(control)} is under 44 px`);
    if (x < 0 || x + width > innerWidth) problems.push(`${name(control)} is off the side`);
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      problems.push(`${name(control)} is covered`);
    }
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) {
      problems.push(`${name(control)} is clipped`);
    }
  }
  for (const text of scope.querySelectorAll("h1, h2, p, td, th, label, .field > span")) {
    const unseen = text.closest(".unseen, golf-fairway") || !text.checkVisibility();
    const marked = getComputedStyle(text).textOverflow === "ellipsis";
    if (!unseen && !marked && text.clientWidth && text.scrollWidth > text.clientWidth + 1) {
      problems.push(`${name(text)} spills`);
    }
  }
  for (const element of [document.documentElement, ...scope.querySelectorAll("*"), scope]) {
    element.scrollTop = 0;
  }
  return problems;
};
