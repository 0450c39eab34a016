// Making elements. A string only ever becomes a text node or an attribute's value, never markup.

function fill(node, tag, rest) {
  const classes = tag.split(".").slice(1).filter(Boolean);
  node.classList.add(...classes);
  const hasProperties = rest[0] && Object.getPrototypeOf(rest[0]) === Object.prototype;
  for (const [name, value] of Object.entries(hasProperties ? rest.shift() : {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of rest.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false && child !== "") node.append(child);
  }
  return node;
}

/** el("a.chip", {href}, "text", [more]): the properties are optional, and "--name" sets a CSS variable. */
function el(tag, ...rest) {
  return fill(document.createElement(tag.split(".")[0]), tag, rest);
}

function svg(tag, ...rest) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag.split(".")[0]), tag, rest);
}

const LONG_TEXT = 900;

/** What somebody wrote, cut short until it is asked for. */
function prose(text, tag = "div.prose") {
  const lang = /[\u4e00-\u9fff]/.test(text) ? "zh" : null;
  if (text.length <= LONG_TEXT * 1.3) return el(tag, { lang }, text);
  const showAll = () => {
    node.replaceChildren(text);
    node.focus({ preventScroll: true });
  };
  const more = el("button.link", { onclick: showAll }, `show all ${count(text.length, "character")}`);
  const node = el(tag, { lang, tabindex: -1 }, text.slice(0, LONG_TEXT), "… ", more);
  return node;
}

/** A <details> whose content is made when it is first opened, by a click or by `reveal`. */
function lazyDetails(tag, summary, content) {
  let made = false;
  const make = () => {
    if (!made) fill(node, "", [content()]);
    made = true;
  };
  const node = el(tag, { ontoggle: make }, el("summary", summary));
  node.reveal = () => {
    make();
    node.open = true;
  };
  return node;
}

function card(title, ...content) {
  return el("section.card", el("h3", title), content);
}

function scroller(label, table, long = false) {
  return el(`div.scroller.${long ? "long" : ""}`, { tabindex: 0, role: "region", "aria-label": label }, table);
}

function chip(text, kind = "") {
  return el(`span.chip.${kind}`, text);
}

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return groups;
}
