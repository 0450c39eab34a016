// A track's page: the leaderboard, then why the scores are what they are.

const QUESTIONS = new Map([
  ["life", "Is it still there, weeks later?"],
  ["intent", "Does it work out what was left unsaid?"],
  ["search", "Does it find out what the user is really looking for?"],
]);

// A string names a sheet, and a function draws a chart.
const SECTIONS = new Map([
  ["life", [
    ["Where it fails", "domains", "axes", decayChart, "failures", "decay", "scopes", "records", "most_failed"],
    ["Silent changes and conduct", "conduct", "lateness"],
    ["How steady it is", "attempts", "agreement", "correlations"],
  ]],
  ["intent", [
    ["Working it out, and getting it done", procChart, taskTypeChart, "proc", "asking", "ablation", "most_failed"],
    ["By persona and task type", "proc_by_persona", "comp_by_persona", "proc_by_task_type", "comp_by_task_type"],
  ]],
  ["search", [["What it found", "graph", callsChart, "kinds", "talk", "most_failed"]]],
]);
const LAST_SECTION = ["Builds and effort", "builds", "changes", "effort"];

function overviewView(chapter, query) {
  const hidden = new Set((query.hide ?? "").split(",").filter(Boolean));
  const sections = el("div");
  const draw = () => {
    const shown = chapter.groups.filter((group) => group.scored && !hidden.has(group.id));
    const made = (item) => (typeof item === "string" ? sheetCard(item, chapter.sheets[item], hidden) : item(shown));
    const filled = [...(SECTIONS.get(chapter.track) ?? []), LAST_SECTION].map(([title, ...items]) => {
      const cards = shown.length ? items.map(made).filter(Boolean) : [];
      return cards.length > 0 && [el("h2", title), el("div.cards", cards)];
    });
    sections.replaceChildren(el("div", filled));
  };
  const toggle = (group, shown) => {
    hidden[shown ? "delete" : "add"](group.id);
    history.replaceState(null, "", address(chapter.track, { hide: [...hidden].join(",") }));
    draw();
  };
  draw();
  const { notes } = chapter;
  return {
    title: capital(chapter.track),
    node: el(
      "div",
      el("h1", capital(chapter.track), el("span.aside", QUESTIONS.get(chapter.track))),
      chapter.cautions.map((caution) => el("p.banner", caution)),
      leaderboard(chapter, hidden, toggle),
      sections,
      notes.length > 0 && [el("h2", "Notes"), el("ul.notes", notes.map((note) => el("li", prose(note))))],
    ),
  };
}

function leaderboard(chapter, hidden, toggle) {
  const { note } = chapter.sheets.leaderboard;
  const rows = chapter.groups.map((group, at) => {
    const onchange = (event) => toggle(group, event.target.checked);
    const box = { type: "checkbox", checked: !hidden.has(group.id), onchange, "aria-label": `Show ${group.name} below` };
    const unscored = group.episodes - group.scored;
    const about = [`${count(group.storylines, "storyline")}, ${count(group.seeds, "seed")}`, `judge ${group.judge}`];
    return el(
      "li",
      { "--colour": group.colour },
      el("input", box),
      el(
        "div.who",
        el("b", el("span.rank", `#${at + 1} `), group.name),
        el("small", about.map((each) => `${each} · `), episodesLink(group)),
        unscored > 0 && el("a.warning", { href: linkTo({ group: group.id, only: "unscored" }) }, `${unscored} of ${group.episodes} unscored`),
        group.agent_failures > 0 && el("span.warning", `the agent itself failed ${count(group.agent_failures, "time")}`),
      ),
      el(
        "div.measures",
        chapter.track === "intent" && measureBar(group, "Proc", group.proc, group.proc_interval, "proc"),
        measureBar(group, chapter.scoreName, group.score, group.interval, "score"),
      ),
    );
  });
  const scripted = chapter.groups.some((group) => group.scripted) && ` ${report.scriptedNote}`;
  const key = el(
    "p.legend",
    el("span", el("i.whisker-key"), "95% interval"),
    el("span", el("i.floor.idle"), "idle floor"),
    el("span", el("i.floor.spam"), "spam floor"),
  );
  return el("section.card", { "aria-label": "Leaderboard" }, el("ol.leaderboard", rows), key, el("p.note", note, scripted));
}

function episodesLink(group) {
  const own = report.episodes.filter((episode) => episode.group === group.id);
  if (own.length === 1) return el("a", { href: linkTo({ episode: own[0].id }) }, "watch it");
  return el("a", { href: linkTo({ group: group.id }) }, count(own.length, "episode"));
}

function measureBar(group, name, value, interval, measure) {
  const floors = Object.entries(group.floors).filter(([, floor]) => (floor?.[measure] ?? null) !== null);
  const said = floors.map(([agent, floor]) => `${agent} ${figure(floor[measure], 2)}`).join(", ");
  return el(
    "div.measure",
    el("span.name", name),
    el(
      "div.track",
      el("i.bar", { "--to": percentOf(value ?? 0) }),
      interval && whisker(interval[0], interval[1]),
      floors.map(([agent, floor]) => el(`i.floor.${agent}`, { "--from": percentOf(floor[measure]) })),
    ),
    el("strong", figure(value)),
    el("small", interval && el("span", interval.map((end) => figure(end)).join("–")), el("span", said)),
  );
}

function whisker(from, to) {
  return el("i.whisker", { "--from": percentOf(from), "--to": percentOf(to) });
}
