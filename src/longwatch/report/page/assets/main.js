// The frame, the keys, and choosing the view that the address names.

const THEMES = ["auto", "light", "dark"];
const main = el("main", { tabindex: -1 });
const tabs = [
  ...(report.comparison ? [["comparison", "Comparison"]] : []),
  ...report.chapters.map((chapter) => [chapter.track, capital(chapter.track)]),
  ["episodes", "Episodes"],
].map(([view, name]) => ({ view, link: el("a", { href: address(view) }, name) }));
const themeButton = el("button.theme", { onclick: () => nextTheme() });
let current = {};
let routings = 0;

function messageView(title, text) {
  return { title, node: el("div", el("h1", title), el("p.banner", text)) };
}

async function viewOf({ view, id, query }) {
  if (view === "episode") return episodeView(id).catch((error) => messageView("It could not be opened", error.message));
  if (view === "episodes") return episodesView(query);
  if (view === "comparison") return comparisonView(report.comparison);
  return overviewView(report.chapters.find((chapter) => chapter.track === view), query);
}

async function route() {
  const wanted = currentRoute();
  if (wanted.view !== "episode" && !tabs.some((tab) => tab.view === wanted.view)) wanted.view = tabs[0].view;
  const routing = ++routings;
  if (wanted.view === "episode" && current.episode === wanted.id && current.show) {
    if (!current.show(wanted.query)) scrollTo(0, 0);
    return;
  }
  const view = await viewOf(wanted);
  // A slow episode must not replace what was asked for since.
  if (routing !== routings) return;
  current = { ...view, episode: wanted.view === "episode" ? wanted.id : null };
  document.title = `${view.title} · Longwatch`;
  for (const { view: name, link } of tabs) link.ariaCurrent = name === (current.episode ? "episodes" : wanted.view) ? "page" : null;
  main.replaceChildren(view.node);
  if (view.show?.(wanted.query)) return;
  scrollTo(0, 0);
  if (routing > 1) main.focus({ preventScroll: true });
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  themeButton.replaceChildren("◐", el("span", ` ${theme}`));
  themeButton.ariaLabel = `Theme: ${theme}`;
}

function nextTheme() {
  setTheme(THEMES[(THEMES.indexOf(document.documentElement.dataset.theme) + 1) % THEMES.length]);
  withStorage((storage) => storage.setItem("longwatch-theme", document.documentElement.dataset.theme));
}

/** A mail client's preview may forbid it. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

async function findEpisodes() {
  if (currentRoute().view !== "episodes") {
    history.pushState(null, "", address("episodes"));
    await route();
  }
  main.querySelector("input[type=search]").focus();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input[type=search], select")) {
    if (event.key === "Enter" && event.target.matches("input")) current.step?.(1);
    else return;
  } else if (event.key === "j" || event.key === "k") current.step?.(event.key === "j" ? 1 : -1);
  else if (event.key === "/") findEpisodes();
  else if (event.key === "t") nextTheme();
  else if (/^[1-9]$/.test(event.key)) tabs[event.key - 1]?.link.click();
  else return;
  event.preventDefault();
}

function whatIsHere() {
  const total = report.episodes.length;
  if (report.served) return `${count(total, "episode")}, each read when it is opened. Reload to read the folders again.`;
  const { grades, transcripts, cutAt } = report.leftOut;
  const lacking = [transcripts > 0 && `the timelines of ${transcripts}`, grades > 0 && `the checks of ${grades}`].filter(Boolean);
  return [
    `Every figure covers all ${count(total, "episode")}.`,
    lacking.length > 0 && ` To stay small enough to mail, this file leaves out ${lacking.join(" and ")} of them; it keeps each agent's worst first.`,
    ` Tool calls and their results are cut at ${count(cutAt, "character")}, and agents' private notes are left out. ${USE_VIEW}`,
  ];
}

document.body.append(
  el("header.top", el("div", el("span.brand", "Longwatch"), el("nav", tabs.map((tab) => tab.link)), themeButton)),
  main,
  el(
    "footer",
    el("p", whatIsHere()),
    el("p.keys", el("kbd", "j"), el("kbd", "k"), " next and previous episode or failed check · ", el("kbd", "/"), " find · ", el("kbd", "1"), "–", el("kbd", tabs.length), " pages · ", el("kbd", "t"), " theme"),
  ),
);
setTheme(THEMES.find((theme) => theme === withStorage((storage) => storage.getItem("longwatch-theme"))) ?? "auto");
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
// A link to where the address already points fires no event, yet the reader may have scrolled away.
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && route());
route();
