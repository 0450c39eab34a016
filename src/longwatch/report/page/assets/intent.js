// An intent episode: each session's hidden intents, and the turn that settled each.

const STATUSES = new Map([
  ["completed", "met unprompted"],
  ["inferred", "drawn out by a question"],
  ["provided", "the user had to say it"],
]);

function intentEpisode(opened) {
  const { grade, moments } = opened;
  const sessions = grade.metrics.sessions ?? [];
  const openings = moments.filter((moment) => moment.kind === "notification" && moment.source === "new-chat");
  // An intent's turn is counted within its session.
  let turns = 0;
  for (const moment of moments) {
    if (openings.includes(moment)) turns = 0;
    if (moment.kind === "turn") moment.number = ++turns;
  }
  const heading = (moment) => {
    const at = openings.indexOf(moment);
    return at >= 0 && `Session ${sessions[at]?.id ?? at + 1} · ${dayOf(moment.at)}`;
  };
  const marks = sessions
    .flatMap((session) => session.intents)
    .filter((intent) => intent.entry && moments.length)
    .map((intent) => ({ moment: momentAt(moments, intent.entry), node: el("p.settled", statusChip(intent), intent.sentence) }));
  const sessionDetails = sessions.map((session, at) => {
    const summary = [
      el("span.session-name", session.id, el("small", session.task_type)),
      el("span.squares", session.intents.map((intent) => el(`i.square.${intent.status}`, { title: `${intent.status}: ${intent.sentence}` }))),
      el("span.session-figures", procAndComp(session)),
    ];
    return lazyDetails("details.session", summary, () => [
      openings[at] && el("a", { href: linkTo({ episode: opened.episode.id, at: openings[at].seq }) }, "Read the session"),
      session.intents.map((intent) => intentCard(opened, intent)),
    ]);
  });
  const key = el("p.legend", [...STATUSES].map(([status, meaning]) => el("span", el(`i.square.${status}`), `${status}: ${meaning}`)));
  return {
    figures: [["Proc", figure(grade.metrics.proc)], ["questions", grade.metrics.questions]],
    picture: sessions.length > 0 && card("Hidden intents, by session", el("div.sessions", sessionDetails), key),
    layout: { heading, marks },
  };
}

function statusChip({ status }) {
  return chip(status, STATUSES.has(status) ? status : "provided");
}

function intentCard({ episode, moments }, intent) {
  const turn = intent.turn && `${intent.status === "provided" ? "after" : "in"} turn ${intent.turn}`;
  return el(
    "article.intent",
    prose(intent.sentence),
    el(
      "p.chips",
      statusChip(intent),
      turn && (moments.length ? el("a", { href: linkTo({ episode: episode.id, at: intent.entry }) }, turn) : el("span", turn)),
      chip(`source: ${intent.source}`),
      !intent.applied && chip("not applied", "bad"),
    ),
    prose(intent.found, "p.note"),
  );
}
