// The server makes every page. This puts its parts in place, and sends back what is tapped or typed.
"use strict";

const page = document.body.dataset;
const $ = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const SILENCE = 25000; // ms; the server sends a heartbeat every ten seconds
const RETRY = 1000;
const DOUBLE_TAP = 400;
const READING_PACE = 25; // ms for each pixel, on a stage that nobody can scroll

// Storage is refused in some private windows, and nothing here depends on it.
function stored(key, value) {
  try {
    if (value === undefined) return localStorage.getItem(key);
    value ? localStorage.setItem(key, value) : localStorage.removeItem(key);
  } catch {}
}

// ---- Updates

let stream, watchdog, isFresh, answeredAt = 0;

function connect() {
  disconnect();
  if (document.hidden && !isReadingAloud()) return; // a browser allows only six streams to a site
  isFresh = true;
  stream = new EventSource(`${page.link}/events`);
  stream.onmessage = (event) => { expectMore(); show(JSON.parse(event.data)); };
  stream.addEventListener("alive", expectMore);
  stream.onerror = lost;
  watchdog = setTimeout(lost, SILENCE);
}

function disconnect() {
  clearTimeout(watchdog);
  stream?.close();
}

function expectMore() {
  $("offline").hidden = true;
  document.querySelector("#answer > .error")?.remove(); // that the table did not answer
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE); // a phone can kill a stream with no error
}

async function lost() {
  disconnect();
  $("offline").hidden = false;
  watchdog = setTimeout(connect, RETRY); // EventSource itself gives up after one bad status
  const response = await fetch(page.link, { method: "HEAD" }).catch(() => null);
  if (response?.status === 404) location.reload();
}

function show(view) {
  if (view.layout !== page.layout) return location.reload();
  const reading = $("reading");
  const isFollowing = reading && reading.scrollTop > followedTo - 40;
  const wasAsked = isAsked();
  const hasMoved = String(view.version) !== page.version;
  page.version = view.version;
  for (const [id, html] of Object.entries(view.parts)) replace($(id), html);
  const news = reading && showStory(view);
  if ($("clock")) showClock(view.clock);
  showTurn(view.title, wasAsked);
  // A refusal or a question lapses when the game moves, and anything else when your turn comes.
  const isOld = page.answered !== page.version && Date.now() - answeredAt > DOUBLE_TAP;
  const lapses = $("answer")?.querySelector(".error, [data-takes=answer]") || (isAsked() && !wasAsked);
  if (hasMoved && isOld && lapses) $("answer")?.replaceChildren();
  if (news || view.parts.call) follow(news, isFollowing);
  if (view.parts.map) centreMap();
  isFresh = false;
}

// Keeps what is unfolded, what is being filled in, and the keyboard's place.
function replace(part, html) {
  const incoming = document.createElement("div");
  incoming.innerHTML = html;
  for (const old of all("details", part)) {
    all("details", incoming).find((each) => each.id === old.id)?.toggleAttribute("open", old.open);
  }
  if (incoming.innerHTML === part.innerHTML) return;
  const focused = part.contains(document.activeElement) && document.activeElement.textContent;
  part.replaceChildren(...incoming.childNodes);
  if (focused) {
    const controls = all("button, summary, a", part);
    const same = controls.find((each) => each.textContent === focused);
    part.tabIndex = -1;
    (same ?? part).focus({ preventScroll: true });
  }
  if (part.id === "moves") {
    $("choices").scrollTop = 0;
    if (isResting) rest();
  }
}

const steps = () => [...$("story").children];

function showStory(view) {
  const first = view.order[0] ?? 0;
  for (const step of steps()) {
    const at = Number(step.dataset.at);
    if (at >= first ? !view.order.includes(at) : view.veils !== page.veils) step.remove();
  }
  page.veils = view.veils;
  const added = place(view.story);
  if (!isFresh) added.forEach((step) => { step.classList.add("new"); readAloud(step); });
  if (page.role === "stage") steps().slice(0, -view.order.length).forEach((step) => step.remove());
  else fillIn(view.before, first);
  return added[0];
}

