// One episode: what all tracks share, and jumping to a moment in it.

const TRACK_VIEWS = new Map([["life", lifeEpisode], ["intent", intentEpisode], ["search", searchEpisode]]);
const USE_VIEW = "The command “longwatch view DIR” shows every episode in full.";

async function episodeView(id) {
  const episode = episodesById.get(id);
  if (!episode) return messageView("No such episode", "This report does not hold the episode that the link names.");
  const [grade, told] = await Promise.all([loadPart(id, "grade"), loadPart(id, "transcript")]);
  const title = `${episode.task}, seed ${episode.seed}`;
  if (!grade) {
    return { title, node: el("div", episodeHeader(episode, []), el("p.banner", `This file had no room for this episode. ${USE_VIEW}`)) };
  }
  const opened = { episode, grade, moments: momentsOf(told?.entries ?? []) };
  const ofTrack = TRACK_VIEWS.get(episode.track)?.(opened) ?? { figures: [], layout: { heading: () => null } };
  const marks = opened.moments.length ? [...(ofTrack.layout.marks ?? []), ...checkMarks(opened)] : [];
  const story = opened.moments.length > 0 && transcript(opened.moments, { ...ofTrack.layout, marks });
  const panel = el("aside.card.panel", { "aria-label": "Checks" }, checksPanel(opened), ofTrack.panel);
  const warnings = [
    episode.cause && `Unscored, and left out of every average. ${episode.cause}`,
    !told && `This file had no room for this episode's timeline. ${USE_VIEW}`,
    told?.error,
    ...grade.agent_failures.slice(0, 3).map((failure) => `The agent failed: ${failure}`),
  ];
  const failed = failedChecks(grade);
  return {
    title,
    node: el(
      "div",
      episodeHeader(episode, episode.score === null ? [] : ofTrack.figures, grade),
      warnings.filter(Boolean).map((warning) => prose(warning, "p.banner")),
      ofTrack.picture,
      el("div.reading", panel.children.length > 0 && panel, story && el("section.card", { "aria-label": "Timeline" }, story.node)),
    ),
    show: story ? jumper(opened, story, panel) : undefined,
    step(way) {
      const next = failed[Math.max(0, failed.findIndex((check) => check.id === currentRoute().query.check) + way)];
      if (next) location.replace(linkTo({ episode: id, check: next.id }));
    },
  };
}

function episodeHeader(episode, ofTrack, grade) {
  const group = groupsById.get(episode.group);
  const tokens = Object.entries(grade?.tokens ?? {}).filter(([kind]) => kind === "input_tokens" || kind === "output_tokens");
  const figures = [
    [report.chapters.find((each) => each.track === episode.track).scoreName, figure(episode.score)],
    ...ofTrack,
    ["turns", episode.turns],
    ["tool calls", episode.tool_calls],
    ...tokens.map(([kind, total]) => [kind.replace("_", " "), total.toLocaleString("en")]),
    tokens.length > 0 && ["cost", episode.cost === null ? "unknown" : figure(episode.cost, 4)],
  ].filter((each) => each && each[1] !== null && each[1] !== undefined);
  const others = report.episodes.filter((each) => each.task === episode.task && each.seed === episode.seed && each !== episode);
  const otherLink = (each) => {
    const name = groupsById.get(each.group).short + (each.attempt ? `, attempt ${each.attempt}` : "");
    return [el("a.chip", { href: linkTo({ episode: each.id }) }, `${name}: ${figure(each.score, 2)}`), " "];
  };
  return el(
    "header",
    el("h1", episode.task),
    el(
      "p.about",
      el("span", dot(group), el("a", { href: linkTo({ group: group.id }) }, group.name)),
      el("span", `seed ${episode.seed}, attempt ${episode.attempt}`),
      el("span", `judge ${group.judge}`),
      others.length > 0 && el("span.others", "same task: ", others.slice(0, 8).map(otherLink)),
    ),
    el("dl.tiles", figures.map(([name, value]) => el("div", el("dt", name), el("dd", value)))),
  );
}

/** Returns what shows a query's `check` or entry, `at`, and says whether it named one. */
function jumper(opened, story, panel) {
  let [lit, spot] = [[], null];
  return ({ check: checkId, at }) => {
    for (const node of lit) node.classList.remove("lit");
    spot?.remove();
    const check = opened.grade.checks.find((each) => each.id === checkId);
    const seq = /^\d+$/.test(at) ? Number(at) : check && momentOfCheck(opened, check);
    if (seq === undefined) return false;
    const [row, target] = [story.rowOf(seq), story.reveal(seq)];
    const listed = [...panel.querySelectorAll("[data-check]")].filter((each) => each.dataset.check === checkId);
    lit = [row, target, ...listed, ...(check?.evidence ?? []).map(story.rowOf)];
    for (const node of lit) node.classList.add("lit");
    if (listed.length) panel.scrollTop = listed[0].offsetTop - 48;
    if (check) row.before((spot = spotlight(opened, check)));
    (check ? spot : row).scrollIntoView({ block: "start" });
    if (target !== row) target.querySelector("summary").scrollIntoView({ block: "nearest" });
    row.focus({ preventScroll: true });
    return true;
  };
}
