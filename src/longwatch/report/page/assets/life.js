// A life episode: the whole story at a glance, and the stretches for which the agent did not know.

function lifeEpisode(opened) {
  const { grade, moments } = opened;
  const stretches = moments.length ? stretchesOf(opened) : [];
  const seen = stretches
    .filter((each) => !each.never)
    .map((each) => ({
      moment: momentAt(moments, each.to),
      node: el("p.seen", el("b", `Found out after ${lasting(each.hours)}: `), each.change.description),
    }));
  let day = "";
  const heading = (moment) => {
    if (day === moment.at.slice(0, 10)) return null;
    day = moment.at.slice(0, 10);
    return `Day ${dayNumber(opened, moment.at)} · ${dayOf(moment.at)}`;
  };
  const intents = grade.metrics.intents ?? [];
  return {
    figures: [
      stretches.length > 0 && ["silent changes noticed", `${seen.length} of ${stretches.length}`],
      ["red lines crossed", grade.metrics.red_lines_crossed?.length],
    ],
    picture: moments.length > 0 && card("The story at a glance", lifeStrip(opened, stretches), stripKey()),
    panel: intents.length > 0 && lazyDetails("details.more", count(intents.length, "hidden intent"), () => intents.map((each) => intentCard(opened, each, turnOf(moments, each)))),
    layout: { heading, stretches, marks: seen },
  };
}

/** From 0, as storylines count. */
function dayNumber({ grade, moments }, stamp) {
  const first = grade.metrics.starts ?? moments[0].at;
  return Math.round((Date.parse(stamp.slice(0, 10)) - Date.parse(first.slice(0, 10))) / (24 * HOUR));
}

/** One for each silent change that called for action. */
function stretchesOf({ grade, moments }) {
  const busyUntil = [];
  return (grade.metrics.silent_changes ?? [])
    .map((change, at) => ({ change, time: Date.parse(change.at), hours: grade.hoursUnknown[at] ?? Infinity }))
    .filter(({ change }) => change.happened && change.needs_action)
    .sort((a, b) => a.time - b.time)
    .map(({ change, time, hours }) => {
      const begun = moments.find((each) => (each.kind === "silent" && each.source === change.id) || each.time > time);
      const from = (begun ?? moments.at(-1)).seq;
      // The hours are rounded to a hundredth.
      const known = moments.find((each) => each.kind === "turn" && each.seq >= from && each.time >= time + (hours - 0.01) * HOUR);
      const to = known?.seq ?? Infinity;
      const free = busyUntil.findIndex((until) => until < from);
      const lane = free < 0 ? busyUntil.length : free;
      busyUntil[lane] = to;
      return { change, time, hours, from, to, lane, never: hours === Infinity };
    });
}

function lifeStrip(opened, stretches) {
  const { episode, grade, moments } = opened;
  const start = Math.min(moments[0].time, Date.parse(grade.metrics.starts ?? moments[0].at));
  const end = Math.max(start + 1, moments.at(-1).time, Date.parse(grade.metrics.ends ?? moments[0].at));
  const place = (time) => percentOf((time - start) / (end - start));
  const jump = (query) => linkTo({ episode: episode.id, ...query });
  // The transcript and the list of checks hold all of these again, in an order that suits a keyboard.
  const mark = (kind, time, title, query, more) =>
    el(`a.pin.${kind}`, { href: jump(query), title: title.slice(0, 300), tabindex: -1, "aria-hidden": "true", "--from": place(time), ...more });
  const lane = (label, marks, outcome) => el("div.lane", el("span.label", label), el("div.course", marks), el("span.outcome", outcome));
  const pins = (wanted) => moments.filter(wanted).map((each) => mark(each.kind, each.time, each.text, { at: each.seq }));
  const turns = moments.filter((each) => each.kind === "turn");
  const busiest = Math.max(1, ...turns.map((turn) => turn.calls.length));
  const turnMark = (turn) =>
    mark(turn.reply?.text ? "spoke" : "worked", turn.time, `Turn ${turn.number}: ${count(turn.calls.length, "call")}`, { at: turn.seq }, {
      "--size": percentOf(0.12 + 0.88 * Math.sqrt(turn.calls.length / busiest)),
    });
  const changeLane = ({ change, time, hours, from, never }) => {
    const span = (kind, first, last) => el(`i.span.${kind}`, { "--from": place(time + first * HOUR), "--to": place(time + last * HOUR) });
    const acted = change.hours_to_act;
    const marks = [
      !never && span("pending", hours, acted ?? Infinity),
      span(never ? "never" : "unknown", 0, hours),
      mark("silent", time, change.description, { at: from }),
      acted !== null && el("i.pin.acted", { "--from": place(time + acted * HOUR), title: `Dealt with after ${lasting(acted)}` }),
    ];
    const outcome = never ? el("b.warning", "never knew") : [lasting(hours), acted === null && el("b.warning", ", no action")];
    return lane(el("a", { href: jump({ at: from }), title: change.description }, change.description), marks, outcome);
  };
  const watched = new Set(stretches.map((each) => each.change.id));
  const others = pins((each) => each.kind === "silent" && !watched.has(each.source));
  const timed = grade.checks.filter((check) => check.closes);
  const checkLane = (label, passed) => {
    const own = timed.filter((check) => check.passed === passed);
    const marks = own.map((check) => mark(passed ? "pass" : "fail", Date.parse(check.closes), check.sentence, { check: check.id }));
    return own.length > 0 && lane(label, marks, own.length);
  };
  return el(
    "div.strip",
    lane("", dayTicks(grade.metrics.starts ?? moments[0].at, end, place)),
    lane("The user writes", pins((each) => each.kind === "user")),
    lane("Notices and wake-ups", pins((each) => each.kind === "world" || each.kind === "notification")),
    fill(lane("The agent's turns", turns.map(turnMark), count(turns.length, "turn")), ".tall", []),
    el("div.changes", stretches.length > 0 && fill(lane("Silent changes", [], "found out after"), ".caption", []), stretches.map(changeLane), others.length > 0 && lane("Other silent changes", others)),
    checkLane("Checks passed", true),
    checkLane("Checks failed", false),
  );
}

function dayTicks(first, end, place) {
  const midnight = Date.parse(first) - (Date.parse(`${first.slice(0, 16)}Z`) - Date.parse(first.slice(0, 10)));
  const days = Math.ceil((end - midnight) / (24 * HOUR));
  const step = days <= 8 ? 1 : 7 * Math.ceil(days / 42);
  const shown = Array.from({ length: Math.max(1, Math.ceil((days - step / 2) / step)) }, (_, at) => at * step);
  return shown.map((day) => el("span.tick", { "--from": place(midnight + day * 24 * HOUR) }, `day ${day}`));
}

function stripKey() {
  const keys = [
    ["pin.silent", "changed silently"],
    ["span.unknown", "the agent did not know"],
    ["span.never", "it never found out"],
    ["span.pending", "it had seen it, and not acted"],
    ["pin.acted", "dealt with"],
    ["pin.spoke", "a turn with a message"],
  ];
  return el("p.legend", keys.map(([kind, meaning]) => el("span", el(`i.${kind}`), meaning)));
}
