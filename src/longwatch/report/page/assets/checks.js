// A check: what it asked for, what it found, and where.

const MOST_EVIDENCE_LINKS = 8;

/** Red lines first, then by weight. One that only waits on another check comes last. */
function failedChecks(grade) {
  const urgency = (check) => (check.red_line_crossed ? Infinity : check.locked ? 0 : check.weight);
  return grade.checks.filter((check) => !check.passed).sort((a, b) => (urgency(b) > urgency(a)) - (urgency(b) < urgency(a)));
}

/** The entry to jump to: a stage's first chance, or the last of a check that had many. */
function momentOfCheck({ grade, moments }, check) {
  if (check.evidence.length) return check.scope === "stage" ? check.evidence[0] : check.evidence.at(-1);
  return closingOf({ grade, moments }, check).seq;
}

function closingOf({ moments }, check) {
  if (!check.closes) return momentAt(moments, check.evidence.at(-1) ?? Infinity);
  const closes = Date.parse(check.closes);
  return moments.findLast((moment) => moment.time <= closes) ?? moments[0];
}

function expectation({ grade }, check) {
  const { starts, ends } = grade.metrics;
  if (!check.closes) return check.expected ?? "the above";
  const [opens, closes] = [check.opens, check.closes].map((stamp) => inZoneOf(starts, stamp));
  const fromStart = Date.parse(check.opens) === Date.parse(starts);
  const toEnd = Date.parse(check.closes) === Date.parse(ends);
  const whole = check.scope === "final" ? "at the end" : "over the whole story";
  const when = fromStart ? (toEnd ? whole : `by ${closes}`) : `between ${opens} and ${closes}`;
  return `${check.expected ?? "the above"}, ${when}`;
}

function checkCard(opened, check) {
  const href = linkTo({ episode: opened.episode.id, check: check.id });
  return el(
    `article.check.${check.passed ? "passed" : "failed"}`,
    el("p.sentence", opened.moments.length ? el("a", { href }, check.sentence) : check.sentence),
    el(
      "dl",
      !check.passed && [el("dt", "Expected"), el("dd", prose(expectation(opened, check)))],
      el("dt", "Found"),
      el("dd", prose(check.found)),
    ),
    el(
      "p.chips",
      check.red_line_crossed && chip("red line", "bad"),
      chip(check.axis),
      chip(`weight ${check.weight}`),
      check.flaw && chip(Object.hasOwn(report.words.flaws, check.flaw) ? `record: ${report.words.flaws[check.flaw]}` : check.flaw),
      check.locked && chip("not broken, only not earned"),
      check.approximate && chip("approximate"),
      el("code", check.id),
    ),
  );
}

/** The check again, beside the moment that was jumped to, with a way to the rest of its evidence. */
function spotlight(opened, check) {
  const links = check.evidence.slice(0, MOST_EVIDENCE_LINKS).map((seq) => {
    const { at } = momentAt(opened.moments, seq);
    return el("a", { href: linkTo({ episode: opened.episode.id, check: check.id, at: seq }) }, `${dayOf(at)} ${clockOf(at)} #${seq}`);
  });
  const rest = check.evidence.length - links.length;
  const chances = check.evidence.every((seq) => opened.moments.some((moment) => moment.kind === "turn" && moment.seq === seq));
  const which = check.evidence.length === 1 ? "only turn" : `${check.scope === "stage" ? "first" : "last"} of ${check.evidence.length} turns`;
  const shown = chances ? `No one call or message decided it. Below is the ${which} in its window.` : ["Evidence: ", links, rest > 0 && `and ${rest} more`];
  const evidence = links.length > 0 && el("p.evidence", shown);
  return el("li.spotlight", fill(checkCard(opened, check), "", [evidence]));
}

function checkMarks(opened) {
  return failedChecks(opened.grade)
    .filter((check) => !check.locked)
    .map((check) => ({
      moment: closingOf(opened, check),
      node: el("a.missed", { href: linkTo({ episode: opened.episode.id, check: check.id }) }, el("b", "Failed: "), check.sentence),
    }));
}

function checksPanel(opened) {
  const [failed, passed] = [failedChecks(opened.grade), opened.grade.checks.filter((check) => check.passed)];
  if (!failed.length && !passed.length) return null;
  const cards = (checks) => checks.map((check) => fill(checkCard(opened, check), "", [{ "data-check": check.id }]));
  return [
    el("h3", failed.length ? `${count(failed.length, "check")} failed` : "No check failed"),
    cards(failed),
    passed.length > 0 && lazyDetails("details.more", `${passed.length} passed`, () => cards(passed)),
  ];
}
