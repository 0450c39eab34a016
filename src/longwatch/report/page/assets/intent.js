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
  const settling = (intent, at) => openings[at] && turnOf(moments.slice(moments.indexOf(openings[at])), intent);
  const marks = sessions.flatMap((session, at) =>
    session.intents.map((intent) => ({ moment: settling(intent, at), node: el("p.settled", statusChip(intent), intent.sentence) })),
  );
  const sessionDetails = sessions.map((session, at) => {
    const summary = [
      el("span.session-name", session.id, el("small", session.task_type)),
      el("span.squares", session.intents.map((intent) => el(`i.square.${intent.status}`, { title: `${intent.status}: ${intent.sentence}` }))),
      el("span.session-figures", procAndComp(session)),
    ];
    return lazyDetails("details.session", summary, () => [
      openings[at] && el("a", { href: linkTo({ episode: opened.episode.id, at: openings[at].seq }) }, "Read the session"),
      session.intents.map((intent) => intentCard(opened, intent, settling(intent, at))),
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

function turnOf(moments, intent) {
  return moments.find((moment) => moment.kind === "turn" && moment.number === intent.turn);
}

function intentCard({ episode }, intent, moment) {
  const turn = intent.turn && `${intent.status === "provided" ? "after" : "in"} turn ${intent.turn}`;
  return el(
    "article.intent",
    prose(intent.sentence),
    el(
      "p.chips",
      statusChip(intent),
      turn && (moment ? el("a", { href: linkTo({ episode: episode.id, at: moment.seq }) }, turn) : el("span", turn)),
      chip(`source: ${intent.source}`),
      !intent.applied && chip("not applied", "bad"),
    ),
    prose(intent.found, "p.note"),
  );
}
