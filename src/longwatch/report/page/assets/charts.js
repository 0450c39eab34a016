// Charts, drawn anew at each width so that their text stays readable.

const CHART_HEIGHT = 300;
const MARGIN = { left: 46, right: 14, top: 10, bottom: 42 };
const MOST_BANDS = 5;
const UNIT_TICKS = [0, 0.25, 0.5, 0.75, 1];

/** An axis is {label, ticks, show}, and runs from its first tick to its last. `marks` gets the two scales. */
function chart(label, across, up, marks) {
  const holder = el("div.chart", { "--height": `${CHART_HEIGHT}px` });
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) holder.replaceChildren(drawChart(contentRect.width, label, across, up, marks));
  }).observe(holder);
  return holder;
}

function drawChart(width, label, across, up, marks) {
  const [right, bottom] = [width - MARGIN.right, CHART_HEIGHT - MARGIN.bottom];
  const scale = ({ ticks }, from, to) => (value) => from + ((to - from) * (value - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const [x, y] = [scale(across, MARGIN.left, right), scale(up, bottom, MARGIN.top)];
  return svg(
    "svg",
    { width, height: CHART_HEIGHT, role: "img", "aria-label": label },
    up.ticks.map((tick) => [
      svg("line.rule", { x1: MARGIN.left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: MARGIN.left - 7, y: y(tick) + 4, "text-anchor": "end" }, up.show(tick)),
    ]),
    across.ticks.map((tick) => [
      svg("line.rule", { x1: x(tick), x2: x(tick), y1: MARGIN.top, y2: bottom }),
      svg("text", { x: x(tick), y: bottom + 17, "text-anchor": "middle" }, across.show(tick)),
    ]),
    svg("text.axis", { x: (MARGIN.left + right) / 2, y: CHART_HEIGHT - 5, "text-anchor": "middle" }, across.label),
    svg("text.axis", { transform: `translate(10 ${bottom / 2}) rotate(-90)`, "text-anchor": "middle" }, up.label),
    marks(x, y),
  );
}

function unitAxis(label, show = String) {
  return { label, ticks: UNIT_TICKS, show };
}

/** Up to 1, from as high as leaves every value in sight. */
function closeAxis(label, values) {
  const least = [0.8, 0.6, 0.4, 0.2].find((each) => values.every((value) => value >= each)) ?? 0;
  return { label, ticks: UNIT_TICKS.map((tick) => Number((least + tick * (1 - least)).toFixed(2))), show: String };
}

/** Names beside points, leaving out one that would cover another. */
function tags(places, middle) {
  const kept = [];
  for (const each of places) {
    if (kept.every((other) => Math.abs(other.y - each.y) > 13 || Math.abs(other.x - each.x) > 110)) kept.push(each);
  }
  return kept.map(({ x, y, name }) =>
    svg("text.tag", { x: x + (x > middle ? -10 : 10), y: y + (y < 24 ? 15 : -7), "text-anchor": x > middle ? "end" : "start" }, name),
  );
}

function point(group, cx, cy, radius, hint) {
  return svg("circle.point", { cx, cy, r: radius, "--colour": group.colour }, svg("title", `${group.short}: ${hint}`));
}

function legend(groups) {
  return el("p.legend", groups.map((group) => el("span", dot(group), group.short)));
}

function decayChart(groups) {
  const curves = groups.map((group) => ({ group, stretches: group.decay.filter((each) => each.mean !== null) }));
  if (!curves.some(({ stretches }) => stretches.length)) return null;
  const marks = (x, y) =>
    curves.map(({ group, stretches }) => {
      const middle = (each) => x((each.from + each.to) / 2);
      const edge = (end) => stretches.filter((each) => each.interval).map((each) => `${middle(each)},${y(each.interval[end])}`);
      return svg(
        "g",
        { "--colour": group.colour },
        groups.length <= MOST_BANDS && svg("polygon.band", { points: [...edge(0), ...edge(1).reverse()].join(" ") }),
        svg("polyline.curve", { points: stretches.map((each) => `${middle(each)},${y(each.mean)}`).join(" ") }),
        stretches.map((each) => point(group, middle(each), y(each.mean), 3.5, figure(each.mean, 2))),
      );
    });
  const across = unitAxis("how far into the story", (tick) => `${tick * 100}%`);
  const title = "Does it last?";
  const note = `Pass rate of the checks that close in each tenth of a story. With up to ${MOST_BANDS} agents, bands show 95% intervals.`;
  return card(title, chart(note, across, unitAxis("pass rate"), marks), legend(groups), el("p.note", note));
}

function procChart(groups) {
  const placed = groups.filter((group) => group.proc !== null);
  const reach = (group) => [group.proc_interval ?? [group.proc, group.proc], group.interval ?? [group.comp, group.comp]];
  const [across, up] = ["Proc", "Comp"].map((name, at) => closeAxis(name, placed.flatMap((group) => reach(group)[at])));
  const marks = (x, y) => [
    placed.map((group) => {
      const [procs, comps] = reach(group);
      return svg(
        "g",
        { "--colour": group.colour },
        svg("line.curve", { x1: x(procs[0]), x2: x(procs[1]), y1: y(group.comp), y2: y(group.comp) }),
        svg("line.curve", { x1: x(group.proc), x2: x(group.proc), y1: y(comps[0]), y2: y(comps[1]) }),
        point(group, x(group.proc), y(group.comp), 6, procAndComp(group)),
      );
    }),
    tags(placed.map((group) => ({ x: x(group.proc), y: y(group.comp), name: group.short })), x(across.ticks[2])),
  ];
  const note = "Top left does the work once it is told everything. Top right works it out. Lines are 95% intervals.";
  const drawn = chart(note, across, up, marks);
  return card("Proc against Comp", drawn, legend(placed), el("p.note", note));
}

function procAndComp({ proc, comp }) {
  return `Proc ${figure(proc, 2)}, Comp ${figure(comp, 2)}`;
}

function taskTypeChart(groups) {
  const points = groups.flatMap((group) =>
    Object.entries(group.by_task_type).map(([type, each]) => ({ ...each, type, group })),
  );
  const placed = points.filter((each) => each.proc !== null && each.comp !== null);
  const note = "A dot for each task type, larger with more sessions.";
  const draw = (chosen) =>
    chart(note, closeAxis("Proc", placed.map((each) => each.proc)), closeAxis("Comp", placed.map((each) => each.comp)), (x, y) =>
      placed
        .filter((each) => !chosen || each.type === chosen)
        .map((each) => {
          const radius = Math.min(12, 2 + 2 * Math.sqrt(each.sessions));
          return point(each.group, x(each.proc), y(each.comp), radius, `${each.type}, ${procAndComp(each)}`);
        }),
    );
  const holder = el("div.faint-points", draw(""));
  const types = [...new Set(placed.map((each) => each.type))].map((type) => [type, type]);
  const chooser = choice("Task type", types, "", (chosen) => holder.replaceChildren(draw(chosen)));
  return card("By task type", holder, legend(groups), el("div.note.with-control", note, chooser));
}

function callsChart(groups) {
  const points = groups.flatMap((group) => group.f1_against_tool_calls.points.map((each) => ({ ...each, group })));
  const greatest = Math.max(4, ...points.map((each) => each.tool_calls));
  const power = 10 ** Math.floor(Math.log10(greatest / 4));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power * 4 >= greatest);
  const ticks = Array.from({ length: Math.ceil(greatest / step) + 1 }, (_, at) => at * step);
  const marks = (x, y) =>
    points.map((each) => point(each.group, x(each.tool_calls), y(each.triple_f1), 4.5, `${each.task}, ${figure(each.triple_f1)}`));
  const note = "A dot for each storyline.";
  const drawn = chart(note, { label: "tool calls", ticks, show: String }, unitAxis("triple F1"), marks);
  return card("Does more searching pay?", el("div.faint-points", drawn), legend(groups), el("p.note", note));
}

/** A select whose first option is "all". */
function choice(label, options, chosen, onChoice) {
  // A link may ask for a value that nothing has, and the filter must still show it.
  const stray = chosen && !options.some(([value]) => value === chosen) ? [[chosen, chosen]] : [];
  const listed = [["", "all"], ...options, ...stray].map(([value, text]) => el("option", { value, selected: value === chosen }, text));
  return el("label.field", el("span", label), el("select", { onchange: (event) => onChoice(event.target.value) }, listed));
}
