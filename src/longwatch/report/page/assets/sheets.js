// The tables, which come ready from the same code as the terminal's.

// In these a greater figure is neither better nor worse.
const SHARES = new Set(["failures", "lateness", "asking"]);

function sheetCard(key, sheet, hidden = new Set()) {
  if (!sheet) return null;
  const shown = (_, column) => !hidden.has(sheet.players[column - 1]);
  const headings = sheet.headings.map((text, column) => {
    const group = groupsById.get(sheet.players[column - 1]);
    return el("th", { scope: "col", title: group?.name }, group && dot(group), text);
  });
  const table = el(
    `table.${sheet.players.length ? "figures" : "listing"}.${SHARES.has(key) ? "shares" : ""}`,
    el("thead", el("tr", headings.filter(shown))),
    el("tbody", sheet.rows.map((row) => el("tr", row.map((cell, column) => sheetCell(sheet, cell, column)).filter(shown)))),
  );
  const made = card(sheet.title, scroller(sheet.title, table, sheet.rows.length > 16), sheet.note && el("p.note", sheet.note));
  made.style.setProperty("--needs", key === "domains" ? "100%" : `${widthOf(sheet, shown)}px`);
  made.dataset.sheet = key;
  return made;
}

/** Roughly, so that a card which would have to scroll takes the whole row. */
function widthOf(sheet, shown) {
  const longest = (heading, column) => Math.max(heading.length, ...sheet.rows.map((row) => (row[column].text ?? row[column]).length));
  return sheet.headings.map(longest).filter(shown).reduce((sum, characters) => sum + Math.max(62, 7.4 * characters + 16), 42);
}

function sheetCell(sheet, cell, column) {
  const { text, shade = null, link = null } = typeof cell === "string" ? { text: cell } : cell;
  if (column === 0 && sheet.players.length) return el(`th.${text.startsWith(" ") ? "under" : ""}`, { scope: "row" }, text);
  const content = link ? el("a", { href: linkTo(link) }, text) : text === "-" ? "–" : text;
  if (shade === null) return el(`td.${text.length < 24 ? "short" : ""}`, content);
  return el(`td.heat.${shade < 0.5 ? "low" : ""}`, { "--shade": percentOf(shade) }, content);
}

function dot(group) {
  return el("span.dot", { "--colour": group.colour, "aria-hidden": "true" });
}
