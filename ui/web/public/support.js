// Tells a browser what it lacks. It is written so that one too old for the rest can still run it.
(function () {
  var needs = {
    WebAssembly: window.WebAssembly,
    'web workers': window.Worker,
    'WebGL 2': window.WebGL2RenderingContext,
    'dialog elements': window.HTMLDialogElement,
    'container queries': window.CSSContainerRule,
    'the JavaScript of 2023': Array.prototype.toSorted,
  };
  var missing = Object.keys(needs).filter(function (name) {
    return !needs[name];
  });
  if (missing.length === 0) return;
  var words = document.createElement('p');
  words.setAttribute('role', 'alert');
  words.textContent =
    'This browser lacks ' +
    missing.join(', ') +
    ', which Turnery needs. Update it or turn that on, or use a recent Chrome, Firefox or Safari.';
  var loading = document.getElementById('loading');
  loading.replaceChild(words, loading.querySelector('progress'));
  // With nowhere to show itself, the app does not start.
  document.body.removeChild(document.getElementById('app'));
})();
