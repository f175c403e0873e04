// A browser that cannot run the page is told so. This file must keep to the oldest JavaScript.

if (!(
  window.CSS &&
  CSS.supports("container-type", "size") &&
  window.HTMLDialogElement &&
  AbortSignal.timeout &&
  [].findLast
)) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.body.removeChild(document.getElementById("screen"));
}
