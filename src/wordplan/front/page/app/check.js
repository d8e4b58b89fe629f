// The app's first script, in JavaScript old enough for any browser to say that it is too old.
// @ts-nocheck

(function () {
  var able =
    window.WebAssembly &&
    window.DecompressionStream &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))");
  if (able) {
    // The planner has a script of its own, so that Python starts while the rest of the page loads.
    ["planner.js", "main.js"].forEach(function (name) {
      var script = document.createElement("script");
      script.type = "module";
      script.src = String(document.currentScript.getAttribute("src")).replace("check.js", name);
      document.head.appendChild(script);
    });
    return;
  }
  var note = document.createElement("p");
  note.className = "note";
  note.id = "trouble";
  note.textContent =
    "This browser is too old for wordplan, or has WebAssembly switched off, as Lockdown Mode " +
    "does. Update it, or open this page in a recent Chrome, Firefox or Safari.";
  document.getElementById("screen").appendChild(note);
})();
