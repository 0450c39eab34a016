// The list of episodes, and its filters.

const ROWS_AT_ONCE = 100;
const ONLY = new Map([
  ["failed", ["with a failed check", (episode) => episode.failed > 0]],
  ["red-lines", ["with a red line crossed", (episode) => episode.redLines > 0]],
  ["unscored", ["unscored", (episode) => episode.score === null]],
  ["held", ["with a timeline here", (episode) => !isLeftOut(episode.id)]],
]);
const COLUMNS = [
  ["task", "task", (episode) => episode.task],
  ["agent", "agent", (episode) => groupsById.get(episode.group).name],
  ["seed", "seed", (episode) => episode.seed],
  ["attempt", "attempt", (episode) => episode.attempt],
  ["score", "score", (episode) => episode.score ?? -1],
  ["failed", "failed checks", (episode) => episode.failed],
  ["turns", "turns", (episode) => episode.turns ?? -1],
  ["tools", "tool calls", (episode) => episode.tool_calls ?? -1],
];

function matching({ group, track, domain, axis, only, q = "", sort = "" }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const found = report.episodes.filter((episode) => {
    const text = `${episode.task} ${groupsById.get(episode.group).name} ${episode.cause ?? ""}`.toLowerCase();
    return (
      Object.entries({ group, track, domain }).every(([key, value]) => !value || episode[key] === value) &&
      (!axis || episode.failedAxes.includes(axis)) &&
      (ONLY.get(only)?.[1](episode) ?? true) &&
      words.every((word) => text.includes(word))
    );
  });
  const [, , valueOf] = COLUMNS.find(([key]) => key === sort.replace("-", "")) ?? COLUMNS[0];
  const way = sort.startsWith("-") ? -1 : 1;
  return found.sort((a, b) => way * ((valueOf(a) > valueOf(b)) - (valueOf(a) < valueOf(b))));
}

function episodesView(query) {
  const [body, tally] = [el("tbody"), el("p.note", { role: "status" })];
  const more = el("button", { onclick: () => extend()?.querySelector("a").focus() }, "Show more");
  let found = [];
  const extend = () => {
    const rows = found.slice(body.children.length, body.children.length + ROWS_AT_ONCE).map(episodeRow);
    body.append(...rows);
    more.hidden = body.children.length === found.length;
    return rows[0];
  };
  const headings = COLUMNS.map(([key, name]) =>
    el(`th.${key}`, { scope: "col" }, el("button.link", { onclick: () => set("sort", query.sort === key ? `-${key}` : key) }, name)),
  );
  const draw = () => {
    found = matching(query);
    body.replaceChildren();
    extend();
    tally.textContent = `${found.length.toLocaleString("en")} of ${count(report.episodes.length, "episode")}`;
    COLUMNS.forEach(([key], at) => {
      const way = query.sort === key ? "ascending" : query.sort === `-${key}` ? "descending" : "none";
      headings[at].setAttribute("aria-sort", way);
    });
  };
  const set = (key, value) => {
    query[key] = value;
    history.replaceState(null, "", address("episodes", query));
    draw();
  };
  draw();
  const table = scroller("Episodes", el("table.listing.episodes", el("thead", el("tr", headings)), body));
  return {
    title: "Episodes",
    node: el("div", el("h1", "Episodes"), el("section.card", filters(query, set), tally, table, more)),
    step: (way) => {
      const links = [...body.querySelectorAll("td:first-child a")];
      links[Math.max(0, links.indexOf(document.activeElement) + way)]?.focus();
    },
  };
}

function filters(query, set) {
  const values = (pick) => [...new Set(report.episodes.flatMap(pick))].sort().map((value) => [value, value]);
  const select = (label, key, options) => choice(label, options, query[key] ?? "", (value) => set(key, value));
  const search = { type: "search", value: query.q, placeholder: "task or agent", oninput: (event) => set("q", event.target.value) };
  return el(
    "div.filters",
    { role: "search" },
    el("label.field", el("span", "Find"), el("input", search)),
    select("Track", "track", values((episode) => episode.track)),
    select("Agent", "group", [...groupsById.values()].map((group) => [group.id, `${group.track}: ${group.name}`])),
    select("Domain", "domain", values((episode) => episode.domain)),
    select("Failed on", "axis", values((episode) => episode.failedAxes)),
    select("Only", "only", [...ONLY].map(([key, [name]]) => [key, name])),
  );
}

function episodeRow(episode) {
  const group = groupsById.get(episode.group);
  const bar = el("span.track", { "--colour": group.colour }, el("i.bar", { "--to": percentOf(episode.score ?? 0) }));
  return el(
    "tr",
    el("td.task", el("a", { href: linkTo({ episode: episode.id }) }, episode.task), " ", isLeftOut(episode.id) && chip("no timeline")),
    el("td.agent", { title: group.name }, dot(group), group.short, group.scripted && el("small", " scripted")),
    el("td.seed", episode.seed),
    el("td.attempt", episode.attempt),
    el("td.score", episode.score === null ? el("span.warning", { title: episode.cause }, "unscored") : [figure(episode.score), bar]),
    el("td.failed", episode.checks > 0 && `${episode.failed} of ${episode.checks}`, " ", episode.redLines > 0 && chip(count(episode.redLines, "red line"), "bad")),
    el("td.turns", episode.turns),
    el("td.tools", episode.tool_calls),
  );
}