function place(story) {
  const added = [];
  for (const [at, html] of Object.entries(story)) {
    let step = steps().find((each) => each.dataset.at === at);
    if (!step) {
      step = Object.assign(document.createElement("div"), { className: "step" });
      step.dataset.at = at;
      $("story").insertBefore(step, steps().find((each) => Number(each.dataset.at) > Number(at)) ?? null);
      added.push(step);
    }
    const told = step.childElementCount;
    replace(step, html);
    if (!added.includes(step) && !isFresh) [...step.children].slice(told).forEach(readAloud);
  }
  return added;
}

// Fetches whatever happened while this page was asleep, and the step before it.
async function fillIn(before, first, isWanted = false) {
  const hasOlder = () => Number(steps()[0].dataset.at) < first;
  const has = (at) => steps().some((step) => Number(step.dataset.at) === at);
  while (before !== null && !has(before) && (isWanted || hasOlder())) {
    const response = await fetch(`${page.link}/earlier/${before + 1}`);
    if (!response.ok) return;
    const earlier = await response.json();
    place(earlier.story);
    [before, first, isWanted] = [earlier.before, Number(Object.keys(earlier.story)[0]), false];
  }
  if (!hasOlder()) Object.assign($("earlier"), { hidden: before === null }).dataset.before = before;
}

let followedTo = 0, unread;

// Shows the latest, from its start if it is too long to fit. A reader who has scrolled back is left there.
function follow(news, isWanted = true) {
  const reading = $("reading");
  unread = news ?? unread;
  if (!reading || !isWanted) return;
  // Whoever must decide needs the end of it, and so does a table that is watching.
  const screens = isAsked() ? 1.6 : page.role === "stage" ? 2 : Infinity;
  const start = unread?.isConnected ? unread.offsetTop - 24 : reading.scrollHeight;
  reading.scrollTop = Math.max(start, reading.scrollHeight - screens * reading.clientHeight);
  followedTo = reading.scrollTop;
  showWhatIsBelow();
}

function showWhatIsBelow() {
  const { scrollHeight, scrollTop, clientHeight } = $("reading");
  $("newest").hidden = page.role === "stage" || scrollHeight - scrollTop - clientHeight < 60;
}

function centreMap() {
  const [here, frame] = [document.querySelector(".chart .here"), document.querySelector("#map .wide")];
  if (here) frame.scrollLeft += here.getBoundingClientRect().left + 40 - innerWidth / 2;
}

const isAsked = () => Boolean(document.querySelector("[data-asked]"));

