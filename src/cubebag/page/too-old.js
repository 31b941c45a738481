// This is no module, and is in old syntax, because it must run where nothing else does.
if (
  !window.CSS ||
  !window.HTMLDialogElement ||
  !window.AbortSignal ||
  !AbortSignal.timeout ||
  !CSS.supports("selector(&)") ||
  !CSS.supports("selector(:has(a))") ||
  !CSS.supports("container-type", "size") ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)")
) {
  document.documentElement.className = "too-old";
}
