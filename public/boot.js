// Runs before the app and without it: the saved theme, and a way to rescue campaigns when the app cannot start.
// Plain ES5, so that a browser too old for the app can still run it.
(function () {
  "use strict";
  var PREFIX = "watchfire:";
  var KINDS = ["journal", "bestiary", "tables", "plans"];
  var TOO_OLD = "This browser is too old for Watchfire. It needs Safari 16.4, Chrome 111, Firefox 115 or later.";
  var NOT_LOADED = "Watchfire could not be downloaded. Check the connection, then reload.";
  var CRASHED =
    "Watchfire hit a fault and has stopped. Everything up to your last action is saved. Reload to carry on.";

  /** @param {string} key */
  function stored(key) {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch (_blocked) {
      return null;
    }
  }

  /** @param {string} key @returns {any} Null if it is missing or damaged. */
  function parsed(key) {
    try {
      return JSON.parse(stored(key) || "null");
    } catch (_damaged) {
      return null;
    }
  }

  /** The stored campaigns in the backup format of docs/backups.md. */
  function backup() {
    /** @type {object[]} */
    var campaigns = [];
    var version = 1;
    /** @type {{id: number, deleted: boolean}[]} */
    var listings = (parsed("catalogue") || {}).campaigns || [{ id: 1 }];
    listings.forEach(function (listing) {
      var head = parsed(listing.id + ":head");
      if (!head || !head.pieces || listing.deleted) return;
      /** @type {Record<string, any>} */
      var campaign = { play: head.play };
      KINDS.forEach(function (kind) {
        campaign[kind] = [];
        head.pieces.forEach(function (/** @type {string} */ name) {
          if (name.indexOf(kind) === 0) campaign[kind] = campaign[kind].concat(parsed(listing.id + ":" + name) || []);
        });
      });
      version = Math.max(version, head.version);
      campaigns.push(campaign);
    });
    return { app: "watchfire", version: version, campaigns: campaigns };
  }

  /** @param {Element} parent @param {string} tag @param {string} text */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /** @param {string} message @returns {void} */
  function fail(message) {
    if (!document.body || !document.querySelector("main")) {
      return addEventListener("DOMContentLoaded", fail.bind(null, message));
    }
    if (document.getElementById("failure")) return;
    document.body.textContent = "";
    var page = add(document.body, "main", "");
    page.id = "failure";
    add(page, "h1", "Watchfire");
    add(page, "p", message).setAttribute("role", "alert");
    add(page, "button", "Reload").onclick = function () {
      location.reload();
    };
    var rescued = backup();
    if (!rescued.campaigns.length) return;
    add(page, "button", "Download my campaigns").onclick = function () {
      var link = add(page, "a", "");
      link.setAttribute("href", URL.createObjectURL(new Blob([JSON.stringify(rescued)], { type: "application/json" })));
      link.setAttribute("download", "Watchfire rescue.json");
      link.click();
    };
  }

  /** @param {any} error */
  function onError(error) {
    if (error instanceof WebAssembly.RuntimeError) fail(CRASHED);
    // Once the app runs, other errors are some extension's.
    else if (document.querySelector("nav")) return;
    else
      fail(
        error instanceof SyntaxError || /feature|opcode|invalid value type/i.test(String(error)) ? TOO_OLD : NOT_LOADED
      );
  }

  document.documentElement.setAttribute("data-theme", stored("theme") || "System");
  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") return fail(TOO_OLD);
  addEventListener("unhandledrejection", function (event) {
    onError(event.reason);
  });
  addEventListener("error", function (event) {
    onError(event.error);
  });
})();
