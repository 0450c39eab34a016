// A search episode: the graph that was handed in, against the one that was wanted.

const OUTCOMES = ["matched", "missed", "extra"];
const MOST_FLOWERS = 90;
const MOST_PETALS = 36;

function searchEpisode({ grade }) {
  const { metrics } = grade;
  const triples = [
    ...(metrics.matched ?? []).map(({ triple, fact = triple }) => ({ outcome: "matched", parts: fact, why: said(triple, fact) })),
    ...(metrics.missed ?? []).map((parts) => ({ outcome: "missed", parts, why: "" })),
    ...(metrics.extra ?? []).map(({ triple, why }) => ({ outcome: "extra", parts: triple, why: report.words.extras[why] ?? why })),
  ];
  return {
    figures: [
      ["triple precision", figure(metrics.triple_precision, 2)],
      ["triple recall", figure(metrics.triple_recall, 2)],
      ["node F1", figure(metrics.node_f1, 2)],
      ["stages unlocked", `${metrics.stages_unlocked} of ${metrics.stages}`],
      ["the talk's end", metrics.ending],
    ],
    picture: triples.length > 0 && graphCard(triples),
    layout: { heading: () => null },
  };
}

function said(triple, fact) {
  return triple.join() === fact.join() ? "" : `handed in as ${triple.join(" | ")}`;
}

function graphCard(triples) {
  const chosen = { outcome: "", subject: null };
  const subjects = [...groupBy(triples, ({ parts }) => parts[0])].sort(([, a], [, b]) => b.length - a.length);
  const [body, buttons] = [el("tbody"), []];
  const more = el("button", { onclick: () => list(body.children.length + ROWS_AT_ONCE) }, "Show more");
  const list = (most) => {
    const found = subjects.flatMap(([, own]) => own).filter(({ outcome, parts }) => (chosen.outcome || outcome) === outcome && (chosen.subject ?? parts[0]) === parts[0]);
    const row = ({ outcome, parts, why }) => el("tr", el("td", chip(outcome, outcome)), [...parts, why].map((text) => el("td", prose(String(text)))));
    body.replaceChildren(...found.slice(0, most).map(row));
    more.hidden = found.length <= most;
    for (const [key, value, button] of buttons) button.setAttribute("aria-pressed", chosen[key] === value);
  };
  const toggle = (tag, key, value, off, ...content) => {
    const onclick = () => {
      chosen[key] = chosen[key] === value ? off : value;
      list(ROWS_AT_ONCE);
    };
    buttons.push([key, value, el(tag, { onclick, title: value }, content)]);
    return buttons.at(-1)[2];
  };
  const flowers = subjects.slice(0, MOST_FLOWERS).map(([subject, own]) => toggle("button.flower", "subject", subject, null, flower(own), el("span", subject)));
  const outcomes = OUTCOMES.map((outcome) =>
    toggle("button", "outcome", outcome, "", el(`i.square.${outcome}`), `${triples.filter((each) => each.outcome === outcome).length} ${outcome}`),
  );
  list(ROWS_AT_ONCE);
  const rest = subjects.length - flowers.length;
  const headings = ["", "head", "relation", "tail", ""].map((name) => el("th", { scope: "col" }, name));
  return card(
    "The graph",
    el("div.toggles", outcomes),
    el("div.flowers", flowers),
    el("p.note", "Each subject with its triples. Choose one to list them.", rest > 0 && ` ${rest} more subjects are only in the list.`),
    scroller("Triples", [el("table.listing.triples", el("thead", el("tr", headings)), body), more], true),
  );
}

function flower(triples) {
  const shown = triples.filter((_, at) => at % Math.ceil(triples.length / MOST_PETALS) === 0);
  const petals = shown.map(({ outcome }, at) =>
    svg(`g.${outcome}`, { transform: `rotate(${(360 * at) / shown.length})` }, svg("line", { y2: -19 }), svg("circle", { cy: -22, r: 3.4 })),
  );
  return svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": "true" }, petals, svg("circle.heart", { r: 5 }));
}
