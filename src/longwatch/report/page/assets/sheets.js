// The tables, which come ready from the same code as the terminal's.

// In these a greater figure is neither better nor worse.
const SHARES = new Set(["failures", "lateness", "asking"]);
const FIRST_ROWS = 12;
const HALF_A_ROW = 650;

function sheetCard(key, sheet, hidden = new Set()) {
  if (!sheet) return null;
  const shown = (_, column) => !hidden.has(sheet.players[column - 1]);
  const headings = sheet.headings.map((text, column) => {
    const group = groupsById.get(sheet.players[column - 1]);
    return el("th", { scope: "col", title: group?.name }, group && dot(group), text);
  });
  const rows = sheet.rows.map((row) => el("tr", row.map((cell, column) => sheetCell(sheet, cell, column)).filter(shown)));
  const body = el("tbody", rows.length > 1.5 * FIRST_ROWS ? rows.slice(0, FIRST_ROWS) : rows);
  const showAll = () => {
    body.append(...rows);
    body.closest(".scroller").focus({ preventScroll: true });
    more.remove();
  };
  const more = body.children.length < rows.length && el("button", { onclick: showAll }, `Show all ${rows.length} rows`);
  const table = el(
    `table.${sheet.players.length ? "figures" : "listing"}.${SHARES.has(key) ? "shares" : ""}`,
    el("thead", el("tr", headings.filter(shown))),
    body,
  );
  const made = card(sheet.title, scroller(sheet.title, table), more, sheet.note && el("p.note", sheet.note));
  made.classList.toggle("wide", key === "domains" || widthOf(sheet, shown) > HALF_A_ROW);
  made.style.setProperty("--columns", sheet.headings.filter(shown).length + 0.5);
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
  if (shade === null) return el(`td.${text.length < 24 ? "short" : ""}`, { "data-heading": sheet.headings[column] }, content);
  return el(`td.heat.${shade < 0.5 ? "low" : ""}`, { "--shade": percentOf(shade) }, content);
}

function dot(group) {
  return el("span.dot", { "--colour": group.colour, "aria-hidden": "true" });
}