function showTurn(title, wasAsked) {
  document.title = `${isAsked() ? "\u25cf " : ""}${title}`;
  if (!$("words")) return;
  $("words").placeholder = document.querySelector("[data-hint]").dataset.hint;
  if (isAsked() && !wasAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

let ticking;

function showClock(seconds) {
  const [clock, end] = [$("clock"), Date.now() + seconds * 1000];
  const bar = clock.querySelector("progress");
  if (clock.hidden && seconds) bar.max = seconds;
  clearInterval(ticking);
  clock.hidden = seconds === null;
  const tick = () => {
    bar.value = Math.max(end - Date.now(), 0) / 1000;
    clock.querySelector("span").textContent = Math.ceil(bar.value);
  };
  if (!clock.hidden) { tick(); ticking = setInterval(tick, 200); }
}

// ---- Moves

let isResting = false, restUntil;

// New buttons come so fast that the second tap of a double one would land on them.
function rest() {
  isResting = true;
  all("#moves button").forEach((button) => button.setAttribute("aria-disabled", "true"));
  clearTimeout(restUntil);
  restUntil = setTimeout(() => {
    isResting = false;
    all("#moves button").forEach((button) => button.removeAttribute("aria-disabled"));
  }, DOUBLE_TAP);
}

async function act(request, box) {
  const sent = box?.value;
  const body = JSON.stringify({ ...request, at: Number(page.version) });
  page.answered = page.version;
  try {
    const response = await fetch(`${page.link}/act`, { method: "POST", headers: { "content-type": "application/json" }, body });
    const outcome = await response.json();
    if (outcome.go) {
      stored(`seat ${page.link}`, outcome.go);
      return location.assign(outcome.go);
    }
    $("answer").innerHTML = outcome.html;
    answeredAt = Date.now();
    if (outcome.done && box && box.value === sent) type(box, "");
    showPanel("story");
    if (outcome.html) $("answer").scrollIntoView({ block: "nearest" });
    if (response.status === 409) connect();
    else if (!outcome.html) follow();
  } catch {
    $("answer").replaceChildren($("unsent").content.cloneNode(true));
  }
}

function type(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

function tap(button) {
  const { line, takes } = button.dataset;
  const box = $("words");
  const words = box.value.trim();
  if (takes === "words" && !words) return box.reportValidity();
  if (takes === "words" || (takes === "how" && words)) {
    return act({ do: "play", line: `${line}${takes === "how" ? ":" : ""} ${words}` }, box);
  }
  act({ do: "play", line }, takes === "answer" && line !== "n" ? box : null);
}

function showPanel(panel) {
  page.showing = panel;
  all("[data-show]").forEach((tab) => tab.setAttribute("aria-pressed", tab.dataset.show === panel));
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  const { line, fill, show: panel, before, ...request } = button.dataset;
  if (panel) { showPanel(panel); follow(); centreMap(); }
  else if (before) fillIn(Number(before), -1, true);
  else if (fill) {
    showPanel("story");
    type($("words"), fill);
    $("words").focus();
    $("words").setSelectionRange(fill.indexOf(" ") + 1, fill.length);
  }
  else if (button.id === "newest") $("reading").scrollBy({ top: $("reading").clientHeight * 0.85, behavior: "smooth" });
  else if (button.matches(".dismiss")) $("answer").replaceChildren();
  else if (button.id === "aloud") toggleReading(button);
  else if (button.closest("#moves") ? !isResting : detail < 2) { rest(); line ? tap(button) : act(request); }
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const request = { do: form.dataset.do, ...Object.fromEntries(new FormData(form)) };
  if (form.ariaBusy || request.line?.trim() === "") return;
  if (request.line) request.line = (form.dataset.prefix ?? "") + request.line;
  form.ariaBusy = "true";
  await act(request, form.elements.line);
  form.ariaBusy = null;
});

// ---- The stage's voice

const isReadingAloud = () => $("aloud")?.getAttribute("aria-pressed") === "true";

function toggleReading(button) {
  button.setAttribute("aria-pressed", !isReadingAloud());
  speechSynthesis.cancel();
  steps().slice(-1).forEach(readAloud); // a browser speaks only once it has been tapped
}

function readAloud(element) {
  if (!isReadingAloud()) return;
  const spoken = ".prose, .speech, .words";
  for (const each of element.matches(spoken) ? [element] : all(spoken, element)) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(each.textContent), { lang: "en" }));
  }
}

// ---- Start

if ($("aloud")) $("aloud").hidden = !window.speechSynthesis;
if ($("return") && stored(`seat ${page.link}`)) {
  const seat = ($("return").firstChild.href = stored(`seat ${page.link}`));
  fetch(seat, { method: "HEAD" }).then((response) => { $("return").hidden = !response.ok; });
}
if ($("words")) {
  const box = $("words");
  box.addEventListener("input", () => {
    stored(`draft ${page.link}`, box.value);
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
    if (box.value && isAsked() && !$("clock").hidden) {
      $("clock").hidden = true;
      act({ do: "stop_clock" });
    }
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      box.form.requestSubmit();
    }
  });
  type(box, stored(`draft ${page.link}`) ?? "");
}
$("reading")?.addEventListener("scroll", showWhatIsBelow);
document.addEventListener("click", ({ target }) => {
  const fold = target.closest("#dock summary")?.parentElement;
  if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "start" }));
});
document.addEventListener("visibilitychange", connect);
window.addEventListener("online", connect);
if (page.role === "stage") setInterval(() => $("reading")?.scrollBy(0, 1), READING_PACE);
follow($("story")?.lastElementChild);
connect();
