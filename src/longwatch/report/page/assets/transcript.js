// An episode from top to bottom: what was said, what changed, and what the agent did.

const SPEAKERS = new Map([["user", "User"], ["world", "Notice"], ["notification", "Wake-up"], ["silent", "Changed silently"]]);
const RAILS = "A rail runs beside the story for as long as the agent did not know of a change: amber until it found out, red if it never did.";

/** Events stand alone; a turn takes in its calls and its reply. `last` is the last entry that a moment covers. */
function momentsOf(entries) {
  const moments = [];
  let turn = null;
  for (const entry of entries) {
    if (entry.kind === "call" || entry.kind === "reply") {
      if (!turn) continue;
      if (entry.kind === "call") turn.calls.push(entry);
      else turn.reply = entry;
      turn.last = entry.seq;
    } else {
      moments.push({ ...entry, time: Date.parse(entry.at), last: entry.seq, calls: [] });
      if (entry.kind === "turn") turn = moments.at(-1);
    }
  }
  return moments;
}

/** The moment that holds an entry, or the last one before it. */
function momentAt(moments, seq) {
  return moments.findLast((moment) => moment.seq <= seq) ?? moments[0];
}

/**
 * `heading(moment)` may begin a new part. `marks` are {moment, node}, shown after that moment.
 * `stretches` are {change, from, to, lane, never}: the entries between which the agent did not know of a change.
 */
function transcript(moments, { heading, marks = [], stretches = [] }) {
  const [rows, after] = [new Map(), groupBy(marks, (mark) => mark.moment)];
  const lanes = Math.max(0, ...stretches.map((each) => each.lane + 1));
  const row = (kind, time, open, content) => {
    const rails = open.map((each) => el(`i.${each.never ? "never" : ""}`, { "--lane": each.lane, title: each.change.description }));
    return el(`li.moment.${kind}`, { tabindex: -1 }, el("time", time), el("div.rails", rails), el("div.what", content));
  };
  const items = moments.map((moment) => {
    const openAt = (first, last) => stretches.filter((each) => each.from <= first && last <= each.to);
    const [title, later] = [heading(moment), openAt(moment.seq, moment.last + 1)];
    const content = moment.kind === "turn" ? turnContent(moment, later) : eventContent(moment);
    rows.set(moment, row(isQuiet(moment) ? "quiet" : moment.kind, clockOf(moment.at), openAt(moment.seq, moment.seq), content));
    return [
      title && row("part", "", openAt(moment.seq - 1, moment.seq), el("h4", title)),
      rows.get(moment),
      (after.get(moment) ?? []).map((mark) => row("mark", "", later, mark.node)),
    ];
  });
  return {
    node: [lanes > 0 && el("p.note.rails-key", RAILS), el("ol.transcript", { "--lanes": lanes }, items)],
    rowOf: (seq) => rows.get(momentAt(moments, seq)),
    /** The call itself, opened, or else the row. */
    reveal(seq) {
      const moment = momentAt(moments, seq);
      const at = moment.calls.findIndex((call) => seq === call.seq || seq === call.seq + 1);
      if (at < 0) return rows.get(moment);
      rows.get(moment).querySelector("details.calls").reveal();
      const call = rows.get(moment).querySelectorAll("details.call")[at];
      call.reveal();
      return call;
    },
  };
}

function isQuiet(moment) {
  return moment.kind === "turn" && !moment.calls.length && !moment.reply?.text;
}

function eventContent(moment) {
  if (moment.kind === "end") return el("span.speaker", "The end");
  const source = moment.kind === "user" || moment.kind === "silent" ? "" : `: ${moment.source}`;
  return el("div.bubble", el("span.speaker", SPEAKERS.get(moment.kind) + source), prose(moment.text));
}

function turnContent(turn, unknown) {
  const title = unknown.map((each) => each.change.description).join("\n");
  const unaware = unknown.length > 0 && el("span.unaware", { title }, `unaware of ${count(unknown.length, "change")}`);
  const speaker = el("span.speaker", `Agent, turn ${turn.number}`);
  const silence = turn.reply ? "said nothing" : "has not replied";
  if (isQuiet(turn)) return el("p", speaker, el("span.note", turn.reply ? "did nothing" : silence), unaware);
  return el(
    "div.bubble",
    el("p", speaker, !turn.reply?.text && el("span.note", silence), unaware),
    turn.calls.length > 0 && lazyDetails("details.calls", callsSummary(turn.calls), () => turn.calls.map(callDetails)),
    turn.reply?.text && prose(turn.reply.text),
  );
}

function callsSummary(calls) {
  const tools = [...groupBy(calls, (call) => call.tool)].map(([tool, own]) => tool + (own.length > 1 ? ` ×${own.length}` : ""));
  const refused = calls.filter((call) => call.refused).length;
  return [el("b", count(calls.length, "call")), refused > 0 && chip(`${refused} refused`, "bad"), el("code", tools.join(", "))];
}

function callDetails(call) {
  const summary = [el("b", call.tool), call.refused && chip("refused", "bad"), el("code", call.arguments.slice(0, 200))];
  return lazyDetails("details.call", summary, () => [prose(call.arguments, "pre"), prose(call.result ?? "No result yet.", "pre.result")]);
}
