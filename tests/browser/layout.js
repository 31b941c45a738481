// What is wrong with the layout of the screen that is showing, as a list of sentences.
() => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const problems = [];
  const name = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 30);
  if (document.documentElement.scrollWidth > innerWidth) problems.push("The page scrolls sideways");
  if (scope.scrollWidth > scope.clientWidth) problems.push("The content scrolls sideways");

  for (const control of scope.querySelectorAll("button, a, select, input, textarea, summary")) {
    if (!control.checkVisibility() || control.matches(".skip, [inert] *")) continue;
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
  for (const element of [document.documentElement, ...scope.querySelectorAll("*"), scope]) {
    element.scrollTop = 0;
  }
  return problems;
};
