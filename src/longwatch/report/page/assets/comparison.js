// What `compare` found.

function comparisonView({ verdict, headline, warnings, sides, measures, sheets, notes }) {
  const reach = Math.max(0.05, ...measures.flatMap((each) => [each.difference, ...(each.interval ?? [])].map(Math.abs)));
  const place = (value) => 0.5 + value / (2.2 * reach);
  const rows = measures.map((each) =>
    el(
      `div.measure.difference.${each.verdict}`,
      el("span.name", each.name),
      el(
        "div.track",
        el("i.zero"),
        each.interval && whisker(...each.interval.map(place)),
        el("i.estimate", { "--from": percentOf(place(each.difference)) }),
      ),
      el("strong", signed(each.difference)),
      el("small", each.verdict),
    ),
  );
  return {
    title: "Comparison",
    node: el(
      "div",
      el(`h1.verdict.${verdict}`, headline),
      el("p.about", sides.map((side) => el("span", side))),
      warnings.map((warning) => prose(warning, "p.banner")),
      rows.length > 0 && card("B less A", rows, el("p.note", "Left of the line, B is worse. A verdict needs the whole interval on one side.")),
      el("div.cards", ["verdicts", "flipped", "storylines"].map((key) => sheetCard(key, sheets[key]))),
      el("ul.notes", notes.map((note) => el("li", prose(note)))),
    ),
  };
}
