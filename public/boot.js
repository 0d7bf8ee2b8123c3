// Runs before the first paint, also in browsers too old for the app: so it is a plain script, in
// old JavaScript. It is a file because the page's policy forbids inline scripts.
(function () {
  var root = document.documentElement;
  var chosen = {};
  try {
    // A copy of two preferences (see shell/appearance.ts), since the database answers too late.
    chosen = JSON.parse(localStorage.getItem('guess-the-word/appearance')) || {};
  } catch (blocked) {
    // The device's own theme and language hold.
  }
  if (chosen.theme) root.setAttribute('data-theme', chosen.theme);

  function isSupported() {
    try {
      // The last of the baseline's features to arrive in Firefox, Safari and Chrome, in that order.
      new Intl.Segmenter();
      new RegExp('(?<=a)b');
      return CSS.supports('color', 'color-mix(in srgb, red, blue)');
    } catch (missing) {
      return false;
    }
  }

  function translate(notice) {
    var language = chosen.language || navigator.language.split('-')[0];
    if (language === 'en') return;
    var request = new XMLHttpRequest();
    request.open('GET', 'catalogues/' + language + '.json');
    request.onload = function () {
      if (request.status !== 200) return;
      var text = JSON.parse(request.responseText)[notice.getAttribute('data-message')];
      notice.textContent = text.replace(/''/g, "'");
      notice.lang = language;
      notice.dir = 'auto';
    };
    request.send();
  }

  function cannotStart(reason) {
    if (root.hasAttribute('data-cannot-start')) return;
    root.setAttribute('data-cannot-start', reason);
    function show() {
      var notice = document.getElementById(reason);
      notice.hidden = false;
      translate(notice);
    }
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', show);
    else show();
  }

  if (!isSupported()) cannotStart('tooOld');
  addEventListener(
    'error',
    function (event) {
      if (event.target.type === 'module') cannotStart('notLoaded');
    },
    true,
  );
})();
